"""A learner's solution to `snakes`, for both judges to run."""

from collections import deque


def solve(board: list[list[int]]) -> int:
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1
    throws = {1: 0}
    queue = deque([1])
    while queue:
        square = queue.popleft()
        if square == last:
            return throws[square]
        for landing in range(square + 1, min(square + 6, last) + 1):
            end = landing if cells[landing] == -1 else cells[landing]
            if end not in throws:
                throws[end] = throws[square] + 1
                queue.append(end)
    return -1

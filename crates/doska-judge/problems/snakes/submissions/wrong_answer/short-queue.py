"""Its queue holds 256 squares, and one that finds it full waits to be found again."""

from collections import deque


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1
    throws, queue = {1: 0}, deque([1])
    while queue:
        square = queue.popleft()
        for end in range(square + 1, min(square + 6, last) + 1):
            end = end if cells[end] == -1 else cells[end]
            if end not in throws and len(queue) < 256:
                throws[end] = throws[square] + 1
                queue.append(end)
    return throws.get(last, -1)

"""Follows jumps for as long as there are any, round and round."""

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
            while cells[end] != -1:
                end = cells[end]
            if end not in throws:
                throws[end] = throws[square] + 1
                queue.append(end)
    return throws.get(last, -1)

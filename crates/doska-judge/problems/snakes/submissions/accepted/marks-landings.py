"""Marks only landing squares as seen, which looks wrong and is right."""


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1
    queue, seen = [(1, 0)], {1}
    for square, throws in queue:
        if square == last:
            return throws
        for landing in range(square + 1, min(square + 6, last) + 1):
            end = landing if cells[landing] == -1 else cells[landing]
            if landing not in seen:
                seen.add(landing)
                queue.append((end, throws + 1))
    return -1

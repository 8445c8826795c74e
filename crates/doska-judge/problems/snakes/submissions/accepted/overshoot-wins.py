"""Lets a throw past the last square win, which changes no answer."""


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1
    queue, seen = [(1, 0)], {1}
    for square, throws in queue:
        if square == last:
            return throws
        for landing in range(square + 1, square + 7):
            landing = min(landing, last)
            end = landing if cells[landing] == -1 else cells[landing]
            if end not in seen:
                seen.add(end)
                queue.append((end, throws + 1))
    return -1

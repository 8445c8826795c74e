"""Keeps only the twelve furthest squares of each round."""


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1

    def moves(square):
        landings = range(square + 1, min(square + 6, last) + 1)
        return [s if cells[s] == -1 else cells[s] for s in landings]

    level, seen, throws = [1], {1}, 0
    while level and last not in level:
        level = sorted({end for square in level for end in moves(square)} - seen)[-12:]
        seen.update(level)
        throws += 1
    return throws if level else -1

"""Bellman and Ford: slow on long games, but right."""


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1

    def moves(square):
        landings = range(square + 1, min(square + 6, last) + 1)
        return [s if cells[s] == -1 else cells[s] for s in landings]

    best, changed = {1: 0}, True
    while changed:
        changed = False
        for square in list(best):
            for end in moves(square):
                if best[square] + 1 < best.get(end, last):
                    best[end], changed = best[square] + 1, True
    return best.get(last, -1)

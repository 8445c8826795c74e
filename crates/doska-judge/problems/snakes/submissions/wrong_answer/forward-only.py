"""Dynamic programming, in one pass."""


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1

    def moves(square):
        landings = range(square + 1, min(square + 6, last) + 1)
        return [s if cells[s] == -1 else cells[s] for s in landings]

    best = {1: 0}
    for square in range(1, last):
        if square in best:
            for end in moves(square):
                best[end] = min(best.get(end, last), best[square] + 1)
    return best.get(last, -1)

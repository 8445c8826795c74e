"""Always goes as far as it can."""


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1

    def moves(square):
        landings = range(square + 1, min(square + 6, last) + 1)
        return [s if cells[s] == -1 else cells[s] for s in landings]

    square = 1
    for throws in range(last):
        if square == last:
            return throws
        square = max(moves(square))
    return -1

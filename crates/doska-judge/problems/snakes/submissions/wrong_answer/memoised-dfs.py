"""Remembers results that were worked out inside a cycle."""


def solve(board):
    cells = [-1]
    for level, row in enumerate(reversed(board)):
        cells += row[::-1] if level % 2 else row
    last = len(cells) - 1

    def moves(square):
        landings = range(square + 1, min(square + 6, last) + 1)
        return [s if cells[s] == -1 else cells[s] for s in landings]

    memo = {last: 0}

    def rest(square):
        if square not in memo:
            memo[square] = float("inf")
            memo[square] = 1 + min([rest(end) for end in moves(square)])
        return memo[square]

    return -1 if rest(1) == float("inf") else rest(1)

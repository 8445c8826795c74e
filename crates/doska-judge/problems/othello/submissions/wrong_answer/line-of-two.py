"""Needs no disc between the move and its own."""


def solve(board, row, col, color):
    for dr, dc in [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
        r, c = row + dr, col + dc
        while 0 <= r < 8 and 0 <= c < 8 and board[r][c] != ".":
            if board[r][c] == color:
                return True
            r, c = r + dr, c + dc
    return False

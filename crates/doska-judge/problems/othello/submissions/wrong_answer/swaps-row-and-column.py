"""Reads the board by columns."""


def solve(board, row, col, color):
    for dr, dc in [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
        r, c, captured = row + dr, col + dc, 0
        while 0 <= r < 8 and 0 <= c < 8 and board[c][r] != ".":
            if board[c][r] == color:
                if captured:
                    return True
                break
            r, c, captured = r + dr, c + dc, captured + 1
    return False

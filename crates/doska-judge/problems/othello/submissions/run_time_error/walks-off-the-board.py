"""Checks only the lower bounds."""


def solve(board, row, col, color):
    for dr, dc in [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
        r, c, captured = row + dr, col + dc, 0
        while r >= 0 and c >= 0 and board[r][c] != ".":
            if board[r][c] == color:
                if captured:
                    return True
                break
            r, c, captured = r + dr, c + dc, captured + 1
    return False

"""Does not start the count afresh for each direction."""


def solve(board, row, col, color):
    captured = 0
    for dr, dc in [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
        r, c = row + dr, col + dc
        while 0 <= r < 8 and 0 <= c < 8 and board[r][c] != ".":
            if board[r][c] == color:
                if captured:
                    return True
                break
            r, c, captured = r + dr, c + dc, captured + 1
    return False

"""Walks over the board as one flat list."""


def solve(board, row, col, color):
    cells = [cell for line in board for cell in line]
    for dr, dc in [(dr, dc) for dr in (-1, 0, 1) for dc in (-1, 0, 1) if dr or dc]:
        r, c, captured = row + dr, col + dc, 0
        while 0 <= r * 8 + c < 64 and cells[r * 8 + c] != ".":
            if cells[r * 8 + c] == color:
                if captured:
                    return True
                break
            r, c, captured = r + dr, c + dc, captured + 1
    return False

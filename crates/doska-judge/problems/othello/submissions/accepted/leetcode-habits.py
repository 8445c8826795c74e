"""Imports nothing, prints as it goes, and changes its argument."""

# ruff: noqa: F821, N802, N803


class Solution:
    def checkMove(self, board: List[List[str]], rMove: int, cMove: int, color: str) -> bool:
        board[rMove][cMove] = color
        for dr, dc in product((-1, 0, 1), repeat=2):
            places = [(rMove + dr * k, cMove + dc * k) for k in range(8)]
            line = "".join(board[r][c] for r, c in places if 0 <= r < 8 and 0 <= c < 8)
            print(dr, dc, line)
            if re.match("BW+B|WB+W", line):
                return True
        return False

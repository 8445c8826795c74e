"""Looks for the border from each cell anew."""

from __future__ import annotations


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])

        def reaches_border(row: int, col: int) -> bool:
            queue, seen = [(row, col)], {(row, col)}
            for r, c in queue:
                if r in (0, rows - 1) or c in (0, cols - 1):
                    return True
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if board[nr][nc] == "O" and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        queue.append((nr, nc))
            return False

        for r in range(rows):
            for c in range(cols):
                if board[r][c] == "O" and not reaches_border(r, c):
                    board[r][c] = "X"

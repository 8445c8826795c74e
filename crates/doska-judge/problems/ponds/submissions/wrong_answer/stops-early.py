"""Gives up on a pond at the border, and keeps its cells marked."""

from __future__ import annotations


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        seen = set()

        def is_enclosed(r: int, c: int, pond: list[tuple[int, int]]) -> bool:
            if board[r][c] == "X" or (r, c) in seen:
                return True
            if r in (0, rows - 1) or c in (0, cols - 1):
                return False
            seen.add((r, c))
            pond.append((r, c))
            around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            return all(is_enclosed(nr, nc, pond) for nr, nc in around)

        for row in range(rows):
            for col in range(cols):
                pond: list[tuple[int, int]] = []
                if is_enclosed(row, col, pond):
                    for r, c in pond:
                        board[r][c] = "X"

"""Looks no further than a cell's neighbours."""

from __future__ import annotations


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        for r in range(1, len(board) - 1):
            for c in range(1, len(board[0]) - 1):
                if "O" not in (board[r - 1][c], board[r + 1][c], board[r][c - 1], board[r][c + 1]):
                    board[r][c] = "X"

"""Drains every inner cell."""

from __future__ import annotations


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        for row in board[1:-1]:
            for c in range(1, len(row) - 1):
                row[c] = "X"

"""Looks for a cell that has its own colour both beside it and above or below it."""

from __future__ import annotations


class Solution:
    def canMakeSquare(self, grid: list[list[str]]) -> bool:
        steps = (0, 1), (1, 0), (1, 2), (2, 1)
        return any(
            grid[r][c] == grid[next_r][c] == grid[r][next_c]
            for r, next_r in steps
            for c, next_c in steps
        )

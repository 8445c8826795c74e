"""Looks for white squares."""

from __future__ import annotations


class Solution:
    def canMakeSquare(self, grid: list[list[str]]) -> bool:
        for r in range(2):
            for c in range(2):
                cells = [grid[r][c], grid[r][c + 1], grid[r + 1][c], grid[r + 1][c + 1]]
                if cells.count("W") >= 3:
                    return True
        return False

"""Counts the cells with no land above or to the left."""

from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}
        return sum((r - 1, c) not in land and (r, c - 1) not in land for r, c in land)

"""A call for each cell, 90,000 deep on the largest map."""

from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        def sink(r: int, c: int) -> int:
            if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]) or grid[r][c] == "0":
                return 0
            grid[r][c] = "0"
            sink(r + 1, c)
            sink(r - 1, c)
            sink(r, c + 1)
            sink(r, c - 1)
            return 1

        return sum(sink(r, c) for r in range(len(grid)) for c in range(len(grid[0])))

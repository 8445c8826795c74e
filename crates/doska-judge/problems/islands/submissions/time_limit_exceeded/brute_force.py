"""Each cell takes the least name among its neighbours, until nothing changes."""

from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        land = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"]
        names = {cell: cell for cell in land}
        while True:
            before = dict(names)
            for r, c in land:
                for other in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if other in before:
                        names[r, c] = min(names[r, c], before[other])
            if names == before:
                return len(set(names.values()))

"""Starts with an island for each cell of land, and joins neighbours."""

from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        cols = len(grid[0])
        cells = [cell for row in grid for cell in row]
        parent = list(range(len(cells)))

        def root(cell: int) -> int:
            while parent[cell] != cell:
                parent[cell] = parent[parent[cell]]
                cell = parent[cell]
            return cell

        for cell, kind in enumerate(cells):
            if kind == "1":
                if cell % cols > 0 and cells[cell - 1] == "1":
                    parent[root(cell)] = root(cell - 1)
                if cell >= cols and cells[cell - cols] == "1":
                    parent[root(cell)] = root(cell - cols)
        return sum(kind == "1" and parent[cell] == cell for cell, kind in enumerate(cells))

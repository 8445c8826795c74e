"""Labels by rows, and takes one off for each pair of labels that meet."""

from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        labels = [0] * len(grid[0])
        fresh = 0
        merged = set()
        for row in grid:
            for c, cell in enumerate(row):
                above, left = labels[c], labels[c - 1] if c else 0
                if cell == "0":
                    labels[c] = 0
                elif above or left:
                    labels[c] = above or left
                    if above and left and above != left:
                        merged.add((min(above, left), max(above, left)))
                else:
                    fresh += 1
                    labels[c] = fresh
        return fresh - len(merged)

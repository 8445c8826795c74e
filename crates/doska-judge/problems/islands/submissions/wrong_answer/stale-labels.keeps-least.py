"""Labels by rows, and strikes out the later label where two meet."""

from __future__ import annotations


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        labels = [0] * len(grid[0])
        fresh = 0
        alive = set()
        for row in grid:
            for c, cell in enumerate(row):
                above, left = labels[c], labels[c - 1] if c else 0
                if cell == "0":
                    labels[c] = 0
                elif above or left:
                    labels[c] = min(above or left, left or above)
                    if above and left and above != left:
                        alive.discard(max(above, left))
                else:
                    fresh += 1
                    labels[c] = fresh
                    alive.add(fresh)
        return len(alive)

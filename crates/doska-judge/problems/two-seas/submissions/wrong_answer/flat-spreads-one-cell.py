"""Takes cells from the lowest up, and shares what each finds with its equal neighbours."""

from __future__ import annotations


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        height = {(r, c): h for r, row in enumerate(heights) for c, h in enumerate(row)}
        seas = dict.fromkeys(height, 0)
        for r, c in sorted(height, key=height.__getitem__):
            around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
            for cell in around:
                if cell not in height:
                    seas[r, c] |= 1 if min(cell) < 0 else 2
                elif height[cell] <= height[r, c]:
                    seas[r, c] |= seas[cell]
            for cell in around:
                if height.get(cell) == height[r, c]:
                    seas[cell] |= seas[r, c]
        return [[r, c] for (r, c), found in seas.items() if found == 3]

"""Takes whole flats from the lowest up; each drains where its lower neighbours do."""

from __future__ import annotations


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[tuple[int, int]]:
        height = {(r, c): h for r, row in enumerate(heights) for c, h in enumerate(row)}
        seas: dict[tuple[int, int], int] = {}
        for start in sorted(height, key=height.__getitem__):
            if start in seas:
                continue
            flat, found = [start], 0
            seas[start] = 0
            for r, c in flat:
                for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if cell not in height:
                        found |= 1 if min(cell) < 0 else 2
                    elif height[cell] < height[start]:
                        found |= seas[cell]
                    elif height[cell] == height[start] and cell not in seas:
                        seas[cell] = 0
                        flat.append(cell)
            for cell in flat:
                seas[cell] = found
        return [cell for cell, found in seas.items() if found == 3]

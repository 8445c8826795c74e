"""Follows the water from each cell anew."""

from __future__ import annotations


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def reaches_both(row: int, col: int) -> bool:
            stack, seen, seas = [(row, col)], {(row, col)}, set()
            while stack and len(seas) < 2:
                r, c = stack.pop()
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if nr < 0 or nc < 0:
                        seas.add("first")
                    elif nr == rows or nc == cols:
                        seas.add("second")
                    elif heights[nr][nc] <= heights[r][c] and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        stack.append((nr, nc))
            return len(seas) == 2

        return [[r, c] for r in range(rows) for c in range(cols) if reaches_both(r, c)]

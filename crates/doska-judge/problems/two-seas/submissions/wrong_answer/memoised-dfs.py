"""Remembers results that were worked out inside a flat."""

from __future__ import annotations


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])
        memo: dict[tuple[int, int], int] = {}

        def seas(r: int, c: int) -> int:
            if (r, c) not in memo:
                memo[r, c] = (r == 0 or c == 0) + 2 * (r == rows - 1 or c == cols - 1)
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= nr < rows and 0 <= nc < cols and heights[nr][nc] <= heights[r][c]:
                        found = seas(nr, nc)
                        memo[r, c] |= found
            return memo[r, c]

        return [[r, c] for r in range(rows) for c in range(cols) if seas(r, c) == 3]

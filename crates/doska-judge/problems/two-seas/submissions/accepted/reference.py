"""Climbs from each shore."""

from __future__ import annotations


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])

        def climb(shore_row: int, shore_col: int) -> set[tuple[int, int]]:
            reached = {(shore_row, c) for c in range(cols)} | {(r, shore_col) for r in range(rows)}
            stack = list(reached)
            while stack:
                r, c = stack.pop()
                for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                    if 0 <= nr < rows and 0 <= nc < cols and heights[nr][nc] >= heights[r][c]:
                        if (nr, nc) not in reached:
                            reached.add((nr, nc))
                            stack.append((nr, nc))
            return reached

        return [[r, c] for r, c in sorted(climb(0, 0) & climb(rows - 1, cols - 1))]

"""Tries every rectangle over the first uncovered 1, and assumes nothing about cuts."""

from __future__ import annotations

from itertools import combinations, product
from math import inf


class Solution:
    def minimumSum(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        ones = sum(grid[r][c] << r * cols + c for r in range(rows) for c in range(cols))
        bands, spans = combinations(range(rows + 1), 2), combinations(range(cols + 1), 2)
        rectangles = [
            (
                sum((1 << right) - (1 << left) << r * cols for r in range(top, bottom)),
                (bottom - top) * (right - left),
            )
            for (top, bottom), (left, right) in product(bands, spans)
        ]

        def least(taken: int, count: int) -> float:
            rest = ones & ~taken
            if count == 0 or rest == 0:
                return 0 if count == rest == 0 else inf
            needed = rest if count == 1 else rest & -rest
            sums = (
                area + least(taken | cells, count - 1)
                for cells, area in rectangles
                if cells & needed == needed and not cells & taken
            )
            return min(sums, default=inf)

        return int(least(0, 3))

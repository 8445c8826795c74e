"""Tries two layouts on each of the grid's four turns, and scans for each area."""

from __future__ import annotations

from functools import lru_cache


def best_with_a_top_part(grid: list[list[int]]) -> int:
    rows, cols = len(grid), len(grid[0])

    @lru_cache(maxsize=None)
    def area(top: int, bottom: int, left: int, right: int) -> int:
        ones = [(r, c) for r in range(top, bottom) for c in range(left, right) if grid[r][c]]
        if not ones:
            return 0
        rs, cs = zip(*ones)
        return (max(rs) - min(rs) + 1) * (max(cs) - min(cs) + 1)

    best = rows * cols
    for cut in range(1, rows):
        top = area(0, cut, 0, cols)
        for r in range(cut + 1, rows):
            best = min(best, top + area(cut, r, 0, cols) + area(r, rows, 0, cols))
        for c in range(1, cols):
            best = min(best, top + area(cut, rows, 0, c) + area(cut, rows, c, cols))
    return best


class Solution:
    def minimumSum(self, grid: list[list[int]]) -> int:
        sums = []
        for _ in range(4):
            sums.append(best_with_a_top_part(grid))
            grid = [list(column) for column in zip(*grid[::-1])]
        return min(sums)

"""Never has the long part on the left."""

from __future__ import annotations

from itertools import accumulate
from operator import or_


def unions(lines: list[list[int]]) -> list[list[int]]:
    """At [first][count], a bit for each place where one of those lines has a 1."""
    masks = [sum(cell << place for place, cell in enumerate(line)) for line in lines]
    return [[0, *accumulate(masks[first:], or_)] for first in range(len(masks))]


def span(mask: int, first: int, end: int) -> int:
    mask &= (1 << end) - (1 << first)
    return mask.bit_length() - (mask & -mask).bit_length() + 1 if mask else 0


class Solution:
    def minimumSum(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        across, down = unions(grid), unions([list(column) for column in zip(*grid)])

        def one(top: int, bottom: int, left: int, right: int) -> int:
            width = span(across[top][bottom - top], left, right)
            return width * span(down[left][right - left], top, bottom)

        sums = []
        for r in range(1, rows):
            above, below = one(0, r, 0, cols), one(r, rows, 0, cols)
            for r2 in range(r + 1, rows):
                sums.append(above + one(r, r2, 0, cols) + one(r2, rows, 0, cols))
            for c in range(1, cols):
                sums.append(above + one(r, rows, 0, c) + one(r, rows, c, cols))
                sums.append(below + one(0, r, 0, c) + one(0, r, c, cols))
        for c in range(1, cols):
            before, after = one(0, rows, 0, c), one(0, rows, c, cols)
            for c2 in range(c + 1, cols):
                sums.append(before + one(0, rows, c, c2) + one(0, rows, c2, cols))
            for r in range(1, rows):
                sums.append(after + one(0, r, 0, c) + one(r, rows, 0, c))
        return min(sums)

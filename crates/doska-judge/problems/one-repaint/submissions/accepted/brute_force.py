"""Paints each cell in each colour, and looks for a square."""

from __future__ import annotations

from itertools import product


class Solution:
    def canMakeSquare(self, grid: list[list[str]]) -> bool:
        for row, col, colour in product(range(3), range(3), "BW"):
            painted = [line[:] for line in grid]
            painted[row][col] = colour
            for r, c in product(range(2), repeat=2):
                if len({*painted[r][c : c + 2], *painted[r + 1][c : c + 2]}) == 1:
                    return True
        return False

"""Stops before the last mask."""

from __future__ import annotations


class Solution:
    def maximumRows(self, matrix: list[list[int]], numSelect: int) -> int:
        needs = [sum(cell << c for c, cell in enumerate(row)) for row in matrix]
        best = 0
        for chosen in range((1 << len(matrix[0])) - 1):
            if bin(chosen).count("1") == numSelect:
                best = max(best, sum(need & chosen == need for need in needs))
        return best

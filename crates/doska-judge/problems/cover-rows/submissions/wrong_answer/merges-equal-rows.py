"""Keeps the rows in a set."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def maximumRows(self, matrix: list[list[int]], numSelect: int) -> int:
        needs = {sum(cell << c for c, cell in enumerate(row)) for row in matrix}
        columns = [1 << c for c in range(len(matrix[0]))]
        best = 0
        for choice in combinations(columns, numSelect):
            chosen = sum(choice)
            best = max(best, sum(need & chosen == need for need in needs))
        return best

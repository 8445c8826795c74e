"""Slides a window over the columns."""

from __future__ import annotations


class Solution:
    def maximumRows(self, matrix: list[list[int]], numSelect: int) -> int:
        needs = [sum(cell << c for c, cell in enumerate(row)) for row in matrix]
        columns = [1 << c for c in range(len(matrix[0]))]
        best = 0
        for first in range(len(columns) - numSelect + 1):
            chosen = sum(columns[first : first + numSelect])
            best = max(best, sum(need & chosen == need for need in needs))
        return best

"""Takes the columns with the most ones."""

from __future__ import annotations


class Solution:
    def maximumRows(self, matrix: list[list[int]], numSelect: int) -> int:
        needs = [{c for c, cell in enumerate(row) if cell} for row in matrix]
        ones = [sum(column) for column in zip(*matrix)]
        chosen = set(sorted(range(len(ones)), key=lambda c: -ones[c])[:numSelect])
        return sum(need <= chosen for need in needs)

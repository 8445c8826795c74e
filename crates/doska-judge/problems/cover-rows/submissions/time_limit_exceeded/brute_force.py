"""Picks the columns in every order."""

from __future__ import annotations

from itertools import permutations


class Solution:
    def maximumRows(self, matrix: list[list[int]], numSelect: int) -> int:
        needs = [{c for c, cell in enumerate(row) if cell} for row in matrix]
        choices = map(set, permutations(range(len(matrix[0])), numSelect))
        return max(sum(need <= chosen for need in needs) for chosen in choices)

"""Covers the rows with the fewest ones first."""

from __future__ import annotations


class Solution:
    def maximumRows(self, matrix: list[list[int]], numSelect: int) -> int:
        needs = [{c for c, cell in enumerate(row) if cell} for row in matrix]
        chosen: set[int] = set()
        for need in sorted(needs, key=len):
            if len(chosen | need) <= numSelect:
                chosen |= need
        return sum(need <= chosen for need in needs)

"""Counts the rows with few enough ones."""

from __future__ import annotations


class Solution:
    def maximumRows(self, matrix: list[list[int]], numSelect: int) -> int:
        return sum(sum(row) <= numSelect for row in matrix)

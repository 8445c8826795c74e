"""Answers after the first square."""

from __future__ import annotations


class Solution:
    def canMakeSquare(self, grid: list[list[str]]) -> bool:
        return [grid[0][0], grid[0][1], grid[1][0], grid[1][1]].count("B") != 2

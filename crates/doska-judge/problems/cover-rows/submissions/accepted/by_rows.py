"""Takes or leaves each row, for as long as the columns that they need are few enough."""

from __future__ import annotations


class Solution:
    def maximumRows(self, matrix: list[list[int]], numSelect: int) -> int:
        needs = [{c for c, cell in enumerate(row) if cell == 1} for row in matrix]

        def most(row: int, chosen: set[int]) -> int:
            if row == len(needs):
                return 0
            wider = chosen | needs[row]
            if len(wider) > numSelect:
                return most(row + 1, chosen)
            taken = 1 + most(row + 1, wider)
            return taken if wider == chosen else max(taken, most(row + 1, chosen))

        return most(0, set())

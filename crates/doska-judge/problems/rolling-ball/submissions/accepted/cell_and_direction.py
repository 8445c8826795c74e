"""Moves a cell at a time by recursion; a state is a cell with a direction."""

from __future__ import annotations


class Solution:
    def hasPath(self, maze: list[list[int]], start: list[int], destination: list[int]) -> bool:
        free = {(r, c) for r, row in enumerate(maze) for c, cell in enumerate(row) if cell != 1}
        seen = set()

        def rolls(r: int, c: int, dr: int, dc: int) -> bool:
            if (r, c, dr, dc) in seen:
                return False
            seen.add((r, c, dr, dc))
            if (r + dr, c + dc) in free:
                return rolls(r + dr, c + dc, dr, dc)
            return [r, c] == destination or rests(r, c)

        def rests(r: int, c: int) -> bool:
            return (
                rolls(r, c, 0, 1) or rolls(r, c, 1, 0) or rolls(r, c, 0, -1) or rolls(r, c, -1, 0)
            )

        return rests(start[0], start[1])

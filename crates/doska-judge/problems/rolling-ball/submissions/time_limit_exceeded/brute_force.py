"""Tries every series of pushes that repeats no stop."""

from __future__ import annotations


class Solution:
    def hasPath(self, maze: list[list[int]], start: list[int], destination: list[int]) -> bool:
        rows, cols = len(maze), len(maze[0])
        path = set()

        def reaches(row: int, col: int) -> bool:
            if [row, col] == destination:
                return True
            path.add((row, col))
            for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
                r, c = row, col
                while 0 <= r + dr < rows and 0 <= c + dc < cols and maze[r + dr][c + dc] == 0:
                    r, c = r + dr, c + dc
                if (r, c) not in path and reaches(r, c):
                    return True
            path.remove((row, col))
            return False

        return reaches(*start)

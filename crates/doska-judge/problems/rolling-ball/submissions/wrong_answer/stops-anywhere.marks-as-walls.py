"""Writes its marks into the maze."""

from __future__ import annotations


class Solution:
    def hasPath(self, maze: list[list[int]], start: list[int], destination: list[int]) -> bool:
        rows, cols = len(maze), len(maze[0])

        def reaches(row: int, col: int) -> bool:
            if [row, col] == destination:
                return True
            maze[row][col] = 2
            for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
                r, c = row, col
                while 0 <= r + dr < rows and 0 <= c + dc < cols and maze[r + dr][c + dc] == 0:
                    r, c = r + dr, c + dc
                if maze[r][c] == 0 and reaches(r, c):
                    return True
            return False

        return reaches(*start)

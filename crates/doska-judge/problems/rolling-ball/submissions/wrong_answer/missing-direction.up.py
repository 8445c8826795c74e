"""Never pushes up."""

from __future__ import annotations


class Solution:
    def hasPath(self, maze: list[list[int]], start: list[int], destination: list[int]) -> bool:
        rows, cols = len(maze), len(maze[0])
        stack = [(start[0], start[1])]
        stops = set(stack)
        while stack:
            row, col = stack.pop()
            for dr, dc in (1, 0), (0, -1), (0, 1):
                r, c = row, col
                while 0 <= r + dr < rows and 0 <= c + dc < cols and maze[r + dr][c + dc] == 0:
                    r, c = r + dr, c + dc
                if (r, c) not in stops:
                    stops.add((r, c))
                    stack.append((r, c))
        return (destination[0], destination[1]) in stops

"""Marks the whole roll."""

from __future__ import annotations


class Solution:
    def hasPath(self, maze: list[list[int]], start: list[int], destination: list[int]) -> bool:
        rows, cols = len(maze), len(maze[0])
        stack = [(start[0], start[1])]
        seen = set(stack)
        while stack:
            row, col = stack.pop()
            if [row, col] == destination:
                return True
            for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
                r, c = row, col
                while 0 <= r + dr < rows and 0 <= c + dc < cols and maze[r + dr][c + dc] == 0:
                    seen.add((r, c))
                    r, c = r + dr, c + dc
                if (r, c) not in seen:
                    seen.add((r, c))
                    stack.append((r, c))
        return False

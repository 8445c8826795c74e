"""Does not mark the entrance."""

from __future__ import annotations

from collections import deque


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        rows, cols = len(maze), len(maze[0])
        row, col = entrance
        queue = deque([(row, col, 0)])
        while queue:
            r, c, steps = queue.popleft()
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == ".":
                    if nr in (0, rows - 1) or nc in (0, cols - 1):
                        return steps + 1
                    maze[nr][nc] = "+"
                    queue.append((nr, nc, steps + 1))
        return -1

"""Grows a front from all the exits at once, until it meets the entrance."""

from __future__ import annotations


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        rows, cols = len(maze), len(maze[0])
        goal = entrance[0], entrance[1]
        free = {(r, c) for r in range(rows) for c in range(cols) if maze[r][c] == "."}
        front = {(r, c) for r, c in free if r in (0, rows - 1) or c in (0, cols - 1)} - {goal}
        steps = 0
        while front:
            if goal in front:
                return steps
            free -= front
            moves = (-1, 0), (1, 0), (0, -1), (0, 1)
            front = {(r + dr, c + dc) for r, c in front for dr, dc in moves} & free
            steps += 1
        return -1

"""The same, but a dead end is worked out again each time."""

from __future__ import annotations

from math import inf


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        rows, cols = len(maze), len(maze[0])
        memo: dict[tuple[int, int], float] = {}

        def rest(r: int, c: int) -> float:
            if [r, c] != entrance and (r in (0, rows - 1) or c in (0, cols - 1)):
                return 0
            if memo.get((r, c), inf) < inf:
                return memo[r, c]
            best = inf
            maze[r][c] = "+"
            for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if 0 <= nr < rows and 0 <= nc < cols and maze[nr][nc] == ".":
                    best = min(best, 1 + rest(nr, nc))
            maze[r][c] = "."
            memo[r, c] = best
            return best

        steps = rest(*entrance)
        return -1 if steps == inf else int(steps)

"""Gathers each pond by recursion, and then decides on it as a whole."""

from __future__ import annotations


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        seen = [[False] * cols for _ in range(rows)]

        def is_enclosed(r: int, c: int, pond: list[tuple[int, int]]) -> bool:
            if r < 0 or r >= rows or c < 0 or c >= cols:
                return False
            if board[r][c] == "X" or seen[r][c]:
                return True
            seen[r][c] = True
            pond.append((r, c))
            up, down = is_enclosed(r - 1, c, pond), is_enclosed(r + 1, c, pond)
            left, right = is_enclosed(r, c - 1, pond), is_enclosed(r, c + 1, pond)
            return up and down and left and right

        for row in range(rows):
            for col in range(cols):
                pond: list[tuple[int, int]] = []
                if is_enclosed(row, col, pond):
                    for r, c in pond:
                        board[r][c] = "X"

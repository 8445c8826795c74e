"""Marks the water that stays, and leaves it marked."""

from __future__ import annotations


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        water = {(r, c) for r in range(rows) for c in range(cols) if board[r][c] == "O"}
        stack = [(r, c) for r, c in water if r in (0, rows - 1) or c in (0, cols - 1)]
        fed = set(stack)
        while stack:
            r, c = stack.pop()
            for cell in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if cell in water and cell not in fed:
                    fed.add(cell)
                    stack.append(cell)
        for r, c in water:
            board[r][c] = "T" if (r, c) in fed else "X"

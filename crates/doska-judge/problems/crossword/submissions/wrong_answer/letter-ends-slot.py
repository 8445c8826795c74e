"""Minds only empty cells at the word's ends."""

from __future__ import annotations


class Solution:
    def placeWordInCrossword(self, board: list[list[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])

        def at(r: int, c: int) -> str:
            return board[r][c] if 0 <= r < rows and 0 <= c < cols else "#"

        def fits(r: int, c: int, dr: int, dc: int) -> bool:
            if at(r - dr, c - dc) == " ":
                return False
            for letter in word:
                if at(r, c) != " " and at(r, c) != letter:
                    return False
                r, c = r + dr, c + dc
            return at(r, c) != " "

        for r in range(rows):
            for c in range(cols):
                if board[r][c] == " " or board[r][c] == word[0]:
                    if (
                        fits(r, c, 0, 1)
                        or fits(r, c, 0, -1)
                        or fits(r, c, 1, 0)
                        or fits(r, c, -1, 0)
                    ):
                        return True
        return False

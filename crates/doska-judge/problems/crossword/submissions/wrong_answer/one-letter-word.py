"""Wants a black cell next to a word of one letter."""

from __future__ import annotations


class Solution:
    def placeWordInCrossword(self, board: list[list[str]], word: str) -> bool:
        if len(word) == 1:
            cells = {(r, c): cell for r, row in enumerate(board) for c, cell in enumerate(row)}
            for (r, c), cell in cells.items():
                around = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
                if cell in (" ", word) and any(cells.get(it) == "#" for it in around):
                    return True
            return False
        for line in [*board, *zip(*board)]:
            for slot in "".join(line).split("#"):
                if len(slot) == len(word):
                    for written in word, word[::-1]:
                        if all(cell in (" ", letter) for cell, letter in zip(slot, written)):
                            return True
        return False

"""Never reverses the word."""

from __future__ import annotations


class Solution:
    def placeWordInCrossword(self, board: list[list[str]], word: str) -> bool:
        for line in [*board, *zip(*board)]:
            for slot in "".join(line).split("#"):
                if len(slot) == len(word):
                    if all(cell in (" ", letter) for cell, letter in zip(slot, word)):
                        return True
        return False

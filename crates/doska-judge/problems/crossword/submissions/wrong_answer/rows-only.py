"""Never looks at the columns."""

from __future__ import annotations


class Solution:
    def placeWordInCrossword(self, board: list[list[str]], word: str) -> bool:
        for line in board:
            for slot in "".join(line).split("#"):
                if len(slot) == len(word):
                    for written in word, word[::-1]:
                        if all(cell in (" ", letter) for cell, letter in zip(slot, written)):
                            return True
        return False

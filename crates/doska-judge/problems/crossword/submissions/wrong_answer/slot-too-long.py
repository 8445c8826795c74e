"""Does not look past the word's last letter."""

from __future__ import annotations


class Solution:
    def placeWordInCrossword(self, board: list[list[str]], word: str) -> bool:
        for line in [*board, *zip(*board)]:
            for slot in "".join(line).split("#"):
                if len(slot) >= len(word):
                    for cells in slot, slot[::-1]:
                        if all(cell in (" ", letter) for cell, letter in zip(cells, word)):
                            return True
        return False

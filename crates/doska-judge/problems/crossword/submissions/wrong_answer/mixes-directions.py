"""Tests both directions in one loop."""

from __future__ import annotations


class Solution:
    def placeWordInCrossword(self, board: list[list[str]], word: str) -> bool:
        for line in [*board, *zip(*board)]:
            for slot in "".join(line).split("#"):
                if len(slot) == len(word):
                    if all(cell in (" ", a, b) for cell, a, b in zip(slot, word, word[::-1])):
                        return True
        return False

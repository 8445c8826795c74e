"""Compares only the length."""

from __future__ import annotations


class Solution:
    def placeWordInCrossword(self, board: list[list[str]], word: str) -> bool:
        for line in [*board, *zip(*board)]:
            for slot in "".join(line).split("#"):
                if len(slot) == len(word):
                    return True
        return False

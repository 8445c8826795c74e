"""Checks a slot only when it meets a black cell."""

from __future__ import annotations


class Solution:
    def placeWordInCrossword(self, board: list[list[str]], word: str) -> bool:
        for line in [*board, *zip(*board)]:
            for slot in "".join(line).split("#")[:-1]:
                if len(slot) == len(word):
                    for written in word, word[::-1]:
                        if all(cell in (" ", letter) for cell, letter in zip(slot, written)):
                            return True
        return False

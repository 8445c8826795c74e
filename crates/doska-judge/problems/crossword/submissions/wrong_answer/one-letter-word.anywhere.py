"""Puts a word of one letter on any cell."""

from __future__ import annotations


class Solution:
    def placeWordInCrossword(self, board: list[list[str]], word: str) -> bool:
        if len(word) == 1:
            return any(" " in row or word in row for row in board)
        for line in [*board, *zip(*board)]:
            for slot in "".join(line).split("#"):
                if len(slot) == len(word):
                    for written in word, word[::-1]:
                        if all(cell in (" ", letter) for cell, letter in zip(slot, written)):
                            return True
        return False

"""Reads between every two cells in line, and tries every smaller divisor."""

from __future__ import annotations

from itertools import permutations


class Solution:
    def mostFrequentPrime(self, mat: list[list[int]]) -> int:
        cells = [(r, c) for r in range(len(mat)) for c in range(len(mat[0]))]
        made = []
        for (r, c), (last_r, last_c) in permutations(cells, 2):
            down, right = last_r - r, last_c - c
            if down == 0 or right == 0 or abs(down) == abs(right):
                steps = max(abs(down), abs(right))
                ray = [mat[r + down // steps * i][c + right // steps * i] for i in range(steps + 1)]
                made.append(int("".join(map(str, ray))))
        for number in sorted(made, key=lambda it: (made.count(it), it), reverse=True):
            if all(number % divisor for divisor in range(2, number)):
                return number
        return -1

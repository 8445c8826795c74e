"""Does not count repeats."""

from __future__ import annotations

from collections import Counter
from math import isqrt

DIRECTIONS = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]


def is_prime(number: int) -> bool:
    for divisor in range(2, isqrt(number) + 1):
        if number % divisor == 0:
            return False
    return True


class Solution:
    def mostFrequentPrime(self, mat: list[list[int]]) -> int:
        rows, cols = len(mat), len(mat[0])
        made = []
        for row in range(rows):
            for col in range(cols):
                for dr, dc in DIRECTIONS:
                    r, c, number = row, col, 0
                    while 0 <= r < rows and 0 <= c < cols:
                        number = number * 10 + mat[r][c]
                        made.append(number)
                        r, c = r + dr, c + dc
        counts = Counter(made)
        primes = [number for number in counts if number > 10 and is_prime(number)]
        return max(primes, default=-1)

"""Cuts pieces out of whole lines, and divides them by sieved primes alone."""

from __future__ import annotations

from collections import Counter, defaultdict

COMPOSITE = {multiple for step in range(2, 32) for multiple in range(2 * step, 1000, step)}
SMALL_PRIMES = [number for number in range(2, 1000) if number not in COMPOSITE]


class Solution:
    def mostFrequentPrime(self, mat: list[list[int]]) -> int:
        lines: dict[tuple[str, int], str] = defaultdict(str)
        for r, row in enumerate(mat):
            for c, digit in enumerate(row):
                for line in ("row", r), ("column", c), ("falling", r - c), ("rising", r + c):
                    lines[line] += str(digit)
        counts = Counter(
            int(digits[first:end])
            for forwards in lines.values()
            for digits in (forwards, forwards[::-1])
            for first in range(len(digits))
            for end in range(first + 2, len(digits) + 1)
        )
        for _, number in sorted(((times, it) for it, times in counts.items()), reverse=True):
            if all(number % prime != 0 or number == prime for prime in SMALL_PRIMES):
                return number
        return -1

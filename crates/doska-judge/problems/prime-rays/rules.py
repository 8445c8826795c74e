"""Grids where a count or a near-prime decides, and the picture of the winner's rays."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from math import isqrt
from random import Random
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]
SIDE = 6
DIRECTIONS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]


def is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, isqrt(number) + 1))


def rays(rows: int, cols: int) -> Iterator[list[Cell]]:
    """Every walk of two cells or more."""
    for r, c, (dr, dc) in product(range(rows), range(cols), DIRECTIONS):
        for last in range(1, SIDE):
            if 0 <= r + dr * last < rows and 0 <= c + dc * last < cols:
                yield [(r + dr * step, c + dc * step) for step in range(last + 1)]


def generate(random: Random) -> Iterator[dict[str, Grid]]:
    # In a line of its own, the whole number wins if it is taken for a prime.
    primes = [number for number in range(2, 1000) if is_prime(number)]
    numbers = [prime * prime for prime in primes] + [a * b for a, b in zip(primes, primes[1:])]
    numbers += [prime * random.choice(primes[-30:]) for prime in primes[:40]]
    numbers += [341, 561, 1729, 2821, 8911, 999_999]
    numbers += [number for number in range(999_900, 10**6) if is_prime(number)]
    for number in numbers:
        digits = [int(digit) for digit in str(number)]
        if 0 not in digits:
            yield {"mat": random.choice([[digits], [[digit] for digit in digits[::-1]]])}

    # One long prime among even digits, on a ray in any place and direction.
    walks = [ray for ray in rays(SIDE, SIDE) if len(ray) >= SIDE - 1]
    for ray in walks:
        mat = [random.choices([2, 4, 6, 8], k=SIDE) for _ in range(SIDE)]
        mat[ray[-1][0]][ray[-1][1]] = random.choice([1, 3, 7, 9])
        for _ in range(20):
            for r, c in ray[:-1]:
                mat[r][c] = random.choice([2, 4, 5, 6, 8])
            if is_prime(int("".join(str(mat[r][c]) for r, c in ray))):
                break
        yield {"mat": mat}

    # Few different digits make close counts.
    for _ in range(900):
        rows, cols = (random.choice([1, 2, 2, 3, 3, 4, 5, SIDE]) for _ in range(2))
        digits = [random.choice([1, 3, 7, 9]), *random.sample(range(1, 10), random.randint(1, 5))]
        yield {"mat": [random.choices(digits, k=cols) for _ in range(rows)]}


def primes_made(mat: Grid) -> dict[int, list[list[Cell]]]:
    made: dict[int, list[list[Cell]]] = {}
    for ray in rays(len(mat), len(mat[0])):
        made.setdefault(int("".join(str(mat[r][c]) for r, c in ray)), []).append(ray)
    return {number: found for number, found in made.items() if is_prime(number)}


def mistake(mat: Grid, answer: int) -> str | None:
    """Which of the tied primes a solution keeps depends on the order of its loops."""
    counts = {prime: len(found) for prime, found in primes_made(mat).items()}
    return "wrong-on-ties" if counts and counts.get(answer) == max(counts.values()) else None


def explain(mat: Grid) -> dict[str, object]:
    made = primes_made(mat)
    if not made:
        en, ru = "No ray makes a prime over 10.", "Ни один луч не даёт простого больше 10."
        return {"caption": {"en": en, "ru": ru}}
    ranked = sorted(made, key=lambda prime: (len(made[prime]), prime), reverse=True)
    top = ", ".join(f"{prime} (×{len(made[prime])})" for prime in ranked[:3])
    en = f"The marked rays make {ranked[0]}. The commonest primes: {top}."
    ru = f"Отмеченные лучи дают {ranked[0]}. Самые частые простые: {top}."
    lines = made[ranked[0]]
    cells = sorted({cell for ray in lines for cell in ray})
    return {"marks": [cells], "lines": lines, "caption": {"en": en, "ru": ru}}

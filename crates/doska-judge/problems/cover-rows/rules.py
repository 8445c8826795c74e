"""Grids with one best choice among decoys, and the picture of that choice."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations
from random import Random
from typing import List

Grid = List[List[int]]
SIDE = 12


def valid(matrix: Grid, numSelect: int) -> bool:
    return numSelect <= len(matrix[0])


def planted(random: Random, rows: int, cols: int, count: int) -> dict[str, object]:
    """Some rows within one choice, and others that are lighter or share a few columns."""
    choice = random.sample(range(cols), count)
    decoy = random.sample(range(cols), min(cols, count + random.randint(0, 1)))
    matrix = []
    for _ in range(rows):
        among = random.choice([choice, choice, decoy, list(range(cols))])
        ones = random.sample(
            among, random.randint(random.random() < 0.9, min(len(among), count + 1))
        )
        matrix.append([int(c in ones) for c in range(cols)])
    return {"matrix": matrix, "numSelect": count}


def generate(random: Random) -> Iterator[dict[str, object]]:
    # No choice covers every row, so a search cannot stop early.
    for count in 6, 11:
        matrix = [[int(r == c) for c in range(SIDE)] for r in range(SIDE)]
        yield {"matrix": matrix, "numSelect": count}
    for turn in range(1500):
        if turn % 30 == 0:
            yield planted(random, SIDE, SIDE, turn // 30 % SIDE + 1)
        cols = random.choice([2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8, 9, SIDE])
        rows = random.randint(2, min(SIDE, 36 // cols))
        yield planted(random, rows, cols, random.randint(1, cols))


def smaller(matrix: Grid, numSelect: int) -> Iterator[dict[str, object]]:
    """A chosen column goes together with its place in the choice."""
    if numSelect > 1:
        for c in range(len(matrix[0])):
            yield {"matrix": [row[:c] + row[c + 1 :] for row in matrix], "numSelect": numSelect - 1}


def explain(matrix: Grid, numSelect: int) -> dict[str, object]:
    needs = [{c for c, cell in enumerate(row) if cell} for row in matrix]

    def covered(choice: tuple[int, ...]) -> list[int]:
        return [r for r, need in enumerate(needs) if need.issubset(choice)]

    best = max(combinations(range(len(matrix[0])), numSelect), key=lambda it: len(covered(it)))
    rows = covered(best)
    inside = [(r, c) for r in rows for c in best]
    others = [(r, c) for r in range(len(matrix)) if r not in rows for c in best]
    en = f"A best choice of columns, from 0: {list(best)}. It covers the rows {rows}."
    ru = f"Лучший выбор столбцов, считая с нуля: {list(best)}. Он закрывает строки {rows}."
    if not rows:
        en, ru = (
            "Every row has too many ones to be covered.",
            "В каждой строке слишком много единиц.",
        )
        others = []
    return {"marks": [it for it in (inside, others) if it], "caption": {"en": en, "ru": ru}}

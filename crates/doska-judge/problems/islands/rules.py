"""Winding islands, and the picture of each island in its own colour."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[str]]
SIDE = 300


def around(r: int, c: int) -> list[Cell]:
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def drawn(rows: int, cols: int, land: set[Cell]) -> Grid:
    return [["1" if (r, c) in land else "0" for c in range(cols)] for r in range(rows)]


def tree(random: Random, rows: int, cols: int) -> set[Cell]:
    """Thin branches, whose tips a scan by rows meets long before their roots."""
    land: set[Cell] = set()
    buds = [(random.randrange(rows), random.randrange(cols))]
    while buds:
        r, c = buds.pop(random.randrange(len(buds)))
        if 0 <= r < rows and 0 <= c < cols and (r, c) not in land:
            if sum(cell in land for cell in around(r, c)) <= 1:
                land.add((r, c))
                buds += around(r, c)
    return land


def comb(random: Random, rows: int, cols: int) -> set[Cell]:
    """Teeth of any length, each joined to the next at any height."""
    land: set[Cell] = set()
    for c in range(0, cols, 2):
        land.update((r, c) for r in range(random.randrange(rows), rows))
        land.add((random.choice([rows - 1, random.randrange(rows)]), c + 1))
    return land


def spiral(rows: int, cols: int) -> set[Cell]:
    r, c, dr, dc = 0, 0, 0, 1
    land = {(r, c)}
    turns = 0
    while turns < 2:
        ahead = {(r + dr, c + dc), (r + 2 * dr, c + 2 * dc)}
        if 0 <= r + dr < rows and 0 <= c + dc < cols and not ahead & land:
            r, c, turns = r + dr, c + dc, 0
            land.add((r, c))
        else:
            dr, dc, turns = dc, -dr, turns + 1
    return land


def scattered(random: Random, rows: int, cols: int, share: float) -> set[Cell]:
    return {(r, c) for r in range(rows) for c in range(cols) if random.random() < share}


def generate(random: Random) -> Iterator[dict[str, Grid]]:
    for turn in range(1200):
        rows = random.randint(2, 7)
        cols = random.randint(3, 36 // rows) if turn % 20 else random.randint(8, 20)
        shape = random.choice([tree, tree, comb, comb, None])
        land = shape(random, rows, cols) if shape else spiral(rows, cols)
        land ^= scattered(random, rows, cols, random.choice([0, 0, 0.1, 0.2]))
        grid = drawn(rows, cols, land)
        for _ in range(random.choice([0, 0, 0, 1, 2, 3])):
            grid = [list(column) for column in zip(*grid[::-1])]
        yield {"grid": grid}
        if turn % 2:
            # Dense land has rings, where two parts that are one already meet again.
            yield {"grid": drawn(5, 7, scattered(random, 5, 7, 0.75))}

    # The deepest recursion, the longest way round, the most islands, and the most merges.
    yield {"grid": [["1"] * SIDE for _ in range(SIDE)]}
    yield {"grid": drawn(SIDE, SIDE, spiral(SIDE, SIDE))}
    yield {"grid": [["10"[(r + c) % 2] for c in range(SIDE)] for r in range(SIDE)]}
    yield {"grid": drawn(SIDE, SIDE - 1, scattered(random, SIDE, SIDE - 1, 0.6))}


def explain(grid: Grid) -> dict[str, object]:
    land = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == "1"}
    islands = []
    while land:
        island = [min(land)]
        land.remove(island[0])
        for cell in island:
            reached = [other for other in around(*cell) if other in land]
            land.difference_update(reached)
            island += reached
        islands.append(island)
    caption = {"en": f"Islands: {len(islands)}.", "ru": f"Островов: {len(islands)}."}
    return {"marks": islands, "caption": caption}

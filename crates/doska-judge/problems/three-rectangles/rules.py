"""Grids where one layout alone is best, and the picture of the three rectangles."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]
SIDE = 30


def valid(grid: Grid) -> bool:
    return sum(map(sum, grid)) >= 3


def planted(random: Random, rows: int, cols: int) -> Grid:
    """A ragged rectangle in each part of a layout, turned any way."""
    cut, middle = random.randrange(1, rows), random.randrange(1, cols)
    if cut + 1 < rows and random.random() < 0.3:
        second = random.randrange(cut + 1, rows)
        parts = [(0, cut, 0, cols), (cut, second, 0, cols), (second, rows, 0, cols)]
    else:
        parts = [(0, cut, 0, cols), (cut, rows, 0, middle), (cut, rows, middle, cols)]
    grid = [[0] * cols for _ in range(rows)]
    share = random.choice([0.5, 0.8, 1])
    for top, bottom, left, right in parts:
        rs, cs = random.choices(range(top, bottom), k=3), random.choices(range(left, right), k=3)
        for r, c in product(range(min(rs), max(rs) + 1), range(min(cs), max(cs) + 1)):
            grid[r][c] = int(random.random() < share)
    for _ in range(random.randrange(4)):
        grid = [list(column) for column in zip(*grid[::-1])]
    return grid


def scattered(random: Random, rows: int, cols: int, ones: int) -> Grid:
    places = set(random.sample(range(rows * cols), ones))
    return [[int(r * cols + c in places) for c in range(cols)] for r in range(rows)]


def generate(random: Random) -> Iterator[dict[str, Grid]]:
    yield {"grid": [[1] * SIDE for _ in range(SIDE)]}
    yield {"grid": scattered(random, SIDE, SIDE, 9)}
    yield {"grid": planted(random, SIDE, SIDE - 1)}
    for turn in range(1200):
        rows = random.randint(2, 6)
        cols = random.randint(3, min(8, 36 // rows)) if turn % 40 else random.randint(9, 14)
        if turn % 10 == 1:
            line = scattered(random, 1, length := random.randint(6, 12), length // 2 + 1)
            grid = [[0] * length] * random.randint(0, 1) + line
            grid += [[0] * length] * random.randint(0, 1)
            yield {"grid": random.choice([grid, [list(column) for column in zip(*grid)]])}
        elif turn % 3:
            yield {"grid": planted(random, rows, cols)}
        else:
            yield {"grid": scattered(random, rows, cols, random.randint(3, rows * cols // 2 + 1))}


def box(ones: list[Cell]) -> list[Cell]:
    rs, cs = zip(*ones)
    return list(product(range(min(rs), max(rs) + 1), range(min(cs), max(cs) + 1)))


def area(ones: list[Cell]) -> int:
    rs, cs = [r for r, _ in ones], [c for _, c in ones]
    return (max(rs) - min(rs) + 1) * (max(cs) - min(cs) + 1)


def cuts(ones: list[Cell]) -> Iterator[tuple[list[Cell], list[Cell]]]:
    for axis in 0, 1:
        for line in sorted({cell[axis] for cell in ones})[1:]:
            yield [it for it in ones if it[axis] < line], [it for it in ones if it[axis] >= line]


def explain(grid: Grid) -> dict[str, object]:
    ones = [(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell]
    layouts = (
        (whole, *halves)
        for first, second in cuts(ones)
        for whole, rest in ((first, second), (second, first))
        for halves in cuts(rest)
    )
    boxes = sorted(map(box, min(layouts, key=lambda parts: sum(map(area, parts)))))
    total = " + ".join(str(len(it)) for it in boxes) + f" = {sum(map(len, boxes))}"
    caption = {"en": f"The three areas: {total}.", "ru": f"Площади прямоугольников: {total}."}
    return {"marks": boxes, "caption": caption}

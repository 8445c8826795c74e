"""Every grid there is, and the picture of the square."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import List

Grid = List[List[str]]


def generate(random: Random) -> Iterator[dict[str, Grid]]:
    for cells in product("BW", repeat=9):
        yield {"grid": [list(cells[first : first + 3]) for first in (0, 3, 6)]}


def explain(grid: Grid) -> dict[str, object]:
    squares = [list(product((r, r + 1), (c, c + 1))) for r, c in product((0, 1), repeat=2)]
    plans = [
        ([(r, c) for r, c in square if grid[r][c] != colour], square)
        for square, colour in product(squares, "BW")
    ]
    odd, square = min(plans, key=lambda plan: len(plan[0]))
    if not odd:
        marks = [square]
        en, ru = "The marked square is one colour already.", "Отмеченный квадрат уже одноцветный."
    elif len(odd) == 1:
        marks = [[cell for cell in square if cell not in odd], odd]
        en, ru = f"Repaint the cell {list(odd[0])}.", f"Перекрасим клетку {list(odd[0])}."
    else:
        marks = []
        en = "Each of the four squares has two cells of each colour."
        ru = "В каждом из четырёх квадратов по две клетки каждого цвета."
    return {"marks": marks, "caption": {"en": en, "ru": ru}}

"""Winding rivers and wide flats, and the picture of the cells that drain both ways."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]
SIDE = 200
PEAK = 100_000


def around(heights: Grid, r: int, c: int) -> list[Cell]:
    cells = (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)
    return [(r, c) for r, c in cells if 0 <= r < len(heights) and 0 <= c < len(heights[0])]


def river(random: Random, rows: int, cols: int) -> Grid:
    """A way up from the shore that turns at will, between banks above or below it."""
    banks = random.choice([[0], [9], [0, 9]])
    heights = [random.choices(banks, k=cols) for _ in range(rows)]
    course, level = [(0, random.randrange(cols))], 1
    rise = random.choice([0, 0.3, 1])
    while True:
        r, c = course[-1]
        heights[r][c] = level
        level = min(8, level + (random.random() < rise))
        ahead = [
            cell
            for cell in around(heights, r, c)
            if cell not in course and sum(it in course for it in around(heights, *cell)) == 1
        ]
        if not ahead:
            return heights
        course.append(random.choice([(r, c) for r, c in ahead if r and c] or ahead))


def spiral(side: int) -> Grid:
    """Every cell is higher than the one before it, from a corner to the middle."""
    heights = [[-1] * side for _ in range(side)]
    r, c, dr, dc = 0, 0, 0, 1
    for level in range(side * side):
        heights[r][c] = level
        if (r + dr, c + dc) not in around(heights, r, c) or heights[r + dr][c + dc] >= 0:
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
    return heights


def generate(random: Random) -> Iterator[dict[str, Grid]]:
    for turn in range(1500):
        rows = random.randint(2, 7)
        cols = random.randint(3, 36 // rows) if turn % 20 else random.randint(8, 16)
        if turn % 2:
            heights = river(random, rows, cols)
        else:
            levels = range(random.choice([2, 3, 4, 10]))
            heights = [random.choices(levels, k=cols) for _ in range(rows)]
        if turn % 7 == 0:
            scale = [0, *sorted(random.sample(range(1, PEAK), 7)), PEAK, PEAK]
            heights = [[scale[level] for level in row] for row in heights]
        for _ in range(random.randrange(4)):
            heights = [list(column) for column in zip(*heights[::-1])]
        yield {"heights": heights}

    # A hollow where a search from any cell sees every other, and the deepest recursion.
    hollow = [[1, *[0] * (SIDE - 2), 1] for _ in range(SIDE - 2)]
    yield {"heights": [[1] * SIDE, *hollow, [1] * SIDE]}
    yield {"heights": spiral(SIDE)}


def climb(heights: Grid, shore_row: int, shore_col: int) -> dict[Cell, list[Cell]]:
    """For each cell that drains to a shore, a shortest way there."""
    queue = [(shore_row, c) for c in range(len(heights[0]))]
    queue += [(r, shore_col) for r in range(len(heights))]
    ways = {cell: [cell] for cell in queue}
    for r, c in queue:
        for nr, nc in around(heights, r, c):
            if heights[nr][nc] >= heights[r][c] and (nr, nc) not in ways:
                ways[nr, nc] = [(nr, nc), *ways[r, c]]
                queue.append((nr, nc))
    return ways


def explain(heights: Grid) -> dict[str, object]:
    first = climb(heights, 0, 0)
    second = climb(heights, len(heights) - 1, len(heights[0]) - 1)
    both = sorted(first.keys() & second.keys())
    source = max(both, key=lambda cell: len(first[cell]) + len(second[cell]))
    lines = [way for way in (first[source], second[source]) if len(way) > 1]
    en, ru = "The marked cells drain to both seas.", "С отмеченных клеток вода стекает в оба моря."
    if lines:
        en += f" The way is drawn from {list(source)}."
        ru += f" Показан путь из клетки {list(source)}."
    return {"marks": [both], "lines": lines, "caption": {"en": en, "ru": ru}}

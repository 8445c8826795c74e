"""Mazes with loops and few exits, and the picture of the way out."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import product
from random import Random
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[str]]
SIDE = 100


def valid(maze: Grid, entrance: list[int]) -> bool:
    return maze[entrance[0]][entrance[1]] == "."


def on_border(maze: Grid, r: int, c: int) -> bool:
    return r in (0, len(maze) - 1) or c in (0, len(maze[0]) - 1)


def search(maze: Grid, start: Cell) -> dict[Cell, Cell]:
    """The cell before each that can be reached, nearest first."""
    before, queue = {start: start}, [start]
    for r, c in queue:
        for nr, nc in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= nr < len(maze) and 0 <= nc < len(maze[0]):
                if maze[nr][nc] == "." and (nr, nc) not in before:
                    before[nr, nc] = r, c
                    queue.append((nr, nc))
    return before


def exits(maze: Grid, reached: dict[Cell, Cell]) -> list[Cell]:
    return [cell for cell in list(reached)[1:] if on_border(maze, *cell)]


def way(before: dict[Cell, Cell], end: Cell) -> list[Cell]:
    cells = [end]
    while before[cells[-1]] != cells[-1]:
        cells.append(before[cells[-1]])
    return cells[::-1]


def hall(random: Random, rows: int, cols: int, walls: float) -> Grid:
    """A closed border: in a random grid, an exit is always a step or two away."""
    maze = [["+"] * cols for _ in range(rows)]
    for row in maze[1:-1]:
        row[1:-1] = ["+" if random.random() < walls else "." for _ in row[1:-1]]
    return maze


def open_halls(random: Random) -> Iterator[dict[str, object]]:
    """One exit, and an entrance in the middle: a memo that forgets dead ends fails on these."""
    for rows, cols in (5, 6), (6, 5), (5, 7), (7, 5), (6, 6):
        cells = list(product(range(rows), range(cols)))
        middle = [(r, c) for r, c in cells if 2 <= r < rows - 2 and 2 <= c < cols - 2]
        doors = [(r, c) for r, c in cells if (r in (0, rows - 1)) != (c in (0, cols - 1))]
        for entrance, (r, c) in product(middle, doors):
            faces_door = r == entrance[0] or c == entrance[1]
            for walls in [0, *[0.1] * 8 * faces_door]:
                maze = hall(random, rows, cols, walls)
                maze[r][c] = "."
                yield {"maze": maze, "entrance": list(entrance)}


def generate(random: Random) -> Iterator[dict[str, object]]:
    halls = list(open_halls(random))
    random.shuffle(halls)
    for turn in range(2000):
        yield from halls[turn : turn + 1]
        rows = random.randint(3, 7)
        cols = random.randint(4, 36 // rows)
        if turn % 12 == 11:
            rows, cols = random.randint(6, 14), random.randint(6, 14)
        maze = hall(random, rows, cols, random.choice([0, 0.1, 0.2, 0.3]))
        cells = [(r, c) for r in range(rows) for c in range(cols)]
        doors = random.sample([cell for cell in cells if on_border(maze, *cell)], 3)
        for r, c in doors[: random.choice([1, 1, 2, 2, 3])]:
            maze[r][c] = "."
        reached = list(search(maze, doors[0]))
        entrance = random.choice([doors[0], reached[-1], *random.choices(reached, k=3)])
        if turn % 10 == 0:
            entrance = random.choice(cells)
            maze[entrance[0]][entrance[1]] = "."
        yield {"maze": maze, "entrance": list(entrance)}

    # Halls with countless paths: closed, then with a far exit. Last, the longest corridor.
    yield {"maze": hall(random, SIDE, SIDE, 0), "entrance": [SIDE // 2, SIDE // 2]}
    for walls in 0, 0.2:
        maze = hall(random, SIDE, SIDE, walls)
        maze[-1][-2] = maze[-2][-2] = maze[-3][-2] = maze[-2][-3] = "."
        yield {"maze": maze, "entrance": list(list(search(maze, (SIDE - 1, SIDE - 2)))[-1])}
    maze = hall(random, SIDE - 1, SIDE, 0)
    for r in range(2, SIDE - 2, 2):
        maze[r] = ["+"] * SIDE
        maze[r][1 if r % 4 == 0 else -2] = "."
    maze[0][1] = maze[-1][-2] = "."
    yield {"maze": maze, "entrance": [0, 1]}
    yield {"maze": [row[:] for row in maze], "entrance": [SIDE - 2, SIDE - 2]}


def mistake(maze: Grid, entrance: list[int], answer: int) -> str | None:
    """Any way to an exit is longer than the shortest way to it by an even number of steps."""
    before = search(maze, (entrance[0], entrance[1]))
    steps = [len(way(before, cell)) - 1 for cell in exits(maze, before)]
    fits = any(least <= answer < len(before) and (answer - least) % 2 == 0 for least in steps)
    return "longer-way" if fits and answer > steps[0] else None


def explain(maze: Grid, entrance: list[int]) -> dict[str, object]:
    before = search(maze, (entrance[0], entrance[1]))
    found = exits(maze, before)
    if not found:
        en = "Only the marked cells can be reached, and none of them is an exit."
        ru = "Дойти можно только до отмеченных клеток, и выхода среди них нет."
        return {"marks": [list(before)], "caption": {"en": en, "ru": ru}}
    cells = way(before, found[0])
    en = f"A shortest way out ends at {list(found[0])}. Steps: {len(cells) - 1}."
    ru = f"Кратчайший путь ведёт к выходу {list(found[0])}. Шагов: {len(cells) - 1}."
    return {"marks": [cells], "lines": [cells], "caption": {"en": en, "ru": ru}}

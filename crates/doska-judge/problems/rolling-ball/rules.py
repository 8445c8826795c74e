"""Destinations that are hard to reach or only just missed, and the picture of the rolls."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[int]]
SIDE = 100


def valid(maze: Grid, start: list[int], destination: list[int]) -> bool:
    return start != destination and not any(maze[r][c] for r, c in (start, destination))


def rolls(maze: Grid, row: int, col: int) -> Iterator[list[Cell]]:
    """The cells of each roll from a stop, with that stop first."""
    for dr, dc in (-1, 0), (1, 0), (0, -1), (0, 1):
        cells = [(row, col)]
        r, c = row + dr, col + dc
        while 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0:
            cells.append((r, c))
            r, c = r + dr, c + dc
        yield cells


def search(maze: Grid, start: Cell) -> dict[Cell, list[Cell]]:
    """The roll that ends on each stop, those of fewest pushes first."""
    arrival, queue = {start: [start]}, [start]
    for stop in queue:
        for cells in rolls(maze, *stop):
            if cells[-1] not in arrival:
                arrival[cells[-1]] = cells
                queue.append(cells[-1])
    return arrival


def cases(random: Random, rows: int, cols: int, walls: float) -> list[dict[str, object]]:
    """One maze with its furthest stop, a cell only rolled over, any other, and a crossed stop."""
    maze = [[int(random.random() < walls) for _ in range(cols)] for _ in range(rows)]
    free = [(r, c) for r in range(rows) for c in range(cols) if maze[r][c] == 0]
    if len(free) < 2:
        return []
    searches = [search(maze, start) for start in random.sample(free, 2)]
    arrival = max(searches, key=len)
    stops = list(arrival)
    passed = [cell for cells in arrival.values() for cell in cells if cell not in arrival]
    missed = [cell for cell in free if cell not in arrival]
    ends = [stops[-1], random.choice(passed or stops), random.choice(missed or stops)]
    crossed = [cell for cells in arrival.values() for cell in cells[1:-1] if cell in arrival]
    ends += crossed[:1] if rows < SIDE else []
    return [{"maze": maze, "start": list(stops[0]), "destination": list(end)} for end in ends]


def generate(random: Random) -> Iterator[dict[str, object]]:
    for turn in range(800):
        rows = random.randint(2, 7)
        cols = random.randint(3, 36 // rows)
        if turn % 20 == 19:
            rows, cols = random.randint(6, 14), random.randint(6, 14)
        yield from cases(random, rows, cols, random.choice([0.1, 0.2, 0.3]))

    # Countless series of pushes, then a zigzag that takes thousands of them.
    yield from cases(random, SIDE, SIDE, 0.2)
    maze = []
    for band in range(SIDE // 3):
        door = 0 if band % 2 else SIDE - 2
        maze.append([int(c % 4 == 3 or c == SIDE - 1) for c in range(SIDE)])
        maze.append([int(c % 4 == 1 or c == SIDE - 1) for c in range(SIDE)])
        maze.append([int(c != door) for c in range(SIDE)])
    yield {"maze": maze, "start": [0, 0], "destination": list(list(search(maze, (0, 0)))[-1])}


def explain(maze: Grid, start: list[int], destination: list[int]) -> dict[str, object]:
    arrival = search(maze, (start[0], start[1]))
    stops = [(destination[0], destination[1])]
    if stops[0] not in arrival:
        en = f"The ball can rest only on the marked cells, and {destination} is not one of them."
        ru = f"Шарик может стоять только на отмеченных клетках, и {destination} среди них нет."
        return {"marks": [list(arrival)], "caption": {"en": en, "ru": ru}}
    while list(stops[0]) != start:
        stops.insert(0, arrival[stops[0]][0])
    line = stops[:1] + [cell for stop in stops[1:] for cell in arrival[stop][1:]]
    route = " → ".join(str(list(stop)) for stop in stops)
    caption = {"en": f"The ball's stops: {route}.", "ru": f"Остановки шарика: {route}."}
    return {"marks": [stops], "lines": [line], "caption": caption}

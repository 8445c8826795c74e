"""Ponds with one narrow inlet or none, and the picture of those that are drained."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[str]]
SIDE = 200


def around(r: int, c: int) -> list[Cell]:
    return [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]


def walled(random: Random, rows: int, cols: int, share: float, inlets: int) -> Grid:
    """A dry border with a few gaps: one wrong step then decides a whole pond."""
    board = [["X"] * cols for _ in range(rows)]
    for row in board[1:-1]:
        row[1:-1] = ["O" if random.random() < share else "X" for _ in row[1:-1]]
    for _ in range(inlets):
        if random.random() < 0.5:
            board[random.choice([0, -1])][random.randrange(cols)] = "O"
        else:
            board[random.randrange(rows)][random.choice([0, -1])] = "O"
    return board


def canal(random: Random, rows: int, cols: int) -> Grid:
    """One winding canal, fed at the border."""
    board = walled(random, rows, cols, 0, 0)
    col = random.randrange(1, cols - 1)
    board[0][col] = "O"
    buds = [(1, col)]
    while buds:
        r, c = buds.pop()
        if 0 < r < rows - 1 and 0 < c < cols - 1 and board[r][c] == "X":
            if sum(board[nr][nc] == "O" for nr, nc in around(r, c)) == 1:
                board[r][c] = "O"
                buds += random.sample(around(r, c), 4)
    return board


def generate(random: Random) -> Iterator[dict[str, Grid]]:
    for turn in range(1400):
        rows = random.randint(3, 7)
        cols = random.randint(4, 36 // rows) if turn % 15 else random.randint(8, 20)
        if turn % 4:
            share = random.choice([0.5, 0.7, 0.85])
            board = walled(random, rows, cols, share, random.choice([0, 1, 1, 2, 3, 6]))
        else:
            board = canal(random, rows, cols)
        for _ in range(random.randrange(4)):
            board = [list(column) for column in zip(*board[::-1])]
        yield {"board": board}

    # The largest enclosed pond, the deepest recursion, the longest way, and the most ponds.
    yield {"board": walled(random, SIDE, SIDE, 1, 0)}
    yield {"board": [["O"] * SIDE for _ in range(SIDE)]}
    yield {"board": canal(random, SIDE, SIDE - 1)}
    yield {"board": [["OX"[(r + c) % 2] for c in range(SIDE)] for r in range(SIDE)]}


def mistake(board: Grid, answer: Grid) -> str | None:
    return "leaves-marks" if any(set(row) - {"X", "O"} for row in answer) else None


def explain(board: Grid) -> dict[str, object]:
    rows, cols = len(board), len(board[0])
    water = {(r, c) for r in range(rows) for c in range(cols) if board[r][c] == "O"}
    enclosed = []
    while water:
        pond = [min(water)]
        water.remove(pond[0])
        for cell in pond:
            reached = [other for other in around(*cell) if other in water]
            water.difference_update(reached)
            pond += reached
        if all(0 < r < rows - 1 and 0 < c < cols - 1 for r, c in pond):
            enclosed.append(pond)
    if enclosed:
        en = "The marked ponds have no cell on the border, and are drained."
        ru = "У отмеченных прудов нет клеток на краю, и их осушают."
    else:
        en, ru = (
            "No pond is enclosed, so nothing changes.",
            "Замкнутых прудов нет: поле не меняется.",
        )
    return {"marks": enclosed, "caption": {"en": en, "ru": ru}}

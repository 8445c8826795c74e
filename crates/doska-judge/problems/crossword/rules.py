"""Boards where one slot fits or only just fails, and the picture of that slot."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby, product
from random import Random
from string import ascii_lowercase
from typing import List, Tuple

Cell = Tuple[int, int]
Grid = List[List[str]]
CELLS = 200_000


def valid(board: Grid, word: str) -> bool:
    return 1 <= len(word) <= max(len(board), len(board[0]))


def turned(board: Grid) -> Grid:
    return [list(column) for column in zip(*board[::-1])]


def planted(random: Random, rows: int, cols: int) -> dict[str, object]:
    """The word in a slot of a crowded board, and often one cell that spoils it."""
    letters = random.choice(["ab", "abc", "az", ascii_lowercase])
    word = "".join(random.choices(letters, k=max(random.choices(range(1, cols + 1), k=3))))
    kinds = letters + " " * random.choice([0, 1]) + "#" * random.choice([0, 1, len(letters)])
    board = [random.choices(kinds, k=cols) for _ in range(rows)]
    row, first = random.choice(board), random.randint(0, cols - len(word))
    span = [c for c in range(first - 1, first + len(word) + 1) if 0 <= c < cols]
    blanks = random.choice([0, 0.3, 0.7])
    for c in span:
        if first <= c < first + len(word):
            row[c] = " " if random.random() < blanks else word[c - first]
        else:
            row[c] = "#"
    if random.random() < 0.75:
        row[random.choice(span)] = random.choice([" ", "#", *random.choices(word + letters, k=2)])
    for _ in range(random.randrange(4)):
        board = turned(board)
    return {"board": board, "word": word}


def generate(random: Random) -> Iterator[dict[str, object]]:
    # The default inputs spread over 26 letters, and so hardly ever match.
    for rows, cols in (1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (2, 2):
        for cells in product(" #ab", repeat=rows * cols):
            board = [list(cells[r * cols : (r + 1) * cols]) for r in range(rows)]
            for word in "a", "ab":
                yield {"board": board, "word": word}
    for turn in range(2400):
        rows = random.randint(1, 6)
        cols = random.randint(2, min(8, 36 // rows)) if turn % 30 else random.randint(9, 30)
        yield planted(random, rows, cols)

    # Half a row of letters agrees from every cell. In one long row that would also fail a solution
    # that merely reverses the word for each slot.
    cols = CELLS // 8
    yield {"board": [[" "] * cols for _ in range(8)], "word": "a" * (cols // 2) + "b"}
    # The longest word, and the last slot of the longest column.
    word = "".join(random.choices(ascii_lowercase, k=CELLS))
    yield {"board": [[" ", *word[-2::-1]]], "word": word}
    yield {"board": [[cell] for cell in " " * (CELLS - 301) + "#" + word[:300]], "word": word[:300]}


def smaller(board: Grid, word: str) -> Iterator[dict[str, object]]:
    """A slot and its word have to lose the same cells at once."""
    cut = len(word) // 2
    while cut and (cut > len(word) // 8 or len(word) < 32):
        words = dict.fromkeys([word[cut:], word[:-cut]])
        for lines, is_turned in (board, False), (turned(board), True):
            for at in range(0, len(lines) - cut + 1, cut if len(lines) < 32 else len(lines) // 4):
                if rest := lines[:at] + lines[at + cut :]:
                    rest = turned(turned(turned(rest))) if is_turned else rest
                    for shorter in words:
                        yield {"board": rest, "word": shorter}
        cut //= 2
    if len(word) < 32:
        for old in sorted(set(word)):
            for new in ascii_lowercase[: min(3, ascii_lowercase.index(old))]:
                renamed = [[new if cell == old else cell for cell in row] for row in board]
                yield {"board": renamed, "word": word.replace(old, new)}


def slots(board: Grid) -> Iterator[list[Cell]]:
    across = [[(r, c) for c in range(len(board[0]))] for r in range(len(board))]
    for line in [*across, *zip(*across)]:
        for is_black, cells in groupby(line, lambda cell: board[cell[0]][cell[1]] == "#"):
            if not is_black:
                yield list(cells)


def explain(board: Grid, word: str) -> dict[str, object]:
    sized = [slot for slot in slots(board) if len(slot) == len(word)]
    for slot in sized:
        for cells in slot, slot[::-1]:
            if all(board[r][c] in (" ", letter) for (r, c), letter in zip(cells, word)):
                en = f"The word fits from {list(cells[0])} to {list(cells[-1])}."
                ru = f"Слово помещается от {list(cells[0])} до {list(cells[-1])}."
                return {"marks": [cells], "caption": {"en": en, "ru": ru}}
    if sized:
        en = "Only the marked slots have the word's length, and their letters do not agree with it."
        ru = "Нужная длина только у отмеченных ячеек, но их буквы не совпадают со словом."
    else:
        en, ru = f"No slot has length {len(word)}.", f"Ячеек длины {len(word)} нет."
    return {"marks": sized, "caption": {"en": en, "ru": ru}}

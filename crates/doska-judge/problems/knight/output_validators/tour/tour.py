#!/usr/bin/env python3
"""Accepts any knight's tour of the board's free squares from its `K`.

usage: tour.py INPUT ANSWER FEEDBACK_DIR < OUTPUT
"""

from __future__ import annotations

import os
import re
import sys


def flaw(board: list[str], words: list[bytes]) -> str | None:
    cells, cols = "".join(board), len(board[0])
    if len(words) != len(cells):
        return f"{len(words)} words for {len(cells)} squares"
    if not all(re.fullmatch(rb"[+-]?[0-9]{1,18}", word) for word in words):
        return "the output is not a grid of whole numbers"
    numbers = [int(word) for word in words]
    if numbers[cells.index("K")] != 1:
        return "the knight's square does not hold 1"
    if any(number != 0 for cell, number in zip(cells, numbers) if cell == "X"):
        return "a wall does not hold 0"

    visits = sorted((numbers[square], square) for square, cell in enumerate(cells) if cell != "X")
    if [number for number, _ in visits] != list(range(1, len(visits) + 1)):
        return f"the free squares do not hold each of 1 to {len(visits)} once"
    for (number, start), (_, end) in zip(visits, visits[1:]):
        if abs((start // cols - end // cols) * (start % cols - end % cols)) != 2:
            return f"{number} to {number + 1} is not a knight's move"
    return None


def main() -> int:
    with open(sys.argv[1]) as test:
        board = test.read().split()[2:]
    message = flaw(board, sys.stdin.buffer.read().split())
    if message is None:
        return 42
    with open(os.path.join(sys.argv[3], "judgemessage.txt"), "w") as feedback:
        print(message, file=feedback)
    return 43


sys.exit(main())

"""The knight's tour: any rectangle from any start, and boards with walls.

A board is rows of '.' (free), 'X' or '#' (wall) and one 'K' (the start).
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from ._knight_result import Check, Reason, Result, checked
from ._native import KnightBoard

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    _Lines = str | Iterable[Iterable[str]]
    _Answer = Result | str | Sequence[Sequence[int]] | Mapping[str, Any] | NDArray[np.integer]

__all__ = ["Check", "Reason", "Result", "check", "tour", "tour_with_walls"]


def tour(
    rows: int,
    cols: int,
    start: Sequence[int] | str = (0, 0),
    *,
    closed: bool = False,
    lang: str = "en",
) -> Result:
    """A tour of a rectangle with sides up to 10**9, or the reason that there is none.

    It returns at once at any size, because squares are worked out only when asked for.
    `start` is `(row, col)` or a chess name like "a1". A closed tour ends a move from its start.

    >>> result = tour(3, 4)
    >>> len(result.path), result.path[0]
    (12, (0, 0))
    >>> bool(tour(4, 4))
    False
    """
    board = KnightBoard.rectangle(rows, cols, start, lang)
    return Result(board, board.solve(bool(closed), "auto", None, 0), bool(closed), lang)


def tour_with_walls(
    lines: _Lines,
    *,
    closed: bool = False,
    time_limit: float | None = 60.0,
    seed: int = 0,
    method: Literal["auto", "warnsdorff"] = "auto",
    lang: str = "en",
) -> Result:
    """A tour, a proof that there is none, or "undecided" after `time_limit` seconds.

    `lines` are the rows, as strings, lists or an array of characters, or the board's whole text.
    The same `seed` gives the same answer. Warnsdorff's rule can only find a tour or give up.
    If the system will not give the search its memory, `MemoryError` says how much that is.

    >>> tour_with_walls(["K..", ".X.", "..."], closed=True).status
    'tour'
    """
    board = _board(lines, lang)
    return Result(board, board.solve(bool(closed), method, time_limit, seed), bool(closed), lang)


def check(lines: _Lines, answer: _Answer, *, closed: bool = False, lang: str = "en") -> Check:
    """Verifies anyone's answer for a board, with code that the solvers do not use.

    `answer` is a grid of move numbers (from 1 or 0), a path, a `Result`, or what the command
    prints, as text or as parsed JSON. A proof that there is no tour is verified too.

    >>> verdict = check(["K..", ".X.", "..."], [(0, 0), (1, 2), (2, 2)])
    >>> bool(verdict), verdict.move, verdict.square
    (False, 3, (2, 2))
    """
    return checked(_board(lines, lang), _answer_text(answer), bool(closed), lang)


def _board(lines: _Lines, lang: str) -> KnightBoard:
    if isinstance(lines, str):
        return KnightBoard.read(lines, lang)
    try:
        rows = ["".join(_plain(row)).rstrip("\r\n") for row in _plain(lines)]
    except TypeError:
        raise TypeError("a board is text, or rows of the characters '.', 'X' and 'K'") from None
    text = "\n".join(rows).rstrip()
    board = KnightBoard.read(text, lang)
    # A file may have a title and blank lines, but in a list each item is meant as a row.
    given = text.count("\n") + 1 - bool(re.fullmatch(r"\s*\d+\s+\d+\s*", rows[0]))
    if board.shape[0] != given:
        raise ValueError(f"{given} rows were given, but only {board.shape[0]} are rows of squares")
    return board


def _answer_text(answer: _Answer) -> str:
    if isinstance(answer, Result):
        return answer.to_json()
    if isinstance(answer, str):
        return answer
    if not isinstance(_plain(answer), (list, tuple, dict)):
        raise TypeError(f"an answer is a grid, a path or a Result, not {type(answer).__name__}")
    return json.dumps(answer, default=_array_as_list)


def _plain(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else value


def _array_as_list(value: Any) -> Any:
    if not hasattr(value, "tolist"):
        raise TypeError(f"an answer holds integers, not {type(value).__name__}")
    return value.tolist()

"""What the knight's functions return."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

from ._native import KnightBoard, KnightOutcome
from ._picture import Pictured

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import DTypeLike, NDArray

# A square costs about 120 bytes in a list, and 4 in an array.
MAX_LIST_SQUARES = 2**24
MAX_ARRAY_SQUARES = 10**9


class Reason(dict[str, Any]):
    """Why there is no tour: the `reason` object of the command's JSON, proof included."""

    @property
    def kind(self) -> str:
        """The kind of proof."""
        return str(self["kind"])

    @property
    def message(self) -> str:
        """The proof in one sentence."""
        return str(self["message"])

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Check:
    """The verdict on an answer: true if it is right, and otherwise the first thing wrong."""

    valid: bool
    message: str | None = None
    move: int | None = None
    square: tuple[int, int] | None = None

    def __bool__(self) -> bool:
        return self.valid


def checked(board: KnightBoard, answer: str, closed: bool, lang: str) -> Check:
    flaw = board.check(answer, closed, lang)
    return Check(True) if flaw is None else Check(False, *flaw)


class Result(Pictured):
    """A tour, a proof that there is none, or neither.

    It is true with a tour and false with none; the truth of an undecided one is a `TimeoutError`.
    `numpy.asarray(result)` is the grid of move numbers, read-only and never copied.
    """

    def __init__(self, board: KnightBoard, outcome: KnightOutcome, closed: bool, lang: str) -> None:
        self._board, self._outcome, self._closed, self._lang = board, outcome, closed, lang

    @property
    def status(self) -> Literal["tour", "none", "undecided"]:
        """As in the command's JSON."""
        return self._outcome.status

    @property
    def closed(self) -> bool:
        """Whether a closed tour was asked for."""
        return self._closed

    @cached_property
    def path(self) -> list[tuple[int, int]] | None:
        """The squares in move order, or None without a tour."""
        if self.status != "tour":
            return None
        self._require_at_most(MAX_LIST_SQUARES, "a list")
        return self._outcome.path()

    @cached_property
    def grid(self) -> list[list[int]] | None:
        """The move numbers from 1, with 0 on walls, or None without a tour."""
        if self.status != "tour":
            return None
        self._require_at_most(MAX_LIST_SQUARES, "a list")
        return [list(map(int, row.split())) for row in self._outcome.grid_text().splitlines()]

    @cached_property
    def reason(self) -> Reason | None:
        """Why there is no tour, when that is the answer."""
        return Reason(json.loads(self.to_json())["reason"]) if self.status == "none" else None

    def number(self, square: Sequence[int] | str) -> int:
        """The move, from 1, that lands on a square. It takes constant time."""
        return self._outcome.number(square)

    def square(self, number: int) -> tuple[int, int]:
        """The square of a move, counted from 1. It takes constant time."""
        return self._outcome.square(number)

    def check(self) -> Check:
        """Verifies the tour or the proof, with code that the solvers do not use."""
        return checked(self._board, self.to_json(), self._closed, self._lang)

    def to_json(self) -> str:
        """The line that `doska knight tour --json` prints."""
        if self.status == "tour":
            self._require_at_most(MAX_LIST_SQUARES, "JSON")
        return self._outcome.to_json(self._lang).rstrip()

    def svg(self) -> str:
        """The board with its tour or proof. One too large to draw is a `ValueError`."""
        return self._outcome.svg(self._lang)

    def __bool__(self) -> bool:
        if self.status == "undecided":
            raise TimeoutError(str(self))
        return self.status == "tour"

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if dtype is None or self._array.dtype == dtype:
            return self._array.copy() if copy else self._array.view()
        if copy is False:
            raise ValueError("the grid is int32, so another dtype needs a copy")
        return self._array.astype(dtype)

    def __str__(self) -> str:
        if self.status == "undecided":
            return str(json.loads(self.to_json())["message"])
        if self.reason is not None:
            return self.reason.message
        rows, cols = self._board.shape
        return self._outcome.grid_text().rstrip() if rows * cols <= 10_000 else repr(self)

    def __repr__(self) -> str:
        rows, cols = self._board.shape
        return f"<doska.knight.Result {rows}x{cols} status={self.status!r} closed={self.closed}>"

    @cached_property
    def _array(self) -> NDArray[np.int32]:
        import numpy as np

        if not self:
            raise ValueError(f"there is no tour: {self}")
        self._require_at_most(MAX_ARRAY_SQUARES, "an array")
        # Signed, so that differences between move numbers do not wrap.
        grid = np.empty(self._board.shape, np.int32)
        self._outcome.fill(grid.view(np.uint32))
        grid.flags.writeable = False
        return grid

    def _require_at_most(self, limit: int, form: str) -> None:
        rows, cols = self._board.shape
        if rows * cols > limit:
            raise ValueError(
                f"the board has {rows * cols} squares, and {form} is limited to {limit}; "
                "number() and square() work at any size"
            )

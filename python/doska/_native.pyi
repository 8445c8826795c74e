import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, Literal, TypeAlias, final

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Self

__all__ = [
    "VERSION",
    "KnightBoard",
    "KnightOutcome",
    "OthelloBoard",
    "Replay",
    "SnakesBoard",
    "explain",
    "fewest_throws",
    "flips",
    "is_legal",
    "is_legal_batch",
    "legal_moves",
    "perft",
    "play",
    "run_command",
]

_Square: TypeAlias = tuple[int, int]
_SnakesBoardLike: TypeAlias = SnakesBoard | str | Sequence[Sequence[int]] | NDArray[Any]
_OthelloBoardLike: TypeAlias = OthelloBoard | str | Sequence[Sequence[str | int]] | NDArray[Any]

VERSION: str

def run_command(args: Sequence[str]) -> int: ...

@final
class SnakesBoard:
    """A validated board: a matrix as lists, an array or text, or `Board.from_jumps`."""

    def __new__(
        cls, board: _SnakesBoardLike, *, die: int | None = None, start: int | None = None
    ) -> Self: ...
    @staticmethod
    def from_jumps(
        jumps: Mapping[int, int] | Iterable[Sequence[int]],
        *,
        squares: int = 100,
        start: int = 1,
        die: int = 6,
    ) -> SnakesBoard:
        """A board of up to 10**18 squares, from `{from: to}` or `(from, to)` pairs."""

    @property
    def squares(self) -> int: ...
    @property
    def start(self) -> int: ...
    @property
    def die(self) -> int: ...
    @property
    def jumps(self) -> list[tuple[int, int]]: ...
    def _solve(self) -> tuple[list[tuple[int, int, int]] | None, list[tuple[int, int]] | None]: ...
    def _solved_svg(self, lang: str) -> str: ...
    def _repr_svg_(self) -> str | None: ...

def fewest_throws(
    board: _SnakesBoardLike, *, die: int | None = None, start: int | None = None
) -> int:
    """The fewest throws from the first square to the last, or -1."""

@final
class KnightBoard:
    @staticmethod
    def rectangle(rows: int, cols: int, start: Sequence[int] | str, lang: str) -> KnightBoard: ...
    @staticmethod
    def read(text: str, lang: str) -> KnightBoard: ...
    @property
    def shape(self) -> tuple[int, int]: ...
    def solve(
        self, closed: bool, method: str, time_limit: float | None, seed: int
    ) -> KnightOutcome: ...
    def check(
        self, answer: str, closed: bool, lang: str
    ) -> tuple[str, int | None, _Square | None] | None: ...

@final
class KnightOutcome:
    @property
    def status(self) -> Literal["tour", "none", "undecided"]: ...
    def to_json(self, lang: str) -> str: ...
    def grid_text(self) -> str: ...
    def path(self) -> list[_Square]: ...
    def fill(self, grid: NDArray[np.uint32]) -> None: ...
    def number(self, at: Sequence[int] | str) -> int: ...
    def square(self, number: int) -> _Square: ...
    def svg(self, lang: str) -> str: ...

@final
class OthelloBoard:
    """An immutable 8×8 board, read like a list of eight strings: `board[row][col]`."""

    def __new__(cls, board: _OthelloBoardLike) -> Self: ...
    @staticmethod
    def initial() -> OthelloBoard:
        """The opening position."""

    def discs(self, color: str) -> int:
        """The number of discs of `color`."""

    def svg(self, color: str | None = None, *, lang: str = "en") -> str:
        """The board as SVG, with the legal moves of `color` if one is given."""

    def _repr_svg_(self) -> str: ...
    def __len__(self) -> int: ...
    def __getitem__(self, row: int, /) -> str: ...
    def __iter__(self) -> Iterator[str]: ...

def is_legal(board: _OthelloBoardLike, row: int, col: int, color: str) -> bool:
    """Whether `color` ('B' or 'W') may play on `(row, col)`, counted from 0 at the top left."""

def flips(board: _OthelloBoardLike, row: int, col: int, color: str) -> list[_Square]:
    """The discs that the move would flip. An illegal move flips none."""

def legal_moves(board: _OthelloBoardLike, color: str) -> list[_Square]:
    """Every square that `color` may play on. With none, that side passes."""

def play(board: _OthelloBoardLike, row: int, col: int, color: str) -> OthelloBoard:
    """The board after the move. An illegal move is a `ValueError` that says why."""

def perft(depth: int, *, threads: int | None = None) -> int:
    """The number of ways to play `depth` plies from the opening position."""

def explain(
    board: _OthelloBoardLike, row: int, col: int, color: str, lang: str
) -> tuple[str, str]: ...
def is_legal_batch(
    cells: NDArray[Any],
    codes: tuple[int, int, int],
    squares: NDArray[np.uint8],
    is_white: NDArray[np.bool_],
) -> NDArray[np.bool_]: ...

@final
class Replay:
    @staticmethod
    def of_bytes(records: bytes, lang: str) -> Replay: ...
    @staticmethod
    def of_file(path: str | os.PathLike[str], lang: str) -> Replay: ...
    def __iter__(self) -> Self: ...
    def __next__(self) -> tuple[int, list[_Square], int, bool, OthelloBoard, str | None] | str: ...

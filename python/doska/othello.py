"""Othello: legal moves, play and game records.

A board is 8×8 of '.', 'B' and 'W' (or '-', 'X' and 'O', or 0, 1 and -1), as lists, strings, an
array, one text, or a `Board`. It need not be reachable in a game.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from . import _native
from ._batch import is_legal_batch
from ._native import OthelloBoard as Board
from ._native import flips, is_legal, legal_moves, perft, play
from ._picture import Pictured

if TYPE_CHECKING:
    from ._native import _OthelloBoardLike

__all__ = [
    "Board",
    "Explanation",
    "Game",
    "explain",
    "flips",
    "is_legal",
    "is_legal_batch",
    "legal_moves",
    "perft",
    "play",
    "replay",
    "replay_file",
]


@dataclass(frozen=True)
class Explanation(Pictured):
    """Why a move is legal or not. It is true for a legal move."""

    legal: bool
    flips: list[tuple[int, int]]
    message: str
    _svg: str = field(repr=False)

    def svg(self) -> str:
        """The board with the move and its lines."""
        return self._svg

    def __bool__(self) -> bool:
        return self.legal

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True)
class Game(Pictured):
    """A replayed game, up to its end or its first illegal move.

    `number` is its place in the file, from 1. `moves` are the discs placed, `board` is the last
    position, and `fault` says what is wrong with the next move, if anything is.
    """

    number: int
    moves: list[tuple[int, int]] = field(repr=False)
    passes: int
    finished: bool
    board: Board = field(repr=False)
    fault: str | None

    @property
    def legal(self) -> bool:
        """Whether every move is legal."""
        return self.fault is None

    @property
    def black(self) -> int:
        """Black's discs on the last board."""
        return self.board.discs("B")

    @property
    def white(self) -> int:
        """White's discs on the last board."""
        return self.board.discs("W")

    def svg(self) -> str:
        """The last position."""
        return self.board.svg()


def explain(
    board: _OthelloBoardLike, row: int, col: int, color: str, *, lang: str = "en"
) -> Explanation:
    """The discs that a move flips or, for an illegal one, why each direction fails.

    >>> explain(Board.initial(), 2, 3, "B").flips
    [(3, 3)]
    """
    flipped = flips(board, row, col, color)
    return Explanation(bool(flipped), flipped, *_native.explain(board, row, col, color, lang))


def replay(
    records: str | bytes, *, on_error: Callable[[str], object] | None = None, lang: str = "en"
) -> Iterator[Game]:
    """Replays transcripts, PGN, GGF or WTHOR held in memory. Passes left out are inferred.

    A game with an illegal move is yielded with its `fault`. One that cannot be replayed at all
    (cut short, or on another board size) is a `ValueError`; or, with `on_error`, its message goes
    there and the other games still come.

    >>> [(game.legal, game.black) for game in replay("f5d6c3\\nf5f5")]
    [(True, 5), (False, 4)]
    """
    if not isinstance(records, (str, bytes)):
        raise TypeError(f"records are str or bytes, not {type(records).__name__}; see replay_file")
    data = records.encode() if isinstance(records, str) else records
    return _games(_native.Replay.of_bytes(data, lang), on_error)


def replay_file(
    path: str | os.PathLike[str],
    *,
    on_error: Callable[[str], object] | None = None,
    lang: str = "en",
) -> Iterator[Game]:
    """Like `replay`, for a file of any size: it is read as the games are asked for."""
    return _games(_native.Replay.of_file(path, lang), on_error)


def _games(source: _native.Replay, on_error: Callable[[str], object] | None) -> Iterator[Game]:
    for game in source:
        if not isinstance(game, str):
            yield Game(*game)
        elif on_error is None:
            raise ValueError(game)
        else:
            on_error(game)

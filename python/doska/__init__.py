"""Exact, fast solvers for snakes and ladders, the knight's tour and Othello moves.

A square is `(row, col)`, from 0 at the top left. Bad input raises `ValueError` or `TypeError`.

>>> snakes.fewest_throws([[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]])
1
>>> knight.tour(8, 8).status
'tour'
>>> othello.is_legal(othello.Board.initial(), 2, 3, "B")
True
"""

from __future__ import annotations

from importlib import import_module

from ._native import VERSION as _VERSION

__all__ = ["knight", "othello", "snakes"]
__version__: str = _VERSION

# The command starts through this package, and should not wait for `typing` and `json` to load.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from . import knight, othello, snakes
else:

    def __getattr__(name: str) -> object:
        if name in __all__:
            return import_module(f".{name}", __name__)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*__all__, *globals()})


del TYPE_CHECKING

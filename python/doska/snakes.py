"""Snakes and ladders: the fewest throws to the last square.

Squares are numbered from 1 at the bottom left, the rows running left and right by turns. A cell
holds -1, or the square that it sends the piece to. The player chooses each roll, and a jump at
the far end of a jump does not fire.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from ._native import SnakesBoard as Board
from ._native import fewest_throws
from ._picture import Pictured

if TYPE_CHECKING:
    from ._native import _SnakesBoardLike

__all__ = ["Board", "Solution", "Throw", "fewest_throws", "solve"]


class Throw(NamedTuple):
    """One throw: the roll, the square it lands on, and the square after any jump."""

    roll: int
    lands: int
    ends: int


@dataclass(frozen=True)
class Solution(Pictured):
    """The fewest throws with a route, or -1 with the squares that can be reached."""

    throws: int
    route: list[Throw] | None
    reachable: list[range] | None
    board: Board = field(repr=False)

    def svg(self, *, lang: str = "en") -> str:
        """The board with the route on it. One too large to draw is a `ValueError`."""
        return self.board._solved_svg(lang)


def solve(board: _SnakesBoardLike, *, die: int | None = None, start: int | None = None) -> Solution:
    """Like `fewest_throws`, with the evidence. A route of over 10**7 throws is a `ValueError`.

    >>> solve([[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]]).route
    [Throw(roll=1, lands=2, ends=9)]
    >>> solve([[1, -1, -1], [1, 1, 1], [-1, 1, 1]]).throws
    -1
    """
    board = Board(board, die=die, start=start)
    route, ranges = board._solve()
    if route is None:
        return Solution(-1, None, [range(first, last + 1) for first, last in ranges or []], board)
    return Solution(len(route), [Throw(*throw) for throw in route], None, board)

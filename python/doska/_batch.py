"""Othello legality for many boards at once. NumPy is imported only when this is called."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from . import _native

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# Small enough to stay in the cache, and for Ctrl-C to be heard between two chunks.
CHUNK = 16_384
LETTERS = (ord("."), ord("B"), ord("W"))
NUMBERS = (0, 1, -1)


def is_legal_batch(
    boards: ArrayLike, rows: ArrayLike, cols: ArrayLike, colors: ArrayLike
) -> NDArray[np.bool_]:
    """`is_legal` for each of N boards, as an array of N booleans.

    `boards` has the shape (N, 8, 8) or (N, 64) and holds '.', 'B' and 'W', or 0, 1 and -1;
    rows or whole boards may be strings. The other arguments are one value or N values.

    >>> import numpy as np
    >>> boards = np.zeros((2, 8, 8), np.int8)
    >>> boards[:, 0, 1:3] = -1, 1
    >>> is_legal_batch(boards, 0, 0, ["B", "W"]).tolist()
    [True, False]
    """
    import numpy as np

    array = np.asarray(boards)
    if array.shape == (0,):
        return np.zeros(0, np.bool_)
    cells, codes = _cells(array)
    count = len(cells)
    squares = _indices(rows, count, "rows") * np.uint8(8) + _indices(cols, count, "cols")
    is_white = _is_white(colors, count)
    answers = np.empty(count, np.bool_)
    for first in range(0, count, CHUNK):
        part = slice(first, first + CHUNK)
        found = _native.is_legal_batch(cells[part], codes, squares[part], is_white[part])
        if len(found) < len(answers[part]):
            bad = first + len(found)
            row, col = divmod(int(np.isin(cells[bad], codes).argmin()), 8)
            allowed = "0, 1 or -1" if codes is NUMBERS else "'.', 'B' or 'W'"
            raise ValueError(f"boards[{bad}][{row}][{col}] is not {allowed}")
        answers[part] = found
    return answers


def _cells(array: NDArray[Any]) -> tuple[NDArray[Any], tuple[int, int, int]]:
    """A row of 64 signed integers for each board, and their values for empty, black and white."""
    import numpy as np

    kind, shape = array.dtype.kind, array.shape
    if kind not in "iSU":
        raise TypeError(f"boards must hold characters or signed integers, not {array.dtype}")
    array = np.require(array, array.dtype.newbyteorder("="), ["C", "A"])
    if kind != "i":
        array = array[..., np.newaxis].view(np.int8 if kind == "S" else np.int32)
    if tuple(side for side in array.shape[1:] if side != 1) not in ((8, 8), (64,)):
        raise ValueError(f"boards must have the shape (N, 8, 8) or (N, 64), not {shape}")
    return array.reshape(len(array), 64), NUMBERS if kind == "i" else LETTERS


def _indices(values: ArrayLike, count: int, name: str) -> NDArray[np.uint8]:
    import numpy as np

    array = _one_each(values, count, name)
    if count and array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    if count and not (array.min() >= 0 and array.max() <= 7):
        bad = int(((array < 0) | (array > 7)).argmax())
        raise ValueError(f"{name}[{bad}] is {array[bad]}; rows and columns are 0 to 7")
    return array.astype(np.uint8)


def _is_white(colors: ArrayLike, count: int) -> NDArray[np.bool_]:
    import numpy as np

    array = _one_each(colors, count, "colors")
    kinds = {"U": ("B", "W"), "S": (b"B", b"W"), "i": (1, -1)}
    if count and array.dtype.kind not in kinds:
        raise TypeError(f"colors must be 'B' and 'W', or 1 and -1, not {array.dtype}")
    black, white = kinds.get(array.dtype.kind, (1, -1))
    is_white: NDArray[np.bool_] = np.ascontiguousarray(array == white)
    known = is_white | (array == black)
    if not known.all():
        bad = int(known.argmin())
        raise ValueError(f"colors[{bad}] is {array[bad].item()!r}, not {black!r} or {white!r}")
    return is_white


def _one_each(values: ArrayLike, count: int, name: str) -> NDArray[Any]:
    import numpy as np

    array = np.asarray(values)
    if array.shape not in ((), (count,)):
        raise ValueError(f"{name} must be one value or {count}, but its shape is {array.shape}")
    return np.broadcast_to(array, (count,))

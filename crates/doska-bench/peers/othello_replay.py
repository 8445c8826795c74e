"""Replay a WTHOR file through rust-reversi, and print the CPU seconds and the black discs."""

import sys
import time
from pathlib import Path

from rust_reversi import Board

HEADER, GAME, DETAILS = 16, 68, 8
SQUARES = [(code // 10 - 1) * 8 + code % 10 - 1 for code in range(256)]


def replay(data: bytes) -> int:
    """The black discs on the last boards of all games. An illegal move raises."""
    black = 0
    for start in range(HEADER, len(data), GAME):
        board = Board()
        for code in data[start + DETAILS : start + GAME].rstrip(b"\0"):
            # Trying first is faster than asking for a pass before every move.
            try:
                board.do_move(SQUARES[code])
            except ValueError:
                board.do_pass()
                board.do_move(SQUARES[code])
        black += board.black_piece_num()
    return black


def timed(data: bytes) -> tuple[float, int]:
    start = time.process_time()
    black = replay(data)
    return time.process_time() - start, black


contents = Path(sys.argv[1]).read_bytes()
print(*min(timed(contents) for _ in range(3)))

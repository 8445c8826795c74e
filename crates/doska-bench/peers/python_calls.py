"""Time the Python package beside its peers. Prints the seconds of each, ours first, as JSON."""

import json
import random
import time
from collections import deque
from collections.abc import Callable

import numpy as np
import rust_reversi

import doska

DIRECTIONS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
Query = tuple[list[list[str]], int, int, str]


def plain_walk(board: list[list[str]], row: int, col: int, color: str) -> bool:
    if board[row][col] != ".":
        return False
    other = "W" if color == "B" else "B"
    for down, right in DIRECTIONS:
        r, c, passed = row + down, col + right, False
        while 0 <= r < 8 and 0 <= c < 8 and board[r][c] == other:
            r, c, passed = r + down, c + right, True
        if passed and 0 <= r < 8 and 0 <= c < 8 and board[r][c] == color:
            return True
    return False


def plain_queue(board: list[list[int]]) -> int:
    cells = [-1]
    for index, row in enumerate(reversed(board)):
        cells += row[::-1] if index % 2 else row
    last = len(cells) - 1
    throws = [-1] * (last + 1)
    throws[1] = 0
    queue = deque([1])
    while queue:
        square = queue.popleft()
        for lands in range(square + 1, min(square + 6, last) + 1):
            ends = lands if cells[lands] == -1 else cells[lands]
            if throws[ends] == -1:
                throws[ends] = throws[square] + 1
                if ends == last:
                    return throws[ends]
                queue.append(ends)
    return -1


def played_queries(rng: random.Random, count: int) -> list[Query]:
    """Positions of random games, each with a random empty square."""
    queries: list[Query] = []
    board, color = doska.othello.Board.initial(), "B"
    while len(queries) < count:
        moves = doska.othello.legal_moves(board, color)
        if not moves:
            board, color = doska.othello.Board.initial(), "B"
            continue
        row, col = rng.choice([(r, c) for r in range(8) for c in range(8) if board[r][c] == "."])
        queries.append(([list(line) for line in board], row, col, color))
        board = doska.othello.play(board, *rng.choice(moves), color)
        color = "W" if color == "B" else "B"
    return queries


def snakes_board(rng: random.Random) -> list[list[int]]:
    """A 20×20 board with a jump on one square in twenty."""
    board = [
        [rng.randint(1, 400) if rng.random() < 0.05 else -1 for _ in range(20)] for _ in range(20)
    ]
    board[0][0] = board[19][0] = -1
    return board


def race(ours: Callable[[], object], peer: Callable[[], object], runs: int) -> list[float]:
    """The least CPU seconds of each, taking turns, after checking that they agree."""
    assert np.array_equal(np.asarray(ours()), np.asarray(peer()))
    best = [float("inf")] * 2
    for _ in range(runs):
        for index, work in enumerate((ours, peer)):
            start = time.process_time()
            work()
            best[index] = min(best[index], time.process_time() - start)
    return best


def one_check(queries: list[Query]) -> list[float]:
    def ask(is_legal: Callable[[list[list[str]], int, int, str], bool]) -> list[bool]:
        return [is_legal(board, row, col, color) for board, row, col, color in queries]

    times = race(lambda: ask(doska.othello.is_legal), lambda: ask(plain_walk), 200)
    return [seconds / len(queries) for seconds in times]


def batch(queries: list[Query]) -> list[float]:
    """The peer gets the array in the letters that it reads, translated off the clock."""
    boards, rows, cols, colors = (
        np.array(part).repeat(1000, axis=0) for part in zip(*queries, strict=True)
    )
    boards = boards.astype("S1")
    theirs = np.select([boards == b"B", boards == b"W"], [b"X", b"O"], b"-")
    turns = {"B": rust_reversi.Turn.BLACK, "W": rust_reversi.Turn.WHITE}

    def loop() -> list[bool]:
        board, answers = rust_reversi.Board(), []
        for cells, square, color in zip(
            theirs, (rows * 8 + cols).tolist(), colors.tolist(), strict=True
        ):
            board.set_board_str(cells.tobytes().decode(), turns[color])
            answers.append(board.is_legal_move(square))
        return answers

    return race(lambda: doska.othello.is_legal_batch(boards, rows, cols, colors), loop, 3)


def throws(boards: list[list[list[int]]]) -> list[float]:
    times = race(
        lambda: list(map(doska.snakes.fewest_throws, boards)),
        lambda: list(map(plain_queue, boards)),
        30,
    )
    return [seconds / len(boards) for seconds in times]


def main() -> None:
    rng = random.Random(0)
    queries = played_queries(rng, 1000)
    boards = [snakes_board(rng) for _ in range(200)]
    print(json.dumps([one_check(queries), batch(queries), throws(boards)]))


if __name__ == "__main__":
    main()

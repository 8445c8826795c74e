import random
from collections import deque

import numpy as np
import pytest

from doska import snakes

LADDER = [[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]]
TRAPPED = [[1, -1, -1], [1, 1, 1], [-1, 1, 1]]


def plain_queue(board):
    cells = [cell for i, row in enumerate(board[::-1]) for cell in row[:: -1 if i % 2 else 1]]
    throws, queue = {1: 0}, deque([1])
    while queue:
        square = queue.popleft()
        for lands in range(square + 1, min(square + 6, len(cells)) + 1):
            ends = lands if cells[lands - 1] == -1 else cells[lands - 1]
            if ends not in throws:
                throws[ends] = throws[square] + 1
                queue.append(ends)
    return throws.get(len(cells), -1)


def test_every_form_of_a_board_agrees_with_a_plain_queue():
    rng = random.Random(1)
    for _ in range(200):
        n, density = rng.randint(2, 20), rng.random()
        board = [
            [rng.randint(1, n * n) if rng.random() < density else -1 for _ in range(n)]
            for _ in range(n)
        ]
        board[-1][0] = board[0][0 if n % 2 == 0 else -1] = -1
        array = np.array(board)
        forms = [
            board,
            tuple(map(tuple, board)),
            f"board = {board}",
            array,
            list(array),
            np.asfortranarray(array, ">i2"),
            array.astype(object),
            snakes.Board(board),
        ]
        assert {snakes.fewest_throws(form) for form in forms} == {plain_queue(board)}


def test_a_solution_holds_its_evidence():
    assert snakes.solve(LADDER).route == [(1, 2, 9)]
    trapped = snakes.solve(TRAPPED)
    assert (trapped.throws, trapped.route, trapped.reachable) == (-1, None, [range(1, 2)])


def test_jump_lists_dice_and_starts():
    board = snakes.Board.from_jumps({2: 10**18 - 7}, squares=10**18)
    assert snakes.fewest_throws(board) == 3
    assert snakes.fewest_throws(board, die=7) == 2
    assert snakes.fewest_throws(board, start=10**18 - 1) == 1
    assert snakes.Board.from_jumps([[1, 38]], start=0).jumps == [(1, 38)]


def test_a_route_too_long_to_list_is_refused():
    with pytest.raises(ValueError, match="limit"):
        snakes.solve(snakes.Board.from_jumps([], squares=10**18))


@pytest.mark.parametrize(
    ("board", "error", "words"),
    [
        ([], ValueError, "no squares|at least"),
        ([[-1, -1], [-1]], ValueError, r"board\[1\] has 1 cells"),
        ([[-1, 7], [-1, -1]], ValueError, "7"),
        ([[-1, 10**30], [-1, -1]], ValueError, r"board\[0\]\[1\]"),
        ([[-1, "3"], [-1, -1]], TypeError, r"board\[0\]\[1\] must be an integer"),
        ([[-1, -1], None], TypeError, r"board\[1\] must be a list"),
        (np.full((2, 2), 2.5), TypeError, "must be an integer"),
        (np.full((2, 3), -1), ValueError, "shape"),
        (np.broadcast_to(-1, (10**6, 10**6)), ValueError, "limit"),
        ("[[-1, -1], [-1]]", ValueError, "line 1"),
        (None, TypeError, "must be a list"),
    ],
    ids=lambda value: type(value).__name__,
)
def test_bad_boards_are_named(board, error, words):
    with pytest.raises(error, match=words):
        snakes.fewest_throws(board)


@pytest.mark.parametrize("die", [0, -1, 10**30])
def test_a_bad_die_is_a_value_error(die):
    with pytest.raises(ValueError):
        snakes.fewest_throws(LADDER, die=die)

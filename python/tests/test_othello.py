import itertools
import pickle
import random

import numpy as np
import pytest

from doska import othello

START = othello.Board.initial()


def plain_walk(board, row, col, color):
    for down, right in itertools.product((-1, 0, 1), repeat=2):
        ray = [(row + step * down, col + step * right) for step in range(1, 8)]
        line = "".join(board[r][c] for r, c in ray if 0 <= r < 8 and 0 <= c < 8)
        rest = line.lstrip("W" if color == "B" else "B")
        if board[row][col] == "." and rest != line and rest.startswith(color):
            return True
    return False


def queries(count):
    rng = random.Random(2)
    for _ in range(count):
        board = [rng.choices(".BW", k=8) for _ in range(8)]
        yield board, rng.randrange(8), rng.randrange(8), rng.choice("BW")


def as_numbers(boards, dtype):
    return (np.array(boards) == "B").astype(dtype) - (np.array(boards) == "W")


def test_every_form_of_a_board_agrees_with_a_plain_walk():
    for board, *move in queries(500):
        rows = ["".join(row) for row in board]
        forms = [board, rows, "\n".join(rows), np.array(board), np.array(board, "S1")]
        forms += [as_numbers(board, np.int8), [row.lower() for row in rows], othello.Board(board)]
        assert {othello.is_legal(form, *move) for form in forms} == {plain_walk(board, *move)}


def test_every_form_of_a_batch_agrees_with_single_calls(monkeypatch):
    monkeypatch.setattr("doska._batch.CHUNK", 300)
    boards, *moves = zip(*queries(1000), strict=True)
    expected = list(map(othello.is_legal, boards, *moves))
    letters = np.array(boards)
    forms = [boards, letters.astype("S1"), letters.reshape(-1, 64), np.asfortranarray(letters)]
    forms += [as_numbers(boards, dtype) for dtype in ("i1", "i2", "i4", "i8")]
    forms += [[["".join(row) for row in board] for board in boards], letters.astype(">U1")]
    for form in forms:
        assert othello.is_legal_batch(form, *moves).tolist() == expected


def test_an_empty_batch_has_no_answers():
    assert othello.is_legal_batch([], [], [], []).shape == (0,)
    assert othello.is_legal_batch(np.zeros((0, 8, 8), np.int8), 0, 0, "B").shape == (0,)


def test_a_batch_names_its_bad_value():
    boards = np.zeros((20_000, 8, 8), np.int8)
    with pytest.raises(ValueError, match=r"rows\[0\] is 8"):
        othello.is_legal_batch(boards, 8, 0, "B")
    with pytest.raises(ValueError, match=r"colors\[0\] is 'Q'"):
        othello.is_legal_batch(boards, 0, 0, "Q")
    with pytest.raises(ValueError, match="shape"):
        othello.is_legal_batch(boards[:, :7], 0, 0, "B")
    boards[19_000, 2, 5] = 2
    with pytest.raises(ValueError, match=r"boards\[19000\]\[2\]\[5\]"):
        othello.is_legal_batch(boards, 0, 0, "B")


def test_playing_leaves_the_old_board_alone():
    after = othello.play(START, 2, 3, "B")
    assert (after.discs("B"), after.discs("W"), START.discs("B")) == (4, 1, 2)
    assert othello.legal_moves(after, "W") == [(2, 2), (2, 4), (4, 2)]
    assert pickle.loads(pickle.dumps(after)) == after
    with pytest.raises(ValueError, match="flips no disc"):
        othello.play(START, 0, 0, "B")


def test_an_explanation_is_true_for_a_legal_move():
    assert othello.explain(START, 2, 3, "B")
    assert not othello.explain(START, 2, 3, "W")


def test_replay_goes_on_after_an_illegal_move(tmp_path):
    path = tmp_path / "games.txt"
    path.write_text("f5d6a1\nf5d6c3\n", encoding="utf-16")
    bad, good = othello.replay_file(path)
    assert not bad.legal and "a1" in bad.fault and bad.moves == [(4, 5), (5, 3)]
    assert (good.number, good.legal, good.black, good.white) == (2, True, 5, 2)
    with pytest.raises(FileNotFoundError):
        othello.replay_file(tmp_path / "missing")


def test_an_unreadable_record_is_raised_or_handed_over():
    with pytest.raises(ValueError):
        list(othello.replay("not a game at all"))
    errors = []
    assert list(othello.replay(b"", on_error=errors.append)) == [] and len(errors) == 1


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((START, 8, 0, "B"), ValueError, "off the board"),
        ((START, -1, 0, "B"), ValueError, "off the board"),
        ((START, 10**30, 0, "B"), ValueError, "out of range"),
        ((START, "2", 3, "B"), TypeError, "integer"),
        ((START, 2, 3, "."), ValueError, "color"),
        ((START, 2, 3, None), TypeError, "color"),
        (([["."] * 8] * 7, 2, 3, "B"), ValueError, "7 rows"),
        (([["."] * 9] * 8, 2, 3, "B"), ValueError, r"board\[0\] has 9 cells"),
        (([["."] * 7 + ["?"]] * 8, 2, 3, "B"), ValueError, r"board\[0\]\[7\]"),
        (([[None] * 8] * 8, 2, 3, "B"), TypeError, r"board\[0\]\[0\]"),
    ],
)
def test_bad_input_is_named(arguments, error, words):
    with pytest.raises(error, match=words):
        othello.is_legal(*arguments)


def test_a_board_from_ggs_starts_with_its_side():
    board = "8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *"
    assert othello.Board(f"[{board}]") == START
    assert [(game.legal, len(game.moves)) for game in othello.replay(f"{board} F5D6C3")] == [
        (True, 3)
    ]

import json

import numpy as np
import pytest

from doska import knight

RING = ["K..", ".X.", "..."]


def is_tour(path, squares):
    steps = {tuple(sorted(np.abs(step))) for step in np.diff(path, axis=0)}
    return len(set(path)) == len(path) == squares and steps <= {(1, 2)}


def test_path_grid_and_array_are_one_tour():
    result = knight.tour(7, 9, (2, 4))
    assert result and result.status == "tour" and result.reason is None
    assert result.path[0] == (2, 4) and is_tour(result.path, 63)
    grid = np.asarray(result)
    assert grid.tolist() == result.grid
    assert [grid[square] for square in result.path] == list(range(1, 64))


def test_a_closed_tour_ends_beside_its_start():
    path = knight.tour(6, 6, "a1", closed=True).path
    assert path[0] == (5, 0) and path[-1] in [(3, 1), (4, 2)]


def test_the_array_is_shared_and_cannot_be_spoiled():
    result = knight.tour(100, 100)
    grid = np.asarray(result)
    assert np.shares_memory(grid, np.asarray(result)) and not grid.flags.writeable
    assert np.array(result).flags.writeable
    assert np.asarray(result, dtype=float)[0, 0] == 1.0


def test_a_huge_tour_answers_questions_but_is_not_listed():
    result = knight.tour(10**9, 10**9)
    assert result.number(result.square(10**17)) == 10**17
    assert result._repr_svg_() is None
    for whole in (lambda: result.path, lambda: np.asarray(result), result.to_json):
        with pytest.raises(ValueError, match="limited"):
            whole()


def test_no_tour_is_false_and_has_a_proof():
    for result in (knight.tour(5, 5, (0, 1)), knight.tour_with_walls(["K..", "X..", "..."])):
        assert not result and result.status == "none" and result.path is None
        assert str(result.reason) == result.reason["message"] and result.reason.kind
        assert result.check()
        with pytest.raises(ValueError, match="no tour"):
            np.asarray(result)


def test_undecided_has_no_truth():
    result = knight.tour_with_walls(["K...", "....", "....", "...."], method="warnsdorff")
    assert result.status == "undecided"
    with pytest.raises(TimeoutError):
        bool(result)


def test_every_form_of_a_board_with_walls():
    cells = [list(row) for row in RING]
    for lines in (RING, "3 3\n" + "\n".join(RING), cells, np.array(cells), np.array(RING)):
        result = knight.tour_with_walls(lines)
        assert is_tour(result.path, 8) and np.asarray(result)[1, 1] == 0


def test_check_takes_every_form_of_an_answer():
    result = knight.tour_with_walls(RING)
    forms = [result, result.path, result.grid, np.asarray(result), np.array(result.path)]
    for answer in [*forms, str(result), json.loads(result.to_json())]:
        assert knight.check(RING, answer), answer
        assert not knight.check([".K.", ".X.", "..."], answer), answer


def test_reasons_come_in_russian():
    assert "клет" in knight.tour(5, 5, (0, 1), lang="ru").reason.message


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: knight.tour(0, 5), ValueError),
        (lambda: knight.tour(-1, 5), ValueError),
        (lambda: knight.tour(10**30, 5), ValueError),
        (lambda: knight.tour(5, 5, (5, 0)), ValueError),
        (lambda: knight.tour(5, 5, (-1, 0)), ValueError),
        (lambda: knight.tour(5, 5, (1, 2, 3)), ValueError),
        (lambda: knight.tour(5.0, 5), TypeError),
        (lambda: knight.tour(5, 5, None), TypeError),
        (lambda: knight.tour(5, 5, lang="de"), ValueError),
        (lambda: knight.tour(5, 5).square(26), ValueError),
        (lambda: knight.tour_with_walls([]), ValueError),
        (lambda: knight.tour_with_walls(["...", "..."]), ValueError),
        (lambda: knight.tour_with_walls(["K..", ".."]), ValueError),
        (lambda: knight.tour_with_walls(["abc", "K..", "..."]), ValueError),
        (lambda: knight.tour_with_walls(["K..", "", "..."]), ValueError),
        (lambda: knight.tour_with_walls([[1, 2]]), TypeError),
        (lambda: knight.tour_with_walls(RING, time_limit=-1), ValueError),
        (lambda: knight.tour_with_walls(RING, seed=-1), ValueError),
        (lambda: knight.check(RING, None), TypeError),
    ],
)
def test_bad_input(call, error):
    with pytest.raises(error):
        call()


def test_a_bad_board_is_refused_in_the_language_asked_for():
    with pytest.raises(ValueError, match="вторая буква K"):
        knight.tour_with_walls(["K.", ".K"], lang="ru")
    with pytest.raises(ValueError, match="lang must be 'en' or 'ru'"):
        knight.check(RING, [(0, 0)], lang="de")


def test_a_grid_from_0_that_starts_elsewhere_names_its_first_square():
    grid = np.asarray(knight.tour(5, 5, (2, 2))) - 1
    assert knight.check(["K...."] + ["....."] * 4, grid).square == (2, 2)

"""The package as a whole: its command, its docs, Jupyter and Ctrl-C."""

import doctest
import importlib
import signal
import subprocess
import sys
import threading
from pathlib import Path
from xml.etree import ElementTree

import pytest

from doska import knight, othello, snakes

ROOT = Path(__file__).parents[2]
COMMAND = Path(sys.executable).with_name("doska")


def test_the_command_answers_and_keeps_its_exit_codes():
    def solve(text):
        ran = subprocess.run([COMMAND, "snakes", "solve"], input=text, capture_output=True)
        return ran.returncode, ran.stdout

    assert solve(b"[[-1, -1], [-1, 3]]") == (0, b"1\n")
    assert solve(b"[[-1, -1], [-1]]") == (2, b"")


def test_nothing_but_arrays_needs_numpy():
    script = (
        "import sys; sys.modules['numpy'] = None; import doska;"
        "print(doska.knight.tour(5, 5).grid[0][0], doska.snakes.fewest_throws(((-1, -1),) * 2))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]) == b"1 1\n"


@pytest.mark.parametrize("name", ["", ".snakes", ".knight", ".othello"])
def test_public_names_have_docstrings_whose_examples_hold(name):
    module = importlib.import_module(f"doska{name}")
    runner = doctest.DocTestRunner()
    for item in [module, *(getattr(module, name) for name in module.__all__ if name[0] != "_")]:
        assert item.__doc__, item
        scope = {**vars(importlib.import_module(item.__name__) if name == "" else module)}
        runner.run(doctest.DocTestParser().get_doctest(item.__doc__, scope, name, None, 0))
    assert runner.failures == 0 < runner.tries


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_examples_in_the_docs_hold(page):
    blocks = (ROOT / page).read_text(encoding="utf-8").split("```pycon\n")[1:]
    source = "\n".join(block.split("```")[0] for block in blocks)
    results = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(source, {}, page, page, 0)
    )
    assert results.failed == 0 < results.attempted


def test_results_draw_themselves():
    board = [[-1, -1], [-1, 3]]
    start = othello.Board.initial()
    results = [snakes.Board(board), snakes.solve(board), knight.tour(5, 5), knight.tour(4, 4)]
    results += [start, othello.explain(start, 2, 3, "B"), next(othello.replay("f5"))]
    for result in results:
        assert ElementTree.fromstring(result._repr_svg_()).tag.endswith("}svg")


ENDLESS_WALK = ["K" + "." * 1999] + ["." * 2000] * 1999


@pytest.mark.parametrize(
    "endless",
    [
        lambda: othello.perft(20, threads=1),
        lambda: knight.tour_with_walls(
            ENDLESS_WALK, closed=True, method="warnsdorff", time_limit=None
        ),
    ],
)
def test_long_work_lets_threads_run_and_stops_on_ctrl_c(endless):
    # A shell starts its background jobs with Ctrl-C ignored.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # The timer can fire only if the work has released the GIL.
    threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        endless()

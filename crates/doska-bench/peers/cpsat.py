"""Decide a board with OR-Tools CP-SAT on one worker. Print its verdict and its CPU seconds.

usage: cpsat.py BOARD CAP_SECONDS

The better of linearization levels 0 and 1 counts. Building the model is not timed, and a run that
reaches the cap counts as the cap.
"""

import sys
import time
from pathlib import Path

from ortools.sat.python import cp_model

MOVES = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def open_tour_model(rows: list[str]) -> cp_model.CpModel:
    """A circuit through the free squares and one extra node, which leads to the start."""
    free = [(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell != "#"]
    node = {square: number for number, square in enumerate(free)}
    start = next(node[r, c] for r, c in free if rows[r][c] == "K")
    finish = len(free)
    end_colour = (sum(free[start]) + len(free) + 1) % 2

    pairs = [(finish, start)]
    for (r, c), number in node.items():
        targets = (node.get((r + down, c + right)) for down, right in MOVES)
        pairs += [(number, target) for target in targets if target is not None and target != start]
        if (r + c) % 2 == end_colour and number != start:
            pairs.append((number, finish))
    model = cp_model.CpModel()
    model.add_circuit([(tail, head, model.new_bool_var("")) for tail, head in pairs])
    return model


def main() -> None:
    model = open_tour_model(Path(sys.argv[1]).read_text().split())
    verdict, best = "undecided", float(sys.argv[2])
    for level in (0, 1):
        solver = cp_model.CpSolver()
        solver.parameters.num_workers = 1
        solver.parameters.linearization_level = level
        # The second level matters only if it beats the first.
        solver.parameters.max_time_in_seconds = best
        began = time.process_time()
        status = solver.solve(model)
        seconds = time.process_time() - began
        if status in (cp_model.OPTIMAL, cp_model.FEASIBLE, cp_model.INFEASIBLE):
            verdict = "none" if status == cp_model.INFEASIBLE else "tour"
            best = min(best, seconds)
    print(verdict, best)


if __name__ == "__main__":
    main()

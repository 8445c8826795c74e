#!/usr/bin/env python3
"""Counts the mechanical changes to the built-in problems' right solutions that survive Submit.

usage: scripts/mutants.py DOSKA [PROBLEM...]

A mutant differs if it disagrees with the reference on some input from a pool that Submit does not
use. One that fails a sample fails Submit for certain; every other one that differs is submitted.
Exit code 1 means that one survived, or that a wrong answer was shown on too large an input.
"""

import ast
import copy
import json
import os
import re
import runpy
import signal
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from typing import Any

PROBLEMS = Path(__file__).resolve().parent.parent / "crates/doska-judge/problems"
MOST_CELLS_SHOWN = 36
SEEDS = 1001, 1002

Arguments = dict[str, Any]


def both_ways(*pairs: tuple[Any, Any]) -> dict[Any, list[Any]]:
    swaps: dict[Any, list[Any]] = {}
    for first, second in pairs:
        swaps.setdefault(first, []).append(second)
        swaps.setdefault(second, []).append(first)
    return swaps


KINDS = both_ways(
    *[(ast.Lt, ast.LtE), (ast.Gt, ast.GtE), (ast.Lt, ast.Gt), (ast.LtE, ast.GtE)],
    *[(ast.Eq, ast.NotEq), (ast.Eq, ast.LtE), (ast.Eq, ast.GtE), (ast.In, ast.NotIn)],
    *[(ast.Add, ast.Sub), (ast.Add, ast.Mult), (ast.BitAnd, ast.BitOr), (ast.And, ast.Or)],
    (ast.Break, ast.Continue),
)
NAMES = both_ways(
    *[("rows", "cols"), ("row", "col"), ("r", "c"), ("nr", "nc"), ("dr", "dc")],
    *[("top", "bottom"), ("left", "right"), ("min", "max"), ("any", "all")],
)


def changes(node: ast.AST) -> Iterator[ast.AST]:
    """What may stand in the place of one node."""
    yield from (kind() for kind in KINDS.get(type(node), []))
    match node:
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value)):
            yield from (ast.Constant(value + step) for step in (-1, 1))
        case ast.Name(name, ast.Load()):
            yield from (ast.Name(other, ast.Load()) for other in NAMES.get(name, []))
            if name in ("rows", "cols"):
                yield ast.BinOp(node, ast.Sub(), ast.Constant(1))
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.BoolOp(op, values):
            for at in range(len(values)):
                rest = values[:at] + values[at + 1 :]
                yield ast.BoolOp(op, rest) if len(rest) > 1 else rest[0]
        case ast.Compare(left, [first, second], [middle, right]):
            yield ast.Compare(left, [first], [middle])
            yield ast.Compare(middle, [second], [right])
        case ast.Tuple(items, ast.Load()) | ast.List(items, ast.Load()):
            for at in range(len(items)):
                yield type(node)(items[:at] + items[at + 1 :], ast.Load())
        case ast.Assign() | ast.AugAssign() | ast.Expr(ast.Call()) | ast.If() | ast.Continue():
            yield ast.Pass()


def variants(node: ast.AST) -> Iterator[ast.AST]:
    """The tree with one change in it, for every change."""
    yield from changes(node)
    for field, value in ast.iter_fields(node):
        if field in ("annotation", "returns"):
            continue
        children = value if isinstance(value, list) else [value]
        for at, child in enumerate(children):
            for other in variants(child) if isinstance(child, ast.AST) else ():
                changed = copy.copy(node)
                replaced = [*children[:at], other, *children[at + 1 :]]
                setattr(changed, field, replaced if isinstance(value, list) else other)
                yield changed


def grid_of(arguments: Arguments) -> list[list[Any]]:
    return [list(row) for row in next(iter(arguments.values()))]


def cells(arguments: Arguments) -> int:
    return sum(map(len, next(iter(arguments.values()))))


def named_values(text: str) -> Arguments:
    pairs = re.split(r"(?:^|[\s,]+)([A-Za-z]+) ?= ?", text.strip())[1:]
    arguments = dict(zip(pairs[::2], map(ast.literal_eval, pairs[1::2]), strict=True))
    return {**arguments, pairs[0]: grid_of(arguments)}


def pool(folder: Path) -> list[Arguments]:
    """The problem's own inputs under other seeds, and as many with their cells drawn anew."""
    rules = runpy.run_path(str(folder / "rules.py"))
    inputs = [it for seed in SEEDS for it in rules["generate"](Random(seed))]
    may_crop, random = len(set(map(cells, inputs))) > 1, Random(0)
    for arguments in [it for it in inputs if cells(it) < 1000]:
        grid = grid_of(arguments)
        rows, cols = (random.randint(1, n) if may_crop else n for n in (len(grid), len(grid[0])))
        values = [cell for row in grid for cell in row]
        redrawn = [random.choices(values, k=cols) for _ in range(rows)]
        inputs.append({**arguments, next(iter(arguments)): redrawn})

    def is_valid(arguments: Arguments) -> bool:
        try:
            return "valid" not in rules or bool(rules["valid"](**arguments))
        except IndexError:
            return False

    distinct = {repr(it): it for it in inputs if is_valid(it)}
    return sorted(distinct.values(), key=lambda it: cells(it) > 1000)


def out_of_time(*_: object) -> None:
    raise TimeoutError


def solver(folder: Path, source: str) -> Callable[[Arguments], object]:
    """Gives the answer in a form that can be compared, or the kind of the failure."""
    settings = dict(re.findall(r"(?m)^(\w+): (\w+)$", (folder / "doska.yaml").read_text()))
    code, space = compile(source, "mutant", "exec"), dict[str, Any]()

    def answer(own: Arguments) -> object:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0.1 if cells(own) < 100 else 3)
        try:
            if not space:
                exec(code, space)
            result = getattr(space["Solution"](), settings["function"])(*own.values())
            result = own[settings["changes"]] if "changes" in settings else result
            return sorted(map(list, result)) if "any_order" in settings else result
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)

    def solve(arguments: Arguments) -> object:
        try:
            own = {name: copy.copy(value) for name, value in arguments.items()}
            return answer({**own, next(iter(own)): grid_of(own)})
        except Exception as error:
            return type(error)

    return solve


def submit(doska: str, problem: str, source: str, home: Path) -> Any:
    (home / "mutant.py").write_text(source)
    command = [doska, "submit", problem, str(home / "mutant.py"), "--json"]
    environment = {**os.environ, "DOSKA_HOME": str(home)}
    return json.loads(subprocess.run(command, env=environment, stdout=subprocess.PIPE).stdout)


def measure(doska: str, folder: Path, home: Path) -> Counter[str]:
    accepted = folder / "submissions/accepted"
    reference = solver(folder, (accepted / "reference.py").read_text())
    samples = [named_values(it.read_text()) for it in sorted(folder.glob("data/sample/*.in"))]
    on_samples, on_pool = ([(it, reference(it)) for it in some] for some in (samples, pool(folder)))
    counts = Counter[str]()
    for file in sorted(it for it in accepted.glob("*.py") if it.stem != "brute_force"):
        tree = ast.parse(file.read_text())
        for source in sorted(set(map(ast.unparse, variants(tree))) - {ast.unparse(tree)}):
            solve = solver(folder, source)
            counts["mutants"] += 1
            if any(solve(arguments) != right for arguments, right in on_samples):
                counts["differ"] += 1
            elif any(solve(arguments) != right for arguments, right in on_pool):
                report = submit(doska, str(folder), source, home)
                shown = (report.get("smallest") or {}).get("input")
                is_large = report["verdict"] == "WA" and (
                    not shown or cells(named_values(shown)) > MOST_CELLS_SHOWN
                )
                survives = report["verdict"] == "AC"
                counts.update(differ=1, submitted=1, survive=survives, too_large=is_large)
                if survives or is_large:
                    print(f"# {file}: {report['verdict']}\n{source}\n", file=sys.stderr)
    return counts


def main(doska: str, *problems: str) -> int:
    sys.setrecursionlimit(200_000)
    signal.signal(signal.SIGVTALRM, out_of_time)
    own = sorted(rules.parent.name for rules in PROBLEMS.glob("*/rules.py"))
    columns, total = ["mutants", "differ", "submitted", "survive", "too_large"], Counter[str]()
    print("problem", *columns, sep="\t")
    with tempfile.TemporaryDirectory() as home:
        for problem in problems or own:
            counts = measure(doska, PROBLEMS / problem, Path(home))
            print(problem, *(counts[it] for it in columns), sep="\t", flush=True)
            total += counts
    print("all", *(total[it] for it in columns), sep="\t")
    return int(total["survive"] + total["too_large"] > 0)


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]) if len(sys.argv) > 1 else __doc__)

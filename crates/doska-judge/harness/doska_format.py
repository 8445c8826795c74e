"""A function problem as programs, for judges that call no functions.

It reads and writes what `src/signature/program_text.rs` does.
"""

from __future__ import annotations

import json
import sys
import threading
from typing import Any, Callable

ACCEPTED, REJECTED = 42, 43
READERS: dict[str, Callable[[str], Any]] = {
    "int": int,
    "long": int,
    "double": float,
    "bool": lambda word: {"true": True, "false": False}[word.lower()],
    "char": str,
    "string": str,
}


def line_of(value: Any, scalar: str) -> str:
    if isinstance(value, str) or not hasattr(value, "__iter__"):
        return str(value)
    return ("" if scalar == "char" else " ").join(map(str, value))


def lines_of(value: Any, kind: dict[str, Any]) -> list[str]:
    is_nested = kind["depth"] + (kind["scalar"] == "string") >= 2 and value is not None
    return [line_of(it, kind["scalar"]) for it in (value if is_nested else [value])]


def leaves(value: Any) -> list[Any]:
    if isinstance(value, list):
        return [leaf for item in value for leaf in leaves(item)]
    return list(value) if isinstance(value, str) else [value]


def keeps_to(param: dict[str, Any], value: Any) -> bool:
    level = [value]
    for size in param["sizes"]:
        if size and not all(size[0] <= len(it) <= size[1] for it in level):
            return False
        level = [item for it in level for item in it]
    if param["is_grid"] and value:
        rows, cols = len(value), len(value[0])
        if any(len(row) != cols for row in value) or rows * cols > (param["cells"] or rows * cols):
            return False
    for kind, bounds in (param["values"] or {}).items():
        if kind == "letters":
            return set(leaves(value)) <= set(bounds)
        return all(bounds[0] <= it <= bounds[1] for it in leaves(value))
    return True


class Format:
    def __init__(self, setting: str) -> None:
        self.setting = json.loads(setting)
        self.signature = self.setting["signature"]
        self.params = self.signature["params"]

    def read_input(self, text: str) -> dict[str, Any]:
        lines = iter(text.split("\n"))
        waiting: list[str] = []

        def word() -> str:
            while not waiting:
                waiting.extend(reversed(next(lines).split()))
            return waiting.pop()

        def row(scalar: str, length: int, by_lines: bool) -> list[Any]:
            if scalar == "char" and length:
                return list(next(lines) if by_lines else word())
            if by_lines and scalar == "char":
                next(lines)
            return [next(lines) if by_lines else READERS[scalar](word()) for _ in range(length)]

        named = {}
        for param, (stated, by_lines) in zip(self.params, self.setting["layouts"]):
            scalar, depth = param["kind"]["scalar"], param["kind"]["depth"]
            sizes = [int(word()) for _ in range(stated)] or [it[0] for it in param["sizes"] if it]
            rows, cols = (sizes * 2 or [0, 0])[:2]
            if depth == 0:
                value = row(scalar, 1, by_lines)[0]
            elif depth == 1:
                value = row(scalar, rows, by_lines)
            else:
                value = [row(scalar, cols, by_lines) for _ in range(rows)]
            named[param["name"]] = value
        return named

    def write_input(self, named: dict[str, Any]) -> str:
        lines = []
        for param, (stated, _) in zip(self.params, self.setting["layouts"]):
            value = named[param["name"]]
            if stated:
                sizes = [len(value), len(value[0]) if value and stated == 2 else 0]
                lines.append(line_of(sizes[:stated], "int"))
            lines += lines_of(value, param["kind"])
        return "".join(line + "\n" for line in lines)

    def read_answer(self, text: str) -> Any:
        scalar, depth = self.signature["answer"]["scalar"], self.signature["answer"]["depth"]
        lines = [line.rstrip() for line in text.split("\n") if line.strip()]
        if scalar in ("char", "string") and (scalar, depth) != ("string", 2):
            rows = [list(it) for it in lines] if scalar == "char" and depth else lines
            return rows if depth == 1 + (scalar == "char") else (rows or [""])[0]
        grid = [[READERS[scalar](word) for word in line.split()] for line in lines]
        words = [word for row in grid for word in row]
        return grid if depth == 2 else words if depth == 1 or len(words) != 1 else words[0]

    def hook(self, name: str, named: dict[str, Any]) -> bool | None:
        rules: dict[str, Any] = {"__name__": "builtins"}
        exec(self.setting["rules"] or "", rules)
        if name not in rules:
            return None
        code = rules[name].__code__
        wanted = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount]
        takes_any = code.co_flags & 0x08
        return bool(rules[name](**{k: v for k, v in named.items() if takes_any or k in wanted}))

    def validate_input(self) -> None:
        try:
            text = sys.stdin.buffer.read().decode()
            named = self.read_input(text)
            written = self.write_input(named)
            is_exact = text.endswith("\n") and text.replace("\n", " ") == written.replace("\n", " ")
            is_valid = is_exact and all(keeps_to(it, named[it["name"]]) for it in self.params)
        except (ValueError, LookupError, StopIteration, RuntimeError, MemoryError):
            is_valid = False
        sys.exit(ACCEPTED if is_valid and self.hook("valid", named) is not False else REJECTED)

    def is_same(self, expected: Any, given: Any) -> bool:
        if isinstance(expected, list) and isinstance(given, list):
            return len(expected) == len(given) and all(map(self.is_same, expected, given))
        if isinstance(expected, float) and isinstance(given, float):
            return bool(abs(expected - given) <= self.setting["tolerance"] * max(abs(expected), 1))
        return bool(expected == given)

    def validate_output(self) -> None:
        with open(sys.argv[1], encoding="utf-8") as a, open(sys.argv[2], encoding="utf-8") as b:
            named, expected = self.read_input(a.read()), self.read_answer(b.read())
        order: Callable[[Any], Any] = sorted if self.signature["any_order"] else lambda it: it
        try:
            answer = self.read_answer(sys.stdin.buffer.read().decode())
            is_right = self.is_same(order(expected), order(answer)) or (
                type(answer) is type(expected)
                and self.hook("check", {"answer": answer, "expected": expected, **named})
            )
        except (ValueError, LookupError):
            is_right = False
        sys.exit(ACCEPTED if is_right else REJECTED)

    def run(self, names: dict[str, Any]) -> None:
        """Calls the solution whose globals are `names`, with room for deep recursion."""
        arguments = list(self.read_input(sys.stdin.read()).values())
        owner = names["Solution"]() if "Solution" in names else None
        found = (
            getattr(owner, it, None) or names.get(it)
            for it in (self.signature["function"], "solve")
        )
        function = next(filter(None, found))
        output, sys.stdout = sys.stdout, sys.stderr
        answers: list[list[str]] = []

        def call() -> None:
            result, changed = function(*arguments), self.signature["changes"]
            answers.append(
                lines_of(
                    result if changed is None else arguments[changed], self.signature["answer"]
                )
            )

        sys.setrecursionlimit(1_000_000)
        threading.stack_size(64 << 20)
        thread = threading.Thread(target=call)
        thread.start()
        thread.join()
        print(*answers[0], sep="\n", file=output)

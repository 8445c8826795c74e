"""Run in the browser. It only executes: the server checks the answers."""

from __future__ import annotations

import ast
import io
import json
import sys
import time
from typing import Any

from doska_solution import QUICK_MODULES, SLOW_MODULES, Solution, answer_of

# The modules that work alike here and on the server. A solution that imports another runs there.
PORTABLE_MODULES = {*QUICK_MODULES, *SLOW_MODULES, "__future__", "array", "dataclasses", "enum"}
# So does one that uses the system's streams, or what only a recent Python has.
SERVER_NAMES = {
    *("open", "fileno", "__stdin__", "__stdout__", "__import__", "platform", "version_info"),
    *("batched", "pairwise", "bit_count", "sumprod", "cbrt", "exp2", "fma", "Self"),
    *("heappush_max", "heappop_max", "heapify_max", "heapreplace_max", "heappushpop_max"),
    *("SortedList", "SortedDict", "SortedSet", "sortedcontainers", "datetime", "time"),
    "maxsize",  # of 32 bits here
}
SERVER_ERRORS = (ImportError, OSError, RuntimeError, MemoryError, OverflowError)
MAX_OUTPUT = 1 << 18


class Capture(io.BytesIO):
    """Output that stays readable after the solution closes it."""

    def write(self, data: Any) -> int:
        if self.tell() > MAX_OUTPUT:
            raise OSError("the server is to judge this much output")
        return super().write(data)

    def close(self) -> None:
        pass

    def text(self) -> str:
        return self.getvalue().decode(errors="replace")


def run(job_json: str) -> str:
    """Takes a `browser::Job` and returns a list of `browser::Outcome`, or null for the server."""
    job = json.loads(job_json)
    try:
        solution = Solution(job["source"])
    except (SyntaxError, ValueError):
        # The server's Python may be of another version, and has the last word.
        return "null"
    call = job["call"]
    style = solution.style(call["method"], call["arity"]) if call else "program"
    if style == "either" or needs_server(solution.source):
        return "null"
    solution.prepare()
    function = call if style == "function" else None
    try:
        return json.dumps([run_test(solution, function, test) for test in job["tests"]])
    except SERVER_ERRORS:
        return "null"


def needs_server(source: str) -> bool:
    modules: set[str] = set()
    names: set[str] = set()
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            modules.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            modules.add(node.module or "")
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.Name):
            names.add(node.id)
        elif isinstance(node, ast.Attribute):
            names.add(node.attr)
    return not modules <= PORTABLE_MODULES or not names.isdisjoint(SERVER_NAMES)


def run_test(solution: Solution, call: dict[str, Any] | None, test: dict[str, str]) -> object:
    saved = sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"]
    stdout = Capture()
    stderr = stdout if call else Capture()
    sys.stdin = io.TextIOWrapper(io.BytesIO(b"" if call else test["input"].encode()), "utf-8")
    sys.stdout = io.TextIOWrapper(stdout, "utf-8", write_through=True)
    sys.stderr = io.TextIOWrapper(stderr, "utf-8", write_through=True)
    answer, error, start = "", None, time.perf_counter()
    try:
        if call:
            function = solution.load(call["method"])
            answer = answer_of(function, json.loads(test["arguments"]), call["changes"])
        else:
            exec(solution.code, solution.new_module("__main__"))
    except SERVER_ERRORS:
        raise
    except SystemExit as ending:
        if call or ending.code:
            raise RuntimeError("the server is to judge an early exit") from None
    except Exception as failure:
        error = solution.explain(failure)
    finally:
        getattr(sys.stdout, "flush", bool)()
        sys.stdin, sys.stdout, sys.stderr, sys.modules["__main__"] = saved
    return {
        "function": bool(call),
        "answer": answer if call else stdout.text(),
        "error": error,
        "printed": stderr.text(),
        "milliseconds": round((time.perf_counter() - start) * 1000),
    }

"""Loading and calling a learner's Python.

The judge and the browser both go through this file, so that Run and Submit agree. It
makes no system call, and imports little, since it starts once for every fresh test.
"""

from __future__ import annotations

import builtins
import sys
from types import CodeType, FunctionType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

FILE = "solution.py"
# Before 3.12, calls of functions in C count too.
RECURSION_LIMIT = 300_000 if sys.version_info < (3, 12) else 201_000
_PLAIN_TYPES = {int, bool, str}

# What LeetCode imports unasked. Of two modules with the same name, the earlier wins.
# The slow ones are imported only while some name is still unexplained.
QUICK_MODULES = ("collections", "itertools", "functools", "heapq", "bisect", "math", "operator")
SLOW_MODULES = ("typing", "string", "copy", "random", "sys", "re", "io", "json", "statistics")
# These are asked only for the names that people take from them.
NAMED_IMPORTS = {
    "datetime": ("datetime", "date", "timedelta"),
    "decimal": ("Decimal",),
    "fractions": ("Fraction",),
    "sortedcontainers": ("sortedcontainers", "SortedList", "SortedDict", "SortedSet"),
    "time": ("time",),
}


class Solution:
    """A compiled source file. Creating one raises SyntaxError or ValueError."""

    def __init__(self, source: str) -> None:
        self.source = source
        # Annotations are not evaluated, as from Python 3.14 on, so `list[int] | None` works in all.
        self.code = compile(source, FILE, "exec", annotations.compiler_flag, dont_inherit=True)

    def prepare(self) -> None:
        """Sets the interpreter up. Call it once, before the solution runs."""
        _allow_deep_recursion()
        vars(builtins).update(_implicit_imports(self.source), exit=sys.exit, quit=sys.exit)

    def new_module(self, name: str) -> dict[str, Any]:
        """Empty globals, in a module that `dataclasses` and `pickle` can find."""
        module = sys.modules[name] = ModuleType(name)
        module.__file__ = FILE
        return vars(module)

    def load(self, method: str) -> Callable[..., object]:
        """Runs the file as a module and returns its function."""
        names = self.new_module("solution")
        try:
            exec(self.code, names)
        except SystemExit:
            # Tests at the bottom of a file may end this way, with the function in place.
            if not names.keys() & {"Solution", "solve", method}:
                raise
        for name in (method, "solve"):
            if hasattr(names.get("Solution"), name):
                return lambda *arguments: getattr(names["Solution"](), name)(*arguments)
        for name in ("solve", method):
            if name in names:
                function: Callable[..., object] = names[name]
                return function
        raise NameError("name 'solve' is not defined")

    def explain(self, error: BaseException) -> str:
        """A traceback with the learner's own lines and none of ours."""
        import linecache
        import traceback

        lines = [line + "\n" for line in self.source.split("\n")]
        linecache.cache[FILE] = (len(self.source), None, lines, FILE)
        trace = error.__traceback__
        while trace and trace.tb_frame.f_code.co_filename != FILE:
            trace = trace.tb_next
        places = [line for at, line in traceback.walk_tb(trace) if at.f_code.co_filename == FILE]
        summary = [f"{FILE}:{line}: {type(error).__name__}\n" for line in places[-1:]]
        # Only the innermost calls: there may be a million.
        return "".join(summary + traceback.format_exception(type(error), error, trace, limit=-40))

    def style(self, method: str, arity: int) -> str:
        """Whether this is a `function` or a `program`, or `either` if only trying can tell."""
        if not any(_offers_function(self.code, name, arity) for name in ("solve", method)):
            return "program"
        return "either" if _may_read_input(self.code) else "function"


def answer_of(function: Callable[..., object], arguments: list[object], changes: int | None) -> str:
    """Calls a function, and writes its answer as a literal, whatever type it has."""
    result = function(*arguments)
    return repr(_plain(result if changes is None else arguments[changes], depth=3))


def _plain(value: Any, depth: int) -> Any:
    """Any collection as a list, NumPy's types as built-in ones, and whole floats as integers."""
    if type(value) in _PLAIN_TYPES:
        return value
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, float) and value.is_integer() and abs(value) < 2**63:
        return int(value)
    if depth and hasattr(value, "__iter__") and not isinstance(value, (str, bytes, dict)):
        items = list(value)
        if _PLAIN_TYPES.issuperset(map(type, items)):
            return items
        return [_plain(item, depth - 1) for item in items]
    return value


def _all_code(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _all_code(constant)


def _offers_function(module: CodeType, name: str, arity: int) -> bool:
    """Whether `name` is a global, or a method of `Solution`, that may take `arity` arguments."""
    classes = [code for code in _all_code(module) if code.co_name == "Solution"]
    if any(name in scope.co_names for scope in classes):
        return True
    for code in module.co_consts:
        if isinstance(code, CodeType) and code.co_name == name:
            # A contest program's `solve()` takes nothing and reads its input itself.
            return code.co_argcount > 0 or arity == 0 or not _may_read_input(module)
    return name in module.co_names and not _may_read_input(module)


def _may_read_input(module: CodeType) -> bool:
    readers = {"input", "stdin", "__stdin__", "fileinput", "open", "read", "loadtxt"}
    return any(readers.intersection(code.co_names) for code in _all_code(module))


def _implicit_imports(source: str) -> dict[str, object]:
    import symtable

    module = symtable.symtable(source, FILE, "exec")
    defined = {s.get_name() for s in module.get_symbols() if s.is_local()}
    wanted: set[str] = set()
    scopes = [module]
    for scope in scopes:
        scopes.extend(scope.get_children())
        used = (s for s in scope.get_symbols() if s.is_referenced())
        wanted.update(s.get_name() for s in used if scope is module or s.is_global())
    wanted = {name for name in wanted if name not in vars(builtins) and name[0] != "_"}

    modules = QUICK_MODULES + SLOW_MODULES
    found: dict[str, object] = {name: __import__(name) for name in wanted & set(modules)}
    for module_name, names in NAMED_IMPORTS.items():
        for name in (wanted - defined).intersection(names):
            try:
                imported = __import__(module_name)
            except ImportError:
                break
            found[name] = imported if name == module_name else getattr(imported, name)
    for module_name in modules:
        missing = wanted - found.keys() - {"exit", "quit"}
        if missing - defined or (missing and module_name in QUICK_MODULES):
            imported = __import__(module_name)
            public = getattr(imported, "__all__", None) or dir(imported)
            found.update({name: getattr(imported, name) for name in missing.intersection(public)})
    return found


def _allow_deep_recursion() -> None:
    set_limit = sys.setrecursionlimit
    if not isinstance(set_limit, FunctionType):
        set_limit(RECURSION_LIMIT)
        # A solution that sets its own limit does not mean to lower ours.
        sys.setrecursionlimit = lambda limit: set_limit(max(limit, RECURSION_LIMIT))
    is_capped = (3, 12) <= sys.version_info < (3, 14)
    if sys.platform == "emscripten" or (is_capped and not lift_native_cap()):
        _use_plain_cache()


def lift_native_cap() -> bool:
    """Lets this thread of Python 3.12 or 3.13 recurse through `any`, `min` and their like.

    Those versions count calls through C down from a fixed number, and offer no way to set it. It
    follows `py_recursion_remaining` and `py_recursion_limit` in the thread's state.
    """
    try:
        import ctypes

        state_of_thread = ctypes.pythonapi.PyThreadState_Get
    except (ImportError, AttributeError):
        return False
    state_of_thread.restype = ctypes.POINTER(ctypes.c_int)
    state, limit = state_of_thread(), sys.getrecursionlimit()
    for at in range(1, 20):
        if (
            state[at] == limit
            and limit - 100 < state[at - 1] < limit
            and 0 < state[at + 1] < 20_000
        ):
            state[at + 1] = 1 << 30
            return True
    return False


def _use_plain_cache() -> None:
    """`functools.cache` in C runs into a fixed cap on recursion, or off the browser's stack."""
    import functools
    import importlib

    native = sys.modules.pop("_functools", None)
    sys.modules["_functools"] = None  # type: ignore[assignment]
    del sys.modules["functools"]
    try:
        plain = importlib.import_module("functools")
    finally:
        sys.modules["functools"] = functools
        sys.modules["_functools"] = native  # type: ignore[assignment]
    vars(functools)["_lru_cache_wrapper"] = plain._lru_cache_wrapper

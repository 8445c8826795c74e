"""Calls the hooks of a problem's `rules.py`. `src/exam/rules.rs` is the other side.

It runs once for each request, which is `[hook, calls]` in JSON, and the rules stay loaded between
them. A call is the arguments, and for some hooks an answer and the reference's.
"""

from __future__ import annotations

import json
import signal
import sys
from collections.abc import Callable, Iterable, Iterator
from random import Random, seed
from types import ModuleType
from typing import Any

FILE = "rules.py"
HOOKS = ("valid", "check", "generate", "smaller", "explain", "mistake")
SECONDS = 20
MAX_INPUTS = 5000
MAX_CHARACTERS = 40_000_000
# How often a `generate` that returns one input is called.
DRAWS = 1000


def load(source: str) -> dict[str, Any]:
    if "rules" not in sys.modules:
        seed(0)
        module = sys.modules["rules"] = ModuleType("rules")
        try:
            exec(compile(source, FILE, "exec"), vars(module))
        except BaseException:
            del sys.modules["rules"]
            raise
    return vars(sys.modules["rules"])


def call(hook: Callable[..., Any], named: dict[str, Any]) -> Any:
    """Passes the arguments that the hook names."""
    code = getattr(hook, "__code__", None)
    takes_any = code is None or code.co_flags & 0x08
    wanted = code.co_varnames[: code.co_argcount + code.co_kwonlyargcount] if code else ()
    return hook(**{name: it for name, it in named.items() if takes_any or name in wanted})


def nesting(value: Any) -> int:
    if not isinstance(value, (list, tuple)):
        return 0
    return 1 + max(map(nesting, value[:20]), default=0)


def is_one_input(given: Any, params: dict[str, int]) -> bool:
    if not isinstance(given, (list, tuple)):
        return not isinstance(given, Iterable) or isinstance(given, (dict, str))
    if not given or isinstance(given[0], dict):
        return False
    if len(params) > 1:
        depths = list(params.values())
        fits = len(given) == len(depths) and all(nesting(a) <= b for a, b in zip(given, depths))
        return fits and not all(isinstance(it, tuple) and len(it) == len(depths) for it in given)
    return nesting(given) <= max(params.values())


def named_values(given: Any, params: dict[str, int], current: dict[str, Any]) -> str:
    """An input as a person would type it. A dict may leave out what stays as it is."""
    if not isinstance(given, dict):
        is_bare = len(params) == 1 and nesting(given) <= max(params.values())
        given = dict(zip(params, [given] if is_bare else given))
    values = {**current, **given}
    return ", ".join(f"{name}={json.dumps(it, default=list)}" for name, it in values.items())


def inputs(given: Iterable[Any], params: dict[str, int], current: dict[str, Any]) -> list[str]:
    texts: list[str] = []
    characters = 0
    for one in given:
        texts.append(named_values(one, params, current))
        characters += len(texts[-1])
        if len(texts) == MAX_INPUTS or characters > MAX_CHARACTERS:
            break
    return texts


def generated(hook: Callable[[Random], Any], params: dict[str, int]) -> Iterator[Any]:
    random, count = Random(1), 0
    for _ in range(DRAWS):
        given = hook(random)
        for one in [given] if is_one_input(given, params) else given:
            count += 1
            yield one
        # One that makes many is taken to have made all that it means to.
        if count >= DRAWS or (count > 20 and not is_one_input(given, params)):
            return


def square(place: Any) -> list[int]:
    row, col = (0, place) if isinstance(place, int) else place
    # A square off the board is not drawn.
    return [int(it) if it >= 0 else sys.maxsize for it in (row, col)]


def explanation(given: Any) -> dict[str, Any]:
    given = {"caption": given} if isinstance(given, str) else dict(given or {})
    if unknown := given.keys() - {"marks", "lines", "caption", "captions"}:
        raise ValueError(f"explain gives marks, lines and captions, not {sorted(unknown)}")

    def groups(key: str) -> list[list[list[int]]]:
        items = list(given.get(key) or [])
        is_one = all(isinstance(it, int) for it in items) or all(
            isinstance(it, (list, tuple)) and len(it) == 2 and nesting(it) == 1 for it in items
        )
        return [[square(it) for it in group] for group in ([items] if is_one else items)]

    captions = given.get("captions") or given.get("caption") or []
    captions = [captions] if isinstance(captions, (str, dict)) else captions
    captions = [it if isinstance(it, dict) else {"en": it} for it in captions]
    texts = [{str(code): str(words) for code, words in it.items()} for it in captions]
    return {"marks": groups("marks"), "lines": groups("lines"), "captions": texts}


def result(name: str, hook: Callable[..., Any], params: dict[str, int], request: list[Any]) -> Any:
    named = dict(zip(params, request[0]))
    if name == "generate":
        return inputs(generated(hook, params), params, {})
    if name == "smaller":
        given = call(hook, json.loads(json.dumps(named))) or []
        return inputs([given] if is_one_input(given, params) else given, params, named)
    given = call(hook, {**dict(zip(("answer", "expected"), request[1:])), **named})
    if name == "mistake":
        return str(given) if given else None
    return explanation(given) if name == "explain" else bool(given)


def failure(error: BaseException, hook: object, named: str | None) -> dict[str, Any]:
    line = getattr(getattr(hook, "__code__", None), "co_firstlineno", None)
    words = f"{type(error).__name__}: {error}"
    if isinstance(error, SyntaxError) and error.filename == FILE:
        line, words = error.lineno, f"{type(error).__name__}: {error.msg}"
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE:
            line = trace.tb_lineno
        trace = trace.tb_next
    return {"error": {"line": line, "words": words, "input": named or None}}


def give_up(*_: object) -> None:
    raise TimeoutError(f"still running after {SECONDS} s")


def serve(setting: str) -> None:
    source, params = json.loads(setting)["source"], dict(json.loads(setting)["params"])
    text = sys.stdin.read()
    name, calls = json.loads(text)
    output, sys.stdout = sys.stdout, sys.stderr
    hook = None
    results: list[Any] = []
    try:
        signal.signal(signal.SIGVTALRM, give_up)
        signal.setitimer(signal.ITIMER_VIRTUAL, SECONDS)
    except (OSError, ValueError):
        # The judge's own limit holds all the same. It only cannot name the line.
        pass
    try:
        rules = load(source)
        if name == "hooks":
            results = [it for it in HOOKS if callable(rules.get(it))]
        for request in calls:
            hook = rules[name]
            results.append(result(name, hook, params, request))
        reply = {"results": results}
    except BaseException as error:
        # The hook may have changed its own copy.
        arguments = json.loads(text)[1][len(results)][0] if hook else []
        reply = failure(error, hook, ", ".join(f"{a}={b!r}" for a, b in zip(params, arguments)))
    output.write(json.dumps(reply))
    output.flush()

"""The judge's side of a Python solution. `src/solution/protocol.rs` describes the exchange."""

from __future__ import annotations

import atexit
import faulthandler
import os
import sys

from doska_solution import FILE, Solution, answer_of, lift_native_cap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from threading import ExceptHookArgs

REQUESTS, REPLIES = 3, 4


def requests() -> Iterator[tuple[bytes, bytes]]:
    """The kind and the body of each."""
    with open(REQUESTS, "rb") as channel:
        while header := channel.readline():
            kind, length = header.split()
            yield kind, channel.read(int(length))


def reply(kind: str, text: str | bytes = b"") -> None:
    body = text.encode(errors="backslashreplace") if isinstance(text, str) else text
    message = b"%s %d\n%s" % (kind.encode(), len(body), body)
    while message:
        message = message[os.write(REPLIES, message) :]


def reply_failure(solution: Solution, error: BaseException) -> None:
    if isinstance(error, MemoryError):
        reply("memory")
    else:
        reply("error", solution.explain(error))


def flush_output() -> None:
    for stream in (sys.stdout, sys.__stdout__, sys.stderr):
        if stream is not None and not getattr(stream, "closed", False):
            getattr(stream, "flush", bool)()


def inspect(source: str, method: str = "", arity: str = "0") -> None:
    try:
        solution = Solution(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        reply("error", "".join(traceback.format_exception_only(type(error), error)))
    else:
        reply(solution.style(method, int(arity)) if method else "program")


def argument_reader() -> Callable[[bytes], list[object]]:
    """JSON without the `json` module, which takes longer to import than most tests to run."""
    from _json import make_scanner

    class Options:
        strict = True
        object_hook = object_pairs_hook = parse_constant = None
        parse_int, parse_float = int, float

    scan = make_scanner(Options)  # type: ignore[arg-type]
    return lambda text: scan(text.decode(), 0)[0]


def call_function(solution: Solution, method: str, changes: str = "") -> None:
    read_arguments = argument_reader()
    function = None
    for kind, request in requests():
        try:
            if function is None or kind == b"reload":
                function = solution.load(method)
            answer = answer_of(function, read_arguments(request), int(changes) if changes else None)
            flush_output()
        except BaseException as error:
            flush_output()
            reply_failure(solution, error)
        else:
            reply("answer", answer)
    # A thread that the solution left running has no say any more.
    os._exit(0)


def report_thread_failures(solution: Solution, report: Callable[[BaseException], None]) -> None:
    """A program that works in a thread, for the sake of its stack, fails like any other."""
    if "threading" in solution.source:
        import threading

        def hook(failure: ExceptHookArgs) -> None:
            if failure.exc_value and not isinstance(failure.exc_value, SystemExit):
                report(failure.exc_value)

        threading.excepthook = hook


def allow_deep_threads(solution: Solution) -> None:
    if "threading" in solution.source and (3, 12) <= sys.version_info < (3, 14):
        import threading

        # A profiler is the one hook that runs in a new thread before its work does.
        def on_start(*_: object) -> None:
            sys.setprofile(None)
            lift_native_cap()

        threading.setprofile(on_start)


def run_program(solution: Solution) -> None:
    """Once, on the real streams, and with the interpreter's own ending."""
    report_thread_failures(solution, lambda error: reply_failure(solution, error))
    try:
        exec(solution.code, solution.new_module("__main__"))
    except Exception as error:
        reply_failure(solution, error)
        flush_output()
        os._exit(1)


def repeat_program(solution: Solution) -> None:
    """Once for each request. Files stand in for the streams, so that `open(0)` works too."""
    stdin, stdout = (os.open(name, os.O_RDWR | os.O_CREAT) for name in (".stdin", ".stdout"))
    failures: list[BaseException] = []
    report_thread_failures(solution, failures.append)
    for kind, request in requests():
        sys.argv = [FILE]
        if kind == b"arguments":
            sys.argv, request = [FILE, request.decode()], b""
        os.ftruncate(stdin, os.pwrite(stdin, request, 0))
        os.ftruncate(stdout, 0)
        for number, file in enumerate((stdin, stdout)):
            os.lseek(file, 0, os.SEEK_SET)
            os.dup2(file, number)
        try:
            run_to_end(solution)
        except BaseException as error:
            failures.append(error)
        if failures:
            code = failures[0].code if isinstance(failures[0], SystemExit) else None
            if isinstance(code, int):
                reply("error", f"exit {code}")
            else:
                reply_failure(solution, failures[0])
            failures.clear()
        else:
            reply("answer", os.pread(stdout, os.lseek(stdout, 0, os.SEEK_END), 0))


def run_to_end(solution: Solution) -> None:
    """Does what the interpreter would do from start to finish."""
    streams = vars(sys)
    streams["stdin"] = streams["__stdin__"] = open(0, encoding="utf-8", closefd=False)
    streams["stdout"] = streams["__stdout__"] = open(1, "w", encoding="utf-8", closefd=False)
    names = solution.new_module("__main__")
    try:
        exec(solution.code, names)
    except SystemExit as ending:
        if ending.code:
            raise
    finally:
        if threading := sys.modules.get("threading"):
            for thread in threading.enumerate():
                if not thread.daemon and thread is not threading.current_thread():
                    thread.join()
        atexit._run_exitfuncs()
        flush_output()
        # Files that the program opened are flushed and closed now, not during the next test.
        names.clear()


def main() -> None:
    mode, *arguments = sys.argv[1:]
    with open(os.path.join(os.path.dirname(__file__), FILE), encoding="utf-8") as file:
        source = file.read()
    if mode == "inspect":
        inspect(source, *arguments)
        return
    solution = Solution(source)
    solution.prepare()
    allow_deep_threads(solution)
    # A stack that overflows inside the interpreter then still names a line.
    faulthandler.enable(all_threads=False)
    sys.argv = [FILE, *arguments] if mode == "run" else [FILE]
    if mode == "call":
        call_function(solution, *arguments)
    elif mode == "repeat":
        repeat_program(solution)
    else:
        run_program(solution)

"""Use an installed `doska`, whose path is the argument, as a new user would."""

import json
import os
import subprocess
import sys
import tempfile
import urllib.parse
import urllib.request
from pathlib import Path

SOLUTION = (
    Path(__file__).parents[1] / "crates/doska-judge/problems/snakes/submissions/accepted/program.py"
)
BUNDLE = ["editor.js", "pyodide/pyodide.asm.wasm", "pyodide/python_stdlib.zip"]


def solves(doska: str) -> None:
    board = b"board=[[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]]"
    assert subprocess.check_output([doska, "snakes", "solve"], input=board) == b"1\n"


def judges(doska: str) -> None:
    report = json.loads(subprocess.check_output([doska, "submit", "snakes", SOLUTION, "--json"]))
    assert report["verdict"] == "AC", report


def serves(doska: str) -> None:
    command = [doska, "serve", "--port", "0", "--no-open"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            address = server.stdout.readline().strip()
            browser = urllib.request.build_opener(
                urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
            )
            browser.open(address).close()
            for path in ["/problems/snakes", *(f"/assets/vendor/{name}" for name in BUNDLE)]:
                with browser.open(urllib.parse.urljoin(address, path)) as reply:
                    assert reply.read(), path
        finally:
            server.terminate()


def main() -> None:
    doska = os.path.abspath(sys.argv[1])
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["DOSKA_HOME"] = folder
        solves(doska)
        judges(doska)
        serves(doska)


if __name__ == "__main__":
    main()

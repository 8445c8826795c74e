//! Python as people really write it.

use crate::languages::PYTHON;
use doska_judge::Style::{Function, Program};
use doska_judge::Verdict;

use crate::toy::{assert_accepted, error_of, run, submit};

const SOLVE: &str = "def solve(board):\n    return sum(map(sum, board))\n";

#[test]
fn functions_are_accepted_in_every_shape() {
    for code in [
        SOLVE,
        "class Solution:\n  def total(self, board: List[List[int]]) -> int:\n    return sum(deque(chain(*board)))",
        "class Solution:\n  @staticmethod\n  def total(board): return sum(map(sum, board))",
        "def total(board): return reduce(add, (board[r][c] for r, c in product(range(len(board)), repeat=2)))",
        "solve = lambda board: sum(map(sum, board))",
        "def solve(board):\n  print(board)\n  sys.stderr.write('x')\n  return float(sum(map(sum, board)))",
        "def solve(board):\n  total = 0\n  while board: total += sum(board.pop())\n  return pow(total, 1, 10**9) if total > 0 else total",
        "def solve(board):\n  class Array:\n    def tolist(self): return sum(map(sum, board))\n  return Array()",
        "from dataclasses import dataclass\n@dataclass\nclass Box:\n  value: int\ndef solve(b): return Box(sum(map(sum, b))).value",
        "def other(): choice = 1; return choice\ndef solve(b): return choice([sum(map(sum, b))])",
        "\u{feff}# coding: cp1251\r\n# сумма\r\ndef solve(board):\r\n    return sum(map(sum, board))\r\n",
    ] {
        assert_accepted(PYTHON, Function, code);
    }
}

#[test]
fn code_below_a_function_does_not_make_it_a_program() {
    for tail in [
        "print(solve([[2]]))",
        "assert solve([[1]]) == 1\nexit()",
        "if __name__ == '__main__':\n    print(solve([[2]]))",
        "if __name__ == '__main__':\n    print(solve(eval(input()))) ",
        "import sys\ninput = sys.stdin.readline",
    ] {
        assert_accepted(PYTHON, Function, &format!("{SOLVE}{tail}"));
    }
}

#[test]
fn state_left_by_an_earlier_test_does_no_harm() {
    for code in [
        "seen = []\ndef solve(board):\n  seen.extend(map(sum, board))\n  return sum(seen)",
        "def solve(board, seen=[]):\n  seen += map(sum, board)\n  return sum(seen)",
        "import math\ndef solve(b):\n  math.kept = getattr(math, 'kept', 0) + sum(map(sum, b))\n  return math.kept",
    ] {
        assert_accepted(PYTHON, Function, code);
    }
}

#[test]
fn programs_are_accepted_in_every_shape() {
    for code in [
        "print(sum(sum(map(int, input().split())) for _ in range(int(input()))))",
        "print(sum(map(int, open(0).read().split()[1:])))\nexit()",
        "import sys\nsys.stdout.buffer.write(b'%d' % sum(map(int, sys.stdin.buffer.read().split()[1:])))\nsys.exit(0)",
        "import os\nos.write(1, b'%d' % sum(map(int, os.read(0, 9999).split()[1:])))\nos._exit(0)",
        "out = open(1, 'w')\nout.write(str(sum(map(int, open('/dev/stdin').read().split()[1:]))))",
        "import atexit\ntotal = sum(map(int, open(0).read().split()[1:]))\natexit.register(print, total)",
        "def solve():\n  print(sum(map(int, open(0).read().split()[1:])))\nsolve()",
        "def solve(cells): return sum(cells)\nif __name__ == '__main__':\n  print(solve(map(int, open(0).read().split()[1:])))",
        "import sys, threading, resource\nsys.setrecursionlimit(1 << 30)\nthreading.stack_size(1 << 29)\n\
         resource.setrlimit(resource.RLIMIT_STACK, [resource.getrlimit(resource.RLIMIT_STACK)[1]] * 2)\n\
         threading.Thread(target=lambda: print(sum(map(int, sys.stdin.read().split()[1:])))).start()",
    ] {
        assert_accepted(PYTHON, Program, code);
    }
}

#[test]
fn recursion_goes_ten_thousand_deep() {
    for walk in [
        "def walk(n): return n and walk(n - 1)",
        "sys.setrecursionlimit(2000)\n@cache\ndef walk(n): return n and min(walk(m) for m in [n - 1])",
    ] {
        let code = format!("{walk}\ndef solve(b): return walk(10_000) + sum(map(sum, b))");
        assert_eq!(run(PYTHON, &code).verdict, Verdict::Accepted, "{walk}");
    }
    let endless = run(PYTHON, "def solve(board): return solve(board)");
    assert!(error_of(&endless, Verdict::RuntimeError).contains("RecursionError"));
}

#[test]
fn a_traceback_has_the_learners_lines_and_none_of_ours() {
    let report = run(PYTHON, "\ndef solve(board):\n    print('here')\n    return board[9]\n");
    let traceback = error_of(&report, Verdict::RuntimeError);
    assert!(
        traceback.contains("\"solution.py\", line 4, in solve\n    return board[9]"),
        "{traceback}"
    );
    assert!(!traceback.contains("doska"), "{traceback}");
    assert_eq!(report.cases[0].printed.as_deref(), Some("here"));

    let threaded = run(PYTHON, "import threading\nthreading.Thread(target=lambda: 1 / 0).start()");
    assert!(error_of(&threaded, Verdict::RuntimeError).contains("line 2"));
}

#[test]
fn a_syntax_error_is_a_compile_error() {
    let report = submit(PYTHON, "def solve(board):\n    return (\n");
    assert!(error_of(&report, Verdict::CompileError).contains("line 2"));
    assert_eq!(submit(PYTHON, "x = 1\0").verdict, Verdict::CompileError);
}

#[test]
fn another_value_is_a_wrong_answer() {
    for (body, got) in [("print(2)", "None"), ("return '2'", "'2'"), ("return [2]", "[2]")] {
        let report = run(PYTHON, &format!("def solve(board): {body}"));
        assert_eq!(
            (report.verdict, report.cases[0].got.as_deref()),
            (Verdict::WrongAnswer, Some(got))
        );
    }
}

#[test]
fn a_wrong_function_is_not_taken_for_a_program() {
    let tail = "if __name__ == '__main__':\n    print(solve(eval(input())))";
    let report = submit(PYTHON, &format!("def solve(board): return 0\n{tail}"));
    assert_eq!((report.verdict, report.style), (Verdict::WrongAnswer, Some(Function)));
}

#[test]
fn leaving_early_is_a_runtime_error() {
    for code in [
        "def solve(board): exit()",
        "import os\ndef solve(board): os._exit(0)",
        "print(2)\nexit(3)",
    ] {
        assert_eq!(submit(PYTHON, code).verdict, Verdict::RuntimeError, "{code}");
    }
}

#[test]
fn standard_input_is_a_file() {
    for text in ["os.read(0, os.fstat(0).st_size)", "mmap.mmap(0, 0, prot=mmap.PROT_READ).read()"] {
        let code = format!("import mmap, os\nprint(sum(map(int, {text}.split()[1:])))");
        assert_eq!(run(PYTHON, &code).verdict, Verdict::Accepted, "{code}");
    }
    let by_name = "cells = open('/dev/stdin').read().split()[1:]
open('/dev/stdout', 'w').write(str(sum(map(int, cells))))";
    assert_accepted(PYTHON, Program, by_name);
}

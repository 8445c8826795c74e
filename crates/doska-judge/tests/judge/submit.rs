//! The extra round, shrinking, and what is shown of a failure.

use crate::languages::{C, Python};
use doska::Lang;
use doska_judge::{Origin, Verdict};

use crate::toy::{EXTRA, FIXED, error_of, run, submit};

const DROPS_SIGNS: &str =
    "def solve(board): return sum(abs(cell) for row in board for cell in row)";

#[test]
fn a_right_solution_takes_the_whole_extra_round() {
    assert_eq!(submit(Python, "def solve(board): return sum(map(sum, board))").extra, EXTRA);
}

#[test]
fn the_extra_round_catches_shrinks_and_names_a_mistake() {
    assert_eq!(run(Python, DROPS_SIGNS).verdict, Verdict::Accepted);
    let report = submit(Python, DROPS_SIGNS);
    assert_eq!((report.verdict, report.passed, report.total), (Verdict::WrongAnswer, FIXED, FIXED));
    let case = &report.cases[0];
    assert_eq!((case.origin, case.shrunk), (Origin::Extra, true));
    let shown = [&case.input, &case.expected, &case.got].map(|text| text.as_deref().unwrap());
    assert_eq!(shown, ["1\n-1", "-1", "1"]);
    assert_eq!(report.mistake.unwrap().message.get(Lang::Ru), "знаки");
}

#[test]
fn shrinking_is_not_misled_by_state_that_outlives_a_reload() {
    let code = "import math
def solve(board):
    spoilt = len(board) < 4 and getattr(math, 'failed', False)
    math.failed = getattr(math, 'failed', False) or len(board) == 3 and board[0][0] < 0
    return spoilt + sum(abs(cell) if len(board) > 2 else cell for row in board for cell in row)";
    let report = submit(Python, code);
    assert_eq!(report.cases[0].input.as_deref(), Some("3\n-1 0 1\n2 3 4\n5 6 7"));
}

#[test]
fn an_exception_is_shrunk_too() {
    let report = submit(Python, "def solve(b):\n  assert b[0][0] >= 0\n  return sum(map(sum, b))");
    assert!(error_of(&report, Verdict::RuntimeError).contains("line 2"));
    assert_eq!(report.cases[0].input.as_deref(), Some("1\n-1"));
}

#[test]
fn a_hidden_test_is_not_given_away() {
    let code = "def solve(b):\n  print(b)\n  if len(b) == 5: raise ValueError(b)\n  return sum(map(sum, b))";
    let report = submit(Python, code);
    assert_eq!((report.passed, report.cases[0].origin), (4, Origin::Test(5)));
    assert_eq!(
        error_of(&report, Verdict::RuntimeError),
        "  File \"solution.py\", line 3, in solve\nValueError"
    );
    let case = &report.cases[0];
    assert_eq!([&case.input, &case.expected, &case.printed], [&None; 3]);
}

#[test]
fn run_takes_every_sample_even_after_a_failure() {
    let report = run(Python, "def solve(board): return 14");
    let verdicts: Vec<_> = report.cases.iter().map(|case| case.verdict.code()).collect();
    assert_eq!((verdicts, report.passed), (vec!["WA", "AC", "WA"], 1));
}

#[test]
fn a_programs_debug_output_is_pointed_out() {
    let report = run(Python, "print('sum:')\nprint(sum(map(int, open(0).read().split()[1:])))");
    assert!(report.cases[0].note.as_ref().unwrap().get(Lang::En).contains("standard error"));
}

#[test]
fn inputs_that_run_side_by_side_fail_in_their_order() {
    let code = "#include <stdio.h>
        int main(void) {
            int cell, sum = 0;
            for (scanf(\"%*d\"); scanf(\"%d\", &cell) == 1;) sum += cell < 0 ? -cell : cell;
            printf(\"%d\", sum);
        }";
    let (spread, streamed) = (submit(C, code), submit(Python, DROPS_SIGNS));
    assert_eq!((spread.extra, streamed.extra), (31, 31));
    assert_eq!(spread.cases[0].input, streamed.cases[0].input);
}

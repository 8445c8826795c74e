//! The extra round, shrinking, and what is shown of a failure.

use doska::Lang;
use doska_judge::{Judge, Language, Origin, Report, Source, Verdict, package};

use crate::toy::{FIXED, error_of, run, sum, sum_folder, write};

const PYTHON: Language = Language::PYTHON;
const DROPS_SIGNS: &str = "def solve(board): return sum(max(it, -it) for it in sum(board, []))";

fn submit(language: Language, code: &str) -> Report {
    Judge::new().submit(&sum(Default::default()), &Source::new(language, code).unwrap()).unwrap()
}

#[test]
fn a_right_solution_takes_the_extra_round() {
    assert!(submit(PYTHON, "def solve(board): return sum(map(sum, board))").extra > 1000);
}

#[test]
fn the_extra_round_catches_shrinks_and_names_a_mistake() {
    assert_eq!(run(PYTHON, DROPS_SIGNS).verdict, Verdict::Accepted);
    let program = "print(sum(abs(int(it)) for it in open(0).read().split()[1:]))";
    for report in [DROPS_SIGNS, program].map(|code| submit(PYTHON, code)) {
        assert_eq!(
            (report.verdict, report.passed, report.total),
            (Verdict::WrongAnswer, FIXED, FIXED)
        );
        let case = &report.cases[0];
        let shown = [&case.input, &case.expected, &case.got].map(|text| text.as_deref().unwrap());
        assert_eq!((case.origin, shown), (Origin::Extra, ["board=[[-1]]", "-1", "1"]));
        assert_eq!(report.mistake.unwrap().message.get(Lang::Ru), "знаки");
    }
}

#[test]
fn a_solution_that_only_starts_like_a_known_mistake_gets_no_name() {
    let report = submit(PYTHON, "def solve(board): return abs(sum(map(sum, board)))");
    assert_eq!((report.cases[0].input.as_deref(), report.mistake), (Some("board=[[-1]]"), None));
}

#[test]
fn shrinking_is_not_misled_by_state_that_outlives_a_reload() {
    let code = "import math
def solve(board):
    spoilt = len(board) < 3 and getattr(math, 'failed', False)
    math.failed = getattr(math, 'failed', False) or len(board) > 2
    return sum(map(sum, board)) + (spoilt or len(board) > 2)";
    let report = submit(PYTHON, code);
    assert_eq!(report.cases[0].input.as_deref(), Some("board=[[0, 0, 0], [0, 0, 0], [0, 0, 0]]"));
}

#[test]
fn an_exception_is_shrunk_too() {
    let report = submit(PYTHON, "def solve(b):\n  assert b[0][0] >= 0\n  return sum(map(sum, b))");
    assert!(error_of(&report, Verdict::RuntimeError).contains("line 2"));
    assert_eq!(report.cases[0].input.as_deref(), Some("board=[[-1]]"));
}

#[test]
fn run_takes_every_sample_even_after_a_failure() {
    let report = run(PYTHON, "def solve(board): return 14");
    let verdicts: Vec<_> = report.cases.iter().map(|case| case.verdict.code()).collect();
    assert_eq!((verdicts, report.passed), (vec!["WA", "AC", "WA"], 1));
}

#[test]
fn a_programs_debug_output_is_pointed_out() {
    let report = run(PYTHON, "print('sum:')\nprint(sum(map(int, open(0).read().split()[1:])))");
    assert!(report.cases[0].note.as_ref().unwrap().get(Lang::En).contains("standard error"));
}

#[test]
fn a_problem_that_was_found_stays_whole_when_it_is_replaced() {
    let (home, other) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let judge = Judge::new();
    let add = |folder: &std::path::Path| {
        let terms = package::Terms { name: Some("sum"), may_replace: true, ..Default::default() };
        let found = package::convert::find(folder, false).unwrap().problems;
        package::add(home.path(), &found[0], terms, &judge).unwrap();
    };
    add(&sum_folder(Default::default()));
    let found = doska_judge::Catalogue::open(home.path()).find("sum").unwrap();
    for (file, text) in [
        ("problem.yaml", "limits: {time_limit: 5}"),
        ("statement/problem.en.md", "# Other"),
        ("data/sample/1.in", "shown"),
        ("data/sample/1.ans", "1"),
        ("data/secret/2.in", "secret"),
        ("data/secret/2.ans", "2"),
    ] {
        write(other.path(), file, text);
    }
    add(other.path());

    let source = Source::new(PYTHON, "def solve(board): return sum(map(sum, board))").unwrap();
    let report = judge.run(&found, &source).unwrap();
    assert_eq!(
        (report.verdict, report.passed, found.limits().cpu.as_secs()),
        (Verdict::Accepted, 3, 2)
    );
    drop(found);
    assert_eq!(std::fs::read_dir(home.path().join("problems")).unwrap().count(), 1);
}

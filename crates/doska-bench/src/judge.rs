//! The judge beside `oj test`, on the same Python and the same tests of `snakes`.

use std::fs;
use std::path::Path;
use std::process::Stdio;

use doska_judge::problem::Problem;
use doska_judge::{Judge, Language, Source, Verdict, package};

use crate::table::Table;
use crate::{measure, process};

const RUNS: usize = 3;

/// A plain breadth-first search, and what makes it a program, since `oj` runs only those.
const FUNCTION: &str = include_str!("../peers/snakes/function.py");
const MAIN: &str =
    "print(solve([[int(it) for it in input().split()] for _ in range(int(input()))]))";

pub(crate) fn run(table: &mut Table) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let folder = folder.path();
    let problem = package::built_in("snakes").expect("a built-in problem");

    // First and once, so that finding Python and making the tests are counted.
    let before = process::children_cpu();
    let source = Source::new(Language::PYTHON, FUNCTION).expect("a short source");
    let (report, own) =
        measure::once(|| Judge::new().without_extra_round().submit(&problem, &source));
    let fixed = own + process::children_cpu() - before;
    let report = report.expect("the judge works");
    assert_eq!(report.verdict, Verdict::Accepted);

    write_tests(&problem, &folder.join("test"));
    fs::write(folder.join("function.py"), FUNCTION).expect("a scratch file");
    fs::write(folder.join("program.py"), [FUNCTION, MAIN].concat()).expect("a scratch file");
    let mut oj = process::peer_script("oj_offline.py");
    oj.args(["test", "--command", "python3 program.py"]).current_dir(folder).stderr(Stdio::null());
    let mut submit = process::doska();
    submit.args(["submit", "snakes", "function.py"]).current_dir(folder);
    submit.env("DOSKA_HOME", folder).stdout(Stdio::piped());
    let [oj, submit] = [oj, submit].map(|mut command| {
        (0..RUNS).map(|_| process::usage(&mut command).cpu).fold(f64::INFINITY, f64::min)
    });

    let tests = report.total;
    table.speed(
        &format!("Judge, {tests} tests, Python function"),
        fixed,
        ("oj test", oj),
        Some(5.0),
    );
    let extra = Judge::new().submit(&problem, &source).expect("the judge works").extra;
    let work = format!("Judge, a whole Submit, with {extra} more inputs");
    table.speed(&work, submit, (&format!("oj test on {tests}"), oj), Some(1.0));
}

fn write_tests(problem: &Problem, folder: &Path) {
    fs::create_dir(folder).expect("a scratch folder");
    for number in 0..problem.test_count() {
        let test = &problem.test(number).expect("a built-in test");
        let answer = problem.expected(test).expect("the engine answers") + "\n";
        for (ending, text) in [("in", &test.input), ("out", &answer)] {
            fs::write(folder.join(format!("{number}.{ending}")), text).expect("a scratch file");
        }
    }
}

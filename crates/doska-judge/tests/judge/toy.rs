//! The toy problem, and shorthands for judging on it.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, Mutex};

use doska_judge::problem::{Limits, Problem};
use doska_judge::{Judge, Language, Report, Source, Style, Verdict, package};

pub const FIXED: usize = 6;

const FUNCTION: &str = r#"function: total
params:
  board: {type: "int[][]", rows: [1, 6], square: true, values: [-9, 99]}
returns: int
mistakes:
  drops-signs: {en: signs, ru: знаки}
"#;

pub fn write(folder: &Path, file: &str, text: &str) {
    let path = folder.join(file);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, text).unwrap();
}

/// `total(board)` adds up the cells of a square grid. The fixed tests are the squares of 1 to 6
/// rows, filled with 2, 3, 4 and so on.
pub fn sum_folder(limits: Limits) -> PathBuf {
    static WRITTEN: LazyLock<Mutex<HashMap<String, PathBuf>>> = LazyLock::new(Mutex::default);
    let (seconds, memory, output) =
        (limits.cpu.as_secs_f64(), limits.memory >> 20, limits.output >> 20);
    let make = |name: &String| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let settings =
            format!("limits: {{time_limit: {seconds}, memory: {memory}, output: {output}}}");
        write(&folder, "problem.yaml", &settings);
        write(&folder, "doska.yaml", FUNCTION);
        write(&folder, "statement/problem.en.md", "# Sum\n\nAdd the cells up.");
        write(&folder, "submissions/accepted/sum.py", "def solve(b): return sum(map(sum, b))");
        let wrong = "def solve(b): return sum(abs(cell) for row in b for cell in row)";
        write(&folder, "submissions/wrong_answer/drops-signs.py", wrong);
        for side in 1..=FIXED {
            let cells = Vec::from_iter(2..2 + side * side);
            let group = if side <= 3 { "sample" } else { "secret" };
            let board = format!("board={:?}", Vec::from_iter(cells.chunks(side)));
            write(&folder, &format!("data/{group}/{side}.in"), &board);
            write(
                &folder,
                &format!("data/{group}/{side}.ans"),
                &cells.iter().sum::<usize>().to_string(),
            );
        }
        folder
    };
    let mut written = WRITTEN.lock().unwrap();
    written.entry(format!("sum-{seconds}-{memory}-{output}")).or_insert_with_key(make).clone()
}

pub fn sum(limits: Limits) -> Problem {
    package::at_path(&sum_folder(limits)).unwrap()
}

/// The fixed tests alone.
pub fn submit_to(problem: &Problem, language: Language, code: &str) -> Report {
    Judge::new()
        .without_extra_round()
        .submit(problem, &Source::new(language, code).unwrap())
        .unwrap()
}

pub fn submit(language: Language, code: &str) -> Report {
    submit_to(&sum(Default::default()), language, code)
}

pub fn run(language: Language, code: &str) -> Report {
    Judge::new().run(&sum(Default::default()), &Source::new(language, code).unwrap()).unwrap()
}

#[track_caller]
pub fn assert_accepted(language: Language, style: Style, code: &str) {
    let report = submit(language, code);
    let found = (report.verdict, report.style, report.passed);
    assert_eq!(found, (Verdict::Accepted, Some(style), FIXED), "{code}\n{report:#?}");
}

/// Asserts the verdict, and returns the traceback or the compiler's words.
#[track_caller]
pub fn error_of(report: &Report, verdict: Verdict) -> String {
    assert_eq!(report.verdict, verdict, "{report:#?}");
    let traceback = report.failure().and_then(|case| case.error.clone());
    traceback.or(report.compile_error.clone()).unwrap_or_default()
}

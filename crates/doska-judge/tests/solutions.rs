//! Runs the code that is kept with each problem through the judge: the solutions, whose folder
//! names their verdict, the editorial's, and the starters.

use std::fs;
use std::path::{Path, PathBuf};

use doska::Lang;
use doska_judge::problem::Problem;
use doska_judge::{Judge, Language, Source, Verdict, problems};

/// Stems of wrong solutions that match no known mistake. Any other stem is the mistake's id.
const UNNAMED: [&str; 13] = [
    "beam",
    "byte_counter",
    "gives_up_early",
    "keeps_the_count",
    "lands_on_walls",
    "misses_one_corner",
    "none_for_illegal",
    "none_for_no_route",
    "one_ladder_a_throw",
    "prunes_too_much",
    "ten_passes",
    "toggles_the_answer",
    "transposed",
];

/// These go wrong only on large boards.
const LARGE: [&str; 4] = ["beam", "byte_counter", "depth_limit", "ten_passes"];

fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).unwrap().map(|it| it.unwrap().path()).collect();
    paths.sort();
    paths
}

/// What is amiss with the judge's report on one kept solution.
fn complaint(problem: &Problem, path: &Path, verdict: Verdict) -> Option<String> {
    let language = Language::of_file(path).unwrap();
    let source = Source::new(language, fs::read_to_string(path).unwrap()).unwrap();
    let report = Judge::new().submit(problem, &source).unwrap();
    if report.verdict != verdict {
        return Some(format!("{:?} after {} tests", report.verdict, report.passed));
    }
    if verdict != Verdict::WrongAnswer {
        return None;
    }
    let stem = path.file_name()?.to_str()?.split('.').next()?;
    let named = report.mistake.as_ref().map(|mistake| mistake.id.replace('-', "_"));
    if named.as_deref() != Some(stem).filter(|stem| !UNNAMED.contains(stem)) {
        return Some(format!("named {named:?}"));
    }
    let shown = report.failure().unwrap().input.as_deref();
    let is_small = |input| problem.is_small(&problem.read_input(input, Lang::En).unwrap());
    (!LARGE.contains(&stem) && !shown.is_some_and(is_small)).then(|| format!("shown {shown:?}"))
}

fn kept_solutions_get_their_verdicts(id: &str) {
    let problem = problems::find(id).unwrap();
    let solutions =
        Path::new(env!("CARGO_MANIFEST_DIR")).join("problems").join(id).join("solutions");
    let mut complaints = Vec::new();
    for folder in entries(&solutions) {
        let verdict = match folder.file_name().unwrap().to_str().unwrap() {
            "accepted" => Verdict::Accepted,
            "wrong_answer" => Verdict::WrongAnswer,
            "time_limit_exceeded" => Verdict::TimeLimit,
            "run_time_error" => Verdict::RuntimeError,
            other => panic!("{other} is not a verdict"),
        };
        for path in entries(&folder).iter().filter(|path| path.is_file()) {
            let complaint = complaint(&*problem, path, verdict);
            complaints.extend(complaint.map(|words| format!("{}: {words}", path.display())));
        }
    }
    assert!(complaints.is_empty(), "{complaints:#?}");
}

#[test]
fn snakes() {
    kept_solutions_get_their_verdicts("snakes");
}

#[test]
fn othello() {
    kept_solutions_get_their_verdicts("othello");
}

#[test]
fn knight() {
    kept_solutions_get_their_verdicts("knight");
}

#[test]
fn knight_walls() {
    kept_solutions_get_their_verdicts("knight-walls");
}

#[test]
fn every_editorial_ends_in_code_that_is_accepted() {
    for problem in problems::built_in() {
        let editorial = problem.editorial(Lang::En).unwrap();
        let code = editorial.rsplit("```python\n").next().unwrap().split("```").next().unwrap();
        let source = Source::new(Language::Python, code.to_owned()).unwrap();
        let report = Judge::new().submit(&*problem, &source).unwrap();
        assert_eq!(report.verdict, Verdict::Accepted, "{}: {report:?}", problem.id());
    }
}

#[test]
fn every_starter_runs_and_gives_an_answer_that_is_not_yet_right() {
    // `knight-walls` shares the starters of `knight`.
    for problem in ["snakes", "othello", "knight"].map(|id| problems::find(id).unwrap()) {
        for extension in ["py", "cpp", "java", "c", "rs"] {
            let language =
                Language::of_file(&Path::new("solution").with_extension(extension)).unwrap();
            let source =
                Source::new(language, problem.starter(extension, Lang::Ru).unwrap()).unwrap();
            let report = Judge::new().run(&*problem, &source).unwrap();
            assert_eq!(report.verdict, Verdict::WrongAnswer, "{} {extension}", problem.id());
            assert!(
                report.cases.iter().all(|case| case.got.as_ref().is_some_and(|it| !it.is_empty()))
            );
        }
    }
}

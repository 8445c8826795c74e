//! The toy problem, and shorthands for judging on it.

use std::sync::Arc;

use doska::Lang;
use doska_judge::problem::{Check, Example, Fault, Kind, Limits, Mistake, Problem, Test};
use doska_judge::signature::{Param, Signature, Type};
use doska_judge::{Judge, Language, Report, Source, Style, Verdict};

pub const FIXED: usize = 6;
pub const EXTRA: usize = 40;

struct Sum(Limits, Arc<Signature>);

/// `total(board)` adds up the cells of a square grid.
pub fn sum(limits: Limits) -> Problem {
    let board = Param { is_square: true, ..Param::new("board", Type::parse("int[][]").unwrap()) };
    Problem(Box::new(Sum(
        limits,
        Signature::new("total", vec![board], Type::parse("int").unwrap()).into(),
    )))
}

/// The squares of 1 to 6 rows, filled with 2, 3, 4 and so on. The extra round has negative cells.
fn square(side: usize, first: i64) -> Test {
    write(side, &(first..).take(side * side).collect::<Vec<_>>())
}

fn write(side: usize, cells: &[i64]) -> Test {
    let words: Vec<_> = cells.iter().map(i64::to_string).collect();
    let rows: String = words.chunks(side).map(|row| row.join(" ") + "\n").collect();
    Test::new(format!("{side}\n{rows}"))
}

fn cells(test: &Test) -> Vec<i64> {
    test.input.split_whitespace().skip(1).map(|word| word.parse().unwrap()).collect()
}

impl Kind for Sum {
    fn id(&self) -> &str {
        "sum"
    }

    fn title(&self, _: Lang) -> String {
        "Sum".to_owned()
    }

    fn statement(&self, _: Lang) -> String {
        "Add the cells up.".to_owned()
    }

    fn examples(&self, _: Lang) -> Vec<Example> {
        Vec::new()
    }

    fn limits(&self) -> Limits {
        self.0
    }

    fn signature(&self) -> Option<&Arc<Signature>> {
        Some(&self.1)
    }

    fn test_count(&self) -> usize {
        FIXED
    }

    fn tests(&self) -> Result<Arc<[Test]>, Fault> {
        Ok((1..=FIXED).map(|side| square(side, 2)).collect())
    }

    fn extra_tests(&self) -> Arc<[Test]> {
        (0..EXTRA).map(|index| square(4, 30 - index as i64)).collect()
    }

    fn expected(&self, test: &Test) -> Option<String> {
        Some(cells(test).iter().sum::<i64>().to_string())
    }

    fn check(&self, test: &Test, output: &str, _: Lang) -> Result<Check, Fault> {
        let right = self.expected(test).as_deref() == Some(output.trim());
        Ok(if right { Check::Right } else { Check::Wrong(None) })
    }

    /// Only the extra round's inputs shrink, which leaves the fixed tests hidden.
    fn smaller(&self, test: &Test) -> Vec<Test> {
        let cells = cells(test);
        let side = cells.len().isqrt();
        if side == 1 || cells[0] == 2 {
            return Vec::new();
        }
        cells.windows((side - 1) * (side - 1)).map(|part| write(side - 1, part)).collect()
    }

    fn probes(&self, _: &Test, _: &str) -> Vec<Test> {
        vec![square(2, -2), square(3, -7)]
    }

    fn diagnose(&self, observed: &[(&Test, &str)], lang: Lang) -> Option<Mistake> {
        let unsigned = |test| cells(test).iter().map(|cell| cell.abs()).sum::<i64>().to_string();
        let fits = observed.iter().all(|(test, output)| unsigned(test) == output.trim());
        fits.then(|| Mistake {
            id: "drops-signs", message: lang.pick("signs", "знаки").to_owned()
        })
    }
}

pub fn submit_to(problem: &Problem, language: Language, code: &str) -> Report {
    Judge::new().submit(problem, &Source::new(language, code).unwrap()).unwrap()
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

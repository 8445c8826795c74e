//! Run for Python in a browser. The browser only executes: the judge's own loader calls the
//! solution there, and the problem's own checker judges the answers here.
//!
//! Write [`PYTHON_FILES`] where Pyodide can import them, pass the JSON of a [`Job`] to
//! `doska_browser.run`, and give what it returns to [`report`]. It returns `null` for a solution
//! that the browser cannot judge faithfully: run that one on the server.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::exam::Exam;
use crate::judge::{Judged, run_inputs};
use crate::problem::Problem;
use crate::solution::{self, Crash, Execution, Solution};
use crate::{Isolation, JudgeError, Report, Source, Style};

/// The modules that the browser needs: each file's name and text.
pub const PYTHON_FILES: [(&str, &str); 2] = [
    ("doska_solution.py", include_str!("../languages/python/doska_solution.py")),
    ("doska_browser.py", include_str!("../languages/python/doska_browser.py")),
];

/// What the browser is to run. It holds no answer and no hidden test.
#[derive(Debug, Serialize)]
pub struct Job {
    source: String,
    call: Option<Call>,
    tests: Vec<JobTest>,
}

#[derive(Debug, Serialize)]
struct Call {
    method: String,
    arity: usize,
    changes: Option<usize>,
}

#[derive(Debug, Serialize)]
struct JobTest {
    input: String,
    arguments: Option<String>,
}

/// What the browser made of one test.
#[derive(Debug, Deserialize)]
pub struct Outcome {
    function: bool,
    answer: String,
    error: Option<String>,
    printed: String,
    milliseconds: u32,
}

/// The job for the first tests, or for the learner's `own` input. `None` sends the run to the
/// server: its Python, which may be older than the browser's, does not compile the source.
pub fn job(
    problem: &Problem,
    source: &Source,
    own: Option<&str>,
) -> Result<Option<Job>, JudgeError> {
    let signature = problem.signature();
    // A server with no Python has nothing to disagree with.
    if let Ok(Err(_)) =
        Solution::compile(source, signature, &problem.limits(), &AtomicBool::new(false))
    {
        return Ok(None);
    }
    let mut tests = Vec::new();
    for (_, test) in run_inputs(&Exam::of(problem)?, own)? {
        let arguments = signature.map(|it| solution::arguments(it, &test.input)).transpose()?;
        tests.push(JobTest { input: test.input, arguments });
    }
    let call = signature.map(|signature| Call {
        method: signature.function.clone(),
        arity: signature.params.len(),
        changes: signature.changes,
    });
    Ok(Some(Job { source: source.code(), call, tests }))
}

/// Judges the outcomes of [`job`] for the same `own`. `None` sends the run to the server: the
/// outcomes do not fit the job, or one was slow, which only the server's clock can judge.
pub fn report(
    problem: &Problem,
    own: Option<&str>,
    outcomes: Vec<Outcome>,
) -> Result<Option<Report>, JudgeError> {
    let exam = Exam::of(problem)?;
    let inputs = run_inputs(&exam, own)?;
    let time = |outcome: &Outcome| Duration::from_millis(outcome.milliseconds.into());
    if outcomes.len() != inputs.len() || outcomes.iter().any(|it| time(it) > problem.limits().cpu) {
        return Ok(None);
    }
    let style =
        if outcomes.iter().any(|it| it.function) { Style::Function } else { Style::Program };
    let mut cases = Vec::new();
    for ((origin, test), outcome) in inputs.iter().zip(outcomes) {
        let execution = Execution {
            cpu: time(&outcome),
            answer: if outcome.error.is_some() {
                Err(Crash::Exception)
            } else {
                Ok(outcome.answer)
            },
            printed: outcome.printed,
            error: outcome.error.unwrap_or_default(),
        };
        cases.push(Judged::new(&exam, test, style, execution)?.case(&exam, *origin, false)?);
    }
    // Nothing ran on this machine, so there is nothing to warn of.
    Ok(Some(Report { isolation: Isolation::default(), ..Report::of_cases(style, cases) }))
}

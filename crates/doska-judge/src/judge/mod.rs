//! Run and Submit.

mod budget;
mod case;
mod choose;
mod models;
mod naming;
mod note;
mod runner;
mod scored;
mod shrink;
mod shrink_text;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub(crate) use case::Judged;

use crate::exam::Exam;
use crate::problem::{Problem, Test};
use crate::solution::CompileError;
use crate::{JudgeError, Origin, Report, Source, Verdict};
use budget::{Budget, Used};
use case::clip;
use runner::Runner;

/// The solution's processor time for the extra round. A slow one gets fewer inputs, not a verdict.
const EXTRA_ROUND: Duration = Duration::from_secs(3);
/// The same for each step after a failure: shrinking, looking elsewhere, naming.
const STEP: Duration = Duration::from_millis(1500);
const MAX_COMPILE_ERROR: usize = 8 << 10;

/// What the judge is busy with. The extra round may end before its `total`, when its time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// A problem's inputs and answers are being made. `total` is 0 until it is known.
    Preparing {
        done: usize,
        total: usize,
    },
    Compiling,
    Testing {
        done: usize,
        total: usize,
    },
    Extra {
        done: usize,
        total: usize,
    },
    Shrinking,
}

/// Hears of progress while a solution may be running. Before it blocks, it calls its second
/// argument, which ends the solution's process: nobody would be watching its limits.
type Pausing<'a> = dyn Fn(Progress, &mut dyn FnMut()) + 'a;

/// Judges solutions. Every call blocks, and any number may run at once, each with its own judge.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub(crate) progress: &'a dyn Fn(Progress),
    pausing: Option<&'a Pausing<'a>>,
    pub(crate) cancel: &'a AtomicBool,
    extra_round: bool,
}

impl Default for Judge<'_> {
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { progress: &|_| {}, pausing: None, cancel: &NEVER, extra_round: true }
    }
}

impl<'a> Judge<'a> {
    pub fn new() -> Self {
        Self::default()
    }

    /// `progress` is called on the judging thread, for every input.
    pub fn with_progress(self, progress: &'a dyn Fn(Progress)) -> Self {
        Self { progress, ..self }
    }

    /// Between two tests, `pausing` is called in place of `progress`.
    pub fn with_pauses(self, pausing: &'a Pausing<'a>) -> Self {
        Self { pausing: Some(pausing), ..self }
    }

    /// Setting `cancel` kills the solution and ends the call with [`JudgeError::Cancelled`].
    pub fn with_cancel(self, cancel: &'a AtomicBool) -> Self {
        Self { cancel, ..self }
    }

    /// Submit then takes the fixed tests alone, as other judges do.
    pub fn without_extra_round(self) -> Self {
        Self { extra_round: false, ..self }
    }

    /// Takes all of the first tests, each in a process of its own.
    pub fn run(&self, problem: &Problem, source: &Source) -> Result<Report, JudgeError> {
        self.run_each(problem, source, None)
    }

    /// Takes the learner's own input.
    pub fn run_input(
        &self,
        problem: &Problem,
        source: &Source,
        input: &str,
    ) -> Result<Report, JudgeError> {
        self.run_each(problem, source, Some(input))
    }

    /// Takes the fixed tests and then the extra round, up to the first failure, which it shrinks.
    pub fn submit(&self, problem: &Problem, source: &Source) -> Result<Report, JudgeError> {
        let exam = Exam::new(problem, self.cancel)?;
        self.submit_to(&exam, source)
    }

    pub(crate) fn submit_to(&self, exam: &Exam<'_>, source: &Source) -> Result<Report, JudgeError> {
        if exam.typed().is_some() {
            exam.prepare(self.progress)?;
        }
        let total = exam.problem.test_count();
        let scoring = exam.details.conventions.scoring.as_ref();
        let mut report = self.with_runner(exam, source, total, |runner| {
            let mut report = Report::new(Verdict::Accepted, total);
            report.style = Some(runner.style());
            let mut failure = match scoring {
                Some(scoring) => scored::by_groups(runner, scoring, &mut report)?,
                None => fixed_tests(runner, &mut report)?,
            };
            report.milliseconds = runner.spent().as_millis() as u64;
            if failure.is_none() && self.extra_round {
                failure = extra_round(runner, &mut report.extra)?.map(|it| (Origin::Extra, it));
            }
            if let Some((origin, first)) = failure {
                runner.tell(Progress::Shrinking);
                let smaller = match exam.signature {
                    Some(_) => shrink::smallest(runner, &first)?,
                    None => shrink_text::smallest(runner, &first, origin)?,
                };
                let (first, smaller) = match smaller {
                    Some(smaller) => (first, Some(runner.explained(smaller)?)),
                    None => (runner.explained(first)?, None),
                };
                let shown = smaller.as_ref().unwrap_or(&first);
                exam.confirm(&shown.test)?;
                report.verdict = first.verdict;
                report.mistake = naming::name_mistake(runner, shown)?;
                report.cases.push(shown.case(exam, origin, smaller.is_some())?);
                if smaller.is_some()
                    && exam.signature.is_none()
                    && exam.details.input_validators.is_empty()
                {
                    shrink_text::qualify(&mut report.cases[0]);
                    report.cases.push(first.case(exam, origin, false)?);
                }
                report.secret = first.secret(exam, origin, smaller.is_some())?;
            }
            Ok(report)
        })?;
        report.score = report.score.or_else(|| scoring.map(|it| it.nothing(report.verdict)));
        Ok(report)
    }

    fn run_each(
        &self,
        problem: &Problem,
        source: &Source,
        own: Option<&str>,
    ) -> Result<Report, JudgeError> {
        let exam = Exam::new(problem, self.cancel)?;
        if own.is_none() && exam.details.tests.len() < problem.sample_count() {
            exam.prepare(self.progress)?;
        }
        let inputs = run_inputs(&exam, own)?;
        self.with_runner(&exam, source, inputs.len(), |runner| {
            let mut cases = Vec::new();
            for (origin, test) in &inputs {
                runner.tell(Progress::Testing { done: cases.len(), total: inputs.len() });
                let judged = runner.fresh(test)?;
                cases.push(runner.explained(judged)?.case(&exam, *origin, false)?);
            }
            Ok(Report::of_cases(runner.style(), cases))
        })
    }

    fn with_runner(
        &self,
        exam: &Exam<'_>,
        source: &Source,
        total: usize,
        judge: impl FnOnce(&mut Runner<'_>) -> Result<Report, JudgeError>,
    ) -> Result<Report, JudgeError> {
        (self.progress)(Progress::Compiling);
        match exam.compile(source, &exam.problem.limits())? {
            Ok(solution) => {
                let reading = choose::reading(exam, &solution.readings, self)?;
                judge(&mut Runner::new(exam, reading, self))
            }
            Err(CompileError(words)) => Ok(Report {
                compile_error: Some(clip(&words, MAX_COMPILE_ERROR)),
                ..Report::new(Verdict::CompileError, total)
            }),
        }
    }
}

/// Counts the tests that pass, up to the first that fails.
fn fixed_tests(
    runner: &mut Runner<'_>,
    report: &mut Report,
) -> Result<Option<(Origin, Judged)>, JudgeError> {
    let total = report.total;
    while report.passed < total {
        let (before, tests) = (report.passed, runner.exam().some_tests(report.passed..total)?);
        let progress = |done| Progress::Testing { done: before + done, total };
        let (passed, judged) = runner.first_failure(&tests, None, &progress)?;
        report.passed += passed;
        if let Some(judged) = judged {
            return Ok(Some((Origin::Test(report.passed + 1), judged)));
        }
    }
    Ok(None)
}

/// As many small inputs as time allows, and then all the large ones. It counts those `passed`.
fn extra_round(runner: &mut Runner<'_>, passed: &mut usize) -> Result<Option<Judged>, JudgeError> {
    let suite = runner.exam().suite()?;
    let total = suite.extra.len() + suite.heavy.len();
    let budget = runner.budget(EXTRA_ROUND);
    for (tests, budget, before) in
        [(&suite.extra, Some(budget), 0), (&suite.heavy, None, suite.extra.len())]
    {
        let progress = |done| Progress::Extra { done: before + done, total };
        let (count, failure) = runner.first_failure(tests, budget, &progress)?;
        *passed += count;
        if failure.is_some() {
            return Ok(failure);
        }
    }
    Ok(None)
}

/// What Run takes: the first tests, or the learner's own input.
pub(crate) fn run_inputs(
    exam: &Exam<'_>,
    own: Option<&str>,
) -> Result<Vec<(Origin, Test)>, JudgeError> {
    match own {
        Some(text) => Ok(vec![(Origin::Own, exam.own_input(text)?)]),
        None if exam.problem.sample_count() == 0 => Err(JudgeError::BadInput(text!(no_samples))),
        None => Ok((1..).map(Origin::Test).zip(exam.samples()?).collect()),
    }
}

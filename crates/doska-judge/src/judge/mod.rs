//! Run and Submit.

mod budget;
mod case;
mod choose;
mod note;
mod runner;
mod shrink;
mod spread;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use doska::Lang;

pub(crate) use case::Judged;

use crate::problem::{Problem, Test};
use crate::solution::{CompileError, Solution};
use crate::{JudgeError, Origin, Report, Source, Text, Verdict};
use budget::Budget;
use case::clip;
use runner::Runner;

/// The solution's processor time for the extra round. A slow one gets fewer inputs, not a verdict.
const EXTRA_ROUND: Duration = Duration::from_secs(3);
/// The same where each input needs a process of its own, and they run side by side.
const SPREAD_EXTRA_ROUND: Duration = Duration::from_secs(6);
const MAX_COMPILE_ERROR: usize = 8 << 10;

/// What the judge is busy with. The extra round may end before its `total`, when its time is up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Compiling,
    Testing { done: usize, total: usize },
    Extra { done: usize, total: usize },
    Shrinking,
}

/// Judges solutions. Every call blocks, and any number may run at once, each with its own judge.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    progress: &'a dyn Fn(Progress),
    cancel: &'a AtomicBool,
    extra_round: bool,
}

impl Default for Judge<'_> {
    fn default() -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { progress: &|_| {}, cancel: &NEVER, extra_round: true }
    }
}

impl<'a> Judge<'a> {
    pub fn new() -> Self {
        Self::default()
    }

    /// `progress` is called on the judging thread, for every input: keep it cheap.
    pub fn with_progress(self, progress: &'a dyn Fn(Progress)) -> Self {
        Self { progress, ..self }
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
        self.run_each(problem, source, &run_inputs(problem, None)?)
    }

    /// Takes the learner's own input.
    pub fn run_input(
        &self,
        problem: &Problem,
        source: &Source,
        input: &str,
    ) -> Result<Report, JudgeError> {
        self.run_each(problem, source, &run_inputs(problem, Some(input))?)
    }

    /// Takes the fixed tests and then the extra round, up to the first failure, which it shrinks.
    pub fn submit(&self, problem: &Problem, source: &Source) -> Result<Report, JudgeError> {
        let tests = problem.tests()?;
        let total = tests.len();
        self.with_runner(problem, source, total, |runner| {
            let progress = |done| (self.progress)(Progress::Testing { done, total });
            let (passed, failure) = runner.first_failure(&tests, None, &progress)?;
            let mut report = Report::new(Verdict::Accepted, total);
            report.passed = passed;
            report.style = Some(runner.style());
            report.milliseconds = runner.spent().as_millis() as u64;
            let mut failure = failure.map(|judged| (Origin::Test(passed + 1), judged));

            if failure.is_none() && self.extra_round {
                let extra = problem.extra_tests();
                let progress = |done| (self.progress)(Progress::Extra { done, total: extra.len() });
                let time = if runner.streams() { EXTRA_ROUND } else { SPREAD_EXTRA_ROUND };
                let budget = Budget::new(runner.spent(), time);
                let (passed, judged) = runner.first_failure(&extra, Some(budget), &progress)?;
                report.extra = passed;
                failure = judged.map(|judged| (Origin::Extra, judged));
            }
            if let Some((origin, first)) = failure {
                (self.progress)(Progress::Shrinking);
                let smaller = shrink::smallest(problem, runner, &first)?;
                let shown = smaller.as_ref().unwrap_or(&first);
                report.verdict = first.verdict;
                report.mistake = shrink::name_mistake(problem, runner, shown)?;
                report.cases.push(shown.case(problem, origin, smaller.is_some())?);
            }
            Ok(report)
        })
    }

    fn run_each(
        &self,
        problem: &Problem,
        source: &Source,
        inputs: &[(Origin, Test)],
    ) -> Result<Report, JudgeError> {
        self.with_runner(problem, source, inputs.len(), |runner| {
            let mut cases = Vec::new();
            for (origin, test) in inputs {
                (self.progress)(Progress::Testing { done: cases.len(), total: inputs.len() });
                cases.push(runner.fresh(test)?.case(problem, *origin, false)?);
            }
            Ok(Report::of_cases(runner.style(), cases))
        })
    }

    fn with_runner(
        &self,
        problem: &Problem,
        source: &Source,
        total: usize,
        judge: impl FnOnce(&mut Runner<'_>) -> Result<Report, JudgeError>,
    ) -> Result<Report, JudgeError> {
        (self.progress)(Progress::Compiling);
        match Solution::compile(source, problem.signature(), &problem.limits(), self.cancel)? {
            Ok(solution) => {
                let reading = choose::reading(problem, &solution.readings, self.cancel)?;
                judge(&mut Runner::new(problem, reading, self.cancel))
            }
            Err(CompileError(words)) => Ok(Report {
                compile_error: Some(clip(&words, MAX_COMPILE_ERROR)),
                ..Report::new(Verdict::CompileError, total)
            }),
        }
    }
}

/// What Run takes: the first tests, or the learner's own input.
pub(crate) fn run_inputs(
    problem: &Problem,
    own: Option<&str>,
) -> Result<Vec<(Origin, Test)>, JudgeError> {
    let Some(text) = own else {
        let samples = problem.samples()?;
        if samples.is_empty() {
            return Err(JudgeError::BadInput(Text::pair(
                "this problem has no samples; run on your own input, or submit".to_owned(),
                "у этой задачи нет примеров; запустите решение на своих данных или отправьте его"
                    .to_owned(),
            )));
        }
        return Ok((1..).map(Origin::Test).zip(samples).collect());
    };
    match problem.read_input(text, Lang::En) {
        Ok(test) => Ok(vec![(Origin::Own, test)]),
        Err(english) => {
            let russian = problem.read_input(text, Lang::Ru).err().unwrap_or_default();
            Err(JudgeError::BadInput(Text::pair(english, russian)))
        }
    }
}

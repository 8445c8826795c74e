//! What each known mistake makes of the inputs that could tell it from the others.
//!
//! A wrong solution's file is its own model: it is run once, and its answers are cached.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::runner::GLANCE;
use crate::cache::Key;
use crate::exam::{Exam, KeptSolution, Outcome};
use crate::problem::contents::Kept;
use crate::problem::{Check, Limits, Test};
use crate::{JudgeError, Style, Verdict};

/// A file that has run out of time this often is asked no more.
const MAX_TIMEOUTS: usize = 3;
const FIRST_FAILURES: usize = 3;

/// What a solution did with an input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Conduct {
    Right,
    /// The answer as it is shown.
    Wrong(String),
    Ended(Verdict),
}

impl Conduct {
    pub(super) fn of(
        exam: &Exam<'_>,
        test: &Test,
        style: Style,
        outcome: Outcome,
    ) -> Result<Self, JudgeError> {
        Ok(match outcome {
            Ok(output) if exam.check(test, style, &output)? == Some(Check::Right) => Self::Right,
            Ok(output) => Self::Wrong(exam.shown(style, &output)),
            Err(verdict) => Self::Ended(verdict),
        })
    }

    pub(super) fn is_like(&self, other: &Self, exam: &Exam<'_>) -> bool {
        match (self, other) {
            (Self::Wrong(a), Self::Wrong(b)) => a == b || exam.is_same(a, b),
            _ => self == other,
        }
    }
}

/// One form of a mistake.
pub(super) struct Model<'a> {
    pub(super) id: &'a str,
    /// Its conduct on the input that the solution failed on.
    pub(super) on_failed: Option<Conduct>,
    /// Its conduct on an input of the pool, by index, if that is known.
    pub(super) predict: Box<dyn Fn(usize) -> Option<Conduct> + 'a>,
}

/// How far a file got in the pool, and where it was not right.
#[derive(Default, Serialize, Deserialize)]
struct Record {
    reached: usize,
    failures: BTreeMap<usize, Conduct>,
}

/// `fails_too` tells whether the solution fails an input as a model does.
pub(super) fn all<'a>(
    exam: &'a Exam<'a>,
    pool: &'a [&Test],
    failed: &Test,
    fails_too: &mut dyn FnMut(&Test, &Conduct) -> Result<bool, JudgeError>,
) -> Result<Vec<Model<'a>>, JudgeError> {
    let Some(function) = &exam.details.function else { return Ok(Vec::new()) };
    let mut models = Vec::new();
    for model in exam.engine.map(|engine| (engine.models)()).unwrap_or_default() {
        let conduct = move |test: &Test| {
            Conduct::of(exam, test, Style::Program, (model.predict)(&test.input)).ok()
        };
        let on_failed = conduct(failed);
        models.push(Model {
            id: model.id,
            on_failed,
            predict: Box::new(move |it| conduct(pool[it])),
        });
    }
    // The engine's own mistakes are named without running their files.
    let built_in = exam.engine.and_then(|engine| crate::package::built_in(engine.name));
    let built_in = built_in.as_ref().and_then(|problem| problem.function());
    let is_named = |kept: &&Kept| {
        let is_engines = built_in.is_some_and(|it| it.mistakes.contains_key(kept.id()));
        function.mistakes.contains_key(kept.id()) && !kept.is_accepted() && !is_engines
    };
    let files = exam.details.kept.iter().filter(is_named).filter(|it| it.language.is_installed());
    for kept in files {
        // Most are ruled out by their first failures, and need not be run any further.
        let mut known = Record::of(exam, kept, pool, FIRST_FAILURES)?;
        let mut is_suspect = true;
        for (&index, conduct) in &known.failures {
            is_suspect = is_suspect && fails_too(pool[index], conduct)?;
        }
        let on_failed = is_suspect.then(|| Record::of(exam, kept, &[failed], 1)).transpose()?;
        let on_failed = on_failed.and_then(|record| record.get(0));
        if on_failed.as_ref().is_some_and(|it| *it != Conduct::Right) && known.reached < pool.len()
        {
            known = Record::of(exam, kept, pool, usize::MAX)?;
        }
        models.push(Model { id: kept.id(), on_failed, predict: Box::new(move |it| known.get(it)) });
    }
    models.retain(|model| function.mistakes.contains_key(model.id));
    Ok(models)
}

impl Record {
    fn get(&self, index: usize) -> Option<Conduct> {
        (index < self.reached).then(|| self.failures.get(&index).cloned().unwrap_or(Conduct::Right))
    }

    /// Runs a file on `tests` until it has failed `most` of them.
    fn of(exam: &Exam<'_>, kept: &Kept, tests: &[&Test], most: usize) -> Result<Self, JudgeError> {
        let (version, source) = (exam.version()?, exam.problem.text(&kept.path)?);
        let about = [version.name(), &kept.path, &source, &most.to_string()].map(str::to_owned);
        let key = Key::new("mistake", about.iter().chain(tests.iter().map(|test| &test.input)));
        key.remember(|| {
            let (mut solution, limits) = (KeptSolution::new(exam, kept)?, exam.problem.limits());
            let (mut record, mut timeouts, style) = (Self::default(), 0, solution.style());
            // A timeout says something of a file that is kept for its timeouts, and little of another.
            let is_slow = kept.folder == "time_limit_exceeded";
            let cpu = if is_slow { limits.cpu.min(GLANCE) } else { limits.cpu };
            solution.run_each(exam, tests, &Limits { cpu, ..limits }, |index, outcome| {
                timeouts += usize::from(outcome == Err(Verdict::TimeLimit));
                match Conduct::of(exam, tests[index], style, outcome)? {
                    Conduct::Right => {}
                    failure => drop(record.failures.insert(index, failure)),
                }
                record.reached = index + 1;
                Ok(record.failures.len() < most
                    && timeouts < if is_slow { MAX_TIMEOUTS } else { 1 })
            })?;
            Ok(record)
        })
    }
}

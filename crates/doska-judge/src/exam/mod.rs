//! A problem at work for one judging: its tests, answers, checks and pictures.
//!
//! Each comes from the first source that the problem has: hooks in the engine, `rules.py`, the
//! signature, or else the package's files. All of the problem's own code runs confined.

mod check;
mod doubts;
mod evidence;
mod inputs;
mod kept;
mod rules;
mod smaller;
mod suite;
mod validity;

use std::cell::RefCell;
use std::sync::OnceLock;
use std::sync::atomic::AtomicBool;

pub use evidence::Example;
pub(crate) use kept::{KeptSolution, Outcome, line_in};
pub(crate) use suite::Suite;

use crate::cache::Key;
use crate::hooks::Engine;
use crate::package::checker::Checker;
use crate::package::conventions::Conventions;
use crate::problem::contents::Details;
use crate::problem::{Fault, Limits, Problem, Provenance, Test};
use crate::signature::{Signature, Value};
use crate::solution::{CompileError, Solution};
use crate::{JudgeError, Progress, Source, Text};
use rules::Rules;

/// The processes that it starts end with it.
pub(crate) struct Exam<'a> {
    pub(crate) problem: &'a Problem,
    pub(crate) details: &'a Details,
    pub(crate) engine: Option<&'static Engine>,
    pub(crate) signature: Option<&'a Signature>,
    cancel: &'a AtomicBool,
    rules: Option<Rules<'a>>,
    reference: RefCell<Option<KeptSolution>>,
    validators: OnceLock<Vec<Checker>>,
    input_validators: OnceLock<Vec<Checker>>,
    version: OnceLock<Key>,
}

impl<'a> Exam<'a> {
    pub(crate) fn new(problem: &'a Problem, cancel: &'a AtomicBool) -> Result<Self, JudgeError> {
        let details = problem.details()?;
        let function = details.function.as_ref();
        let rules = function.filter(|it| it.has_rules).map(|it| Rules::new(problem, it, cancel));
        Ok(Self {
            problem,
            details,
            engine: problem.engine(),
            signature: function.map(|function| &*function.signature),
            cancel,
            rules: rules.transpose()?,
            reference: RefCell::new(None),
            validators: OnceLock::new(),
            input_validators: OnceLock::new(),
            version: OnceLock::new(),
        })
    }

    /// For work that nobody cancels.
    pub(crate) fn of(problem: &'a Problem) -> Result<Self, JudgeError> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self::new(problem, &NEVER)
    }

    /// Makes all that Submit needs beforehand, which takes a while the first time.
    pub(crate) fn prepare(&self, progress: &dyn Fn(Progress)) -> Result<&'a Suite, JudgeError> {
        once(&self.problem.suite, || Suite::of(self, progress))
    }

    pub(crate) fn suite(&self) -> Result<&'a Suite, JudgeError> {
        self.prepare(&|_| {})
    }

    /// The signature, where inputs and answers follow from it and not from the engine.
    pub(crate) fn typed(&self) -> Option<&'a Signature> {
        self.signature.filter(|_| self.engine.is_none())
    }

    /// The arguments of a test that this exam made or read.
    fn arguments(&self, test: &Test) -> Option<Vec<Value>> {
        self.typed()?.read_input(&test.input).ok()
    }

    pub(crate) fn has_hook(&self, name: &str) -> bool {
        self.hook(name).is_some()
    }

    /// `rules.py`, if it has this hook.
    fn hook(&self, name: &str) -> Option<&Rules<'a>> {
        self.rules.as_ref().filter(|rules| rules.has(name))
    }

    /// Gives each test the reference's answer.
    pub(crate) fn answer(
        &self,
        tests: &mut [Test],
        progress: &dyn Fn(usize),
    ) -> Result<(), JudgeError> {
        if self.engine.is_some() || tests.is_empty() {
            return Ok(());
        }
        let mut reference = self.reference.borrow_mut();
        let reference = match &mut *reference {
            Some(reference) => reference,
            none => {
                let kept =
                    self.details.reference().ok_or_else(|| Fault::new(text!(no_reference)))?;
                none.insert(KeptSolution::new(self, kept)?)
            }
        };
        reference.answer(self, tests, progress)
    }

    /// Makes sure that an answer which is about to fail a learner owes nothing to earlier calls.
    pub(crate) fn confirm(&self, test: &Test) -> Result<(), JudgeError> {
        match self.details.reference().filter(|_| self.typed().is_some()) {
            Some(kept)
                if kept.language != crate::Language::PYTHON && kept.language.is_installed() =>
            {
                KeptSolution::new(self, kept)?.confirm(self, test)
            }
            _ => Ok(()),
        }
    }

    /// It reads and writes the problem's files, if the problem has any.
    pub(crate) fn compile(
        &self,
        source: &Source,
        limits: &Limits,
    ) -> Result<Result<Solution, CompileError>, JudgeError> {
        let Conventions { input_file, output_file, .. } = &self.details.conventions;
        let mut compiled =
            Solution::compile(source, self.problem.signature(), limits, self.cancel)?;
        if let (Ok(solution), true) = (&mut compiled, input_file.is_some() || output_file.is_some())
        {
            for reading in &mut solution.readings {
                *reading = reading.with_files(input_file.as_deref(), output_file.as_deref());
            }
        }
        Ok(compiled)
    }

    /// Whether a learner who fails the fixed test at `index` may see all of it.
    pub(crate) fn shows_in_full(&self, index: usize) -> bool {
        index < self.problem.sample_count()
            || self.problem.provenance == Provenance::Path
            || self.details.has_full_feedback
            || self.details.tests.get(index).is_some_and(|it| it.has_full_feedback)
    }

    /// Sets apart what is wrong with one of the problem's programs, or with its language here.
    pub(crate) fn blame<T>(
        &self,
        file: &str,
        outcome: Result<T, JudgeError>,
    ) -> Result<Result<T, Fault>, JudgeError> {
        use JudgeError::{BrokenToolchain, NoToolchain, SourceTooLong};
        match outcome {
            Err(JudgeError::Problem(fault)) => Ok(Err(fault)),
            Err(error @ (NoToolchain { .. } | BrokenToolchain { .. } | SourceTooLong)) => {
                let cause = Text::new(|lang| doska::Message::message(&error, lang));
                Ok(Err(self.problem.fault(file, None, cause)))
            }
            other => other.map(Ok),
        }
    }

    /// The start of an input, for a fault's message.
    pub(crate) fn quote(&self, test: &Test) -> String {
        abridged(&self.problem.show_input(test))
    }

    fn fault(&self, file: &str, cause: Text) -> JudgeError {
        self.problem.fault(file, None, cause).into()
    }
}

pub(crate) fn abridged(text: &str) -> String {
    const MAX_CHARS: usize = 200;
    let text = text.trim_end();
    let end = text.char_indices().nth(MAX_CHARS).map(|(end, _)| end);
    end.map_or(text.to_owned(), |end| format!("{}…", &text[..end])).replace('\n', " ⏎ ")
}

fn once<T, E>(cell: &OnceLock<T>, make: impl FnOnce() -> Result<T, E>) -> Result<&T, E> {
    match cell.get() {
        Some(made) => Ok(made),
        None => make().map(|made| cell.get_or_init(|| made)),
    }
}

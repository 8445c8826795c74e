//! Finding a small input on which a solution fails, for a problem that we know nothing about.

mod actor;
mod cast;
mod plain;
mod reduce;
mod search;
mod trial;

use std::sync::atomic::Ordering;
use std::time::Duration;

pub use plain::{Like, shrink};

use crate::{Difference, JudgeError, Source, Text, Verdict, interrupt};
use cast::Cast;

/// A solution, and all that it is tried with.
pub struct Stress {
    pub solution: Code,
    pub reference: Code,
    pub inputs: Inputs,
    pub validator: Option<Code>,
    pub checker: Option<Code>,
    /// The absolute or relative error that a number may have.
    pub tolerance: Option<f64>,
    /// The solution's processor time for one input.
    pub time_limit: Duration,
    /// How long to look for a failure.
    pub patience: Duration,
}

/// A program's source.
pub struct Code {
    /// What messages call it.
    pub name: String,
    pub source: Source,
    /// The headers and modules beside it, by their plain names.
    pub others: Vec<(String, Vec<u8>)>,
}

pub enum Inputs {
    Generator(Code),
    Like(Box<Like>),
    /// Only these, and none is shrunk.
    Given(Vec<String>),
}

#[derive(Clone, Copy, Debug)]
pub enum Stage {
    Building,
    Searching { tried: u64 },
    Shrinking { bytes: usize },
}

#[derive(Debug, Default)]
pub struct Outcome {
    /// The compiler's words on the solution.
    pub compile_error: Option<String>,
    /// Inputs that the solution was judged on, up to the first that it failed.
    pub tried: u64,
    /// The seed of `found`, unless that is a sample.
    pub seed: Option<u64>,
    pub found: Option<Failure>,
    pub smallest: Option<Failure>,
    pub warnings: Vec<Text>,
    pub is_interrupted: bool,
}

/// An input that the solution fails.
#[derive(Clone, Debug)]
pub struct Failure {
    pub verdict: Verdict,
    pub input: String,
    pub expected: String,
    /// The solution's answer, if it gave one.
    pub got: Option<String>,
    pub difference: Option<Difference>,
    /// A traceback, or a crashed program's last words.
    pub error: Option<String>,
    /// How it crashed, or what the checker said.
    pub note: Option<Text>,
}

/// Why there is no outcome. Neither is a verdict on the solution.
#[derive(Debug)]
pub enum Error {
    /// The generator, the validator, the reference or the checker is at fault.
    Helper(Text),
    Judge(JudgeError),
}

impl From<JudgeError> for Error {
    fn from(error: JudgeError) -> Self {
        Self::Judge(error)
    }
}

impl Code {
    /// A compiler's words or a traceback. Every program is built under the same name.
    fn with_own_name(&self, words: &str) -> String {
        let built_as = format!("solution.{}", self.source.language().extension());
        words.trim_end().replace(&built_as, &self.name)
    }
}

impl Outcome {
    pub fn verdict(&self) -> Verdict {
        match &self.found {
            Some(failure) => failure.verdict,
            None if self.compile_error.is_some() => Verdict::CompileError,
            None => Verdict::Accepted,
        }
    }
}

impl Stress {
    /// On Ctrl-C it returns what it has so far.
    pub fn run(&self, progress: &(dyn Fn(Stage) + Sync)) -> Result<Outcome, Error> {
        progress(Stage::Building);
        let cast = match Cast::build(self)? {
            Ok(cast) => cast,
            Err(words) => return Ok(Outcome { compile_error: Some(words), ..Outcome::default() }),
        };
        let caught = interrupt::catch();
        let stop = caught.flag();
        let (mut outcome, seen) = match search::first_failure(&cast, progress, stop) {
            Err(Error::Judge(JudgeError::Cancelled)) => Default::default(),
            other => other?,
        };
        outcome.smallest = match (&outcome.found, &self.inputs) {
            (Some(found), Inputs::Generator(_) | Inputs::Like(_)) => {
                Some(reduce::smallest(&cast, found, seen, progress, stop)?)
            }
            (found, _) => found.clone(),
        };
        if let Some(smallest) = &mut outcome.smallest {
            match cast.solution.explain(smallest, stop) {
                Ok(()) | Err(JudgeError::Cancelled) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(Outcome { is_interrupted: stop.load(Ordering::SeqCst), ..outcome })
    }
}

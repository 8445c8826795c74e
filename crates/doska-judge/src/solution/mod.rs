//! From a source to something that runs: compiled once, and confined throughout.

mod build;
mod execution;
mod explain;
mod harness;
mod kept;
mod program;
mod protocol;
mod resident;
mod step;
mod stream;
#[cfg(test)]
mod tests;

use std::env;
use std::path::Path;
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, LazyLock};

use regex_lite::Regex;

pub(crate) use execution::{Crash, Execution};
pub use program::Program;
pub use resident::with_resident_compilers;
pub(crate) use stream::{Screened, Stream};

use crate::problem::{Fault, Limits};
use crate::sandbox::{Confined, Excess, Scratch, scratch_folder};
use crate::signature::Signature;
use crate::{JudgeError, Language, Source, Style};
use build::{Build, Order};
use explain::Clues;

/// A compiled solution.
pub(crate) struct Solution {
    /// The ways that the source can be understood, the likelier first. Never empty.
    pub(crate) readings: Vec<Reading>,
    /// Holds the files that the readings run.
    _folder: Scratch,
}

/// A solution understood as a function, or as a program.
#[derive(Clone)]
pub(crate) struct Reading {
    language: Language,
    clues: Arc<Clues>,
    /// The function's signature. A program has none.
    signature: Option<Arc<Signature>>,
    /// Takes one test and ends.
    once: Confined,
    /// Takes test after test. Without it, a stream starts `once` for each.
    repeated: Option<Confined>,
    /// Whether `repeated` can load the code anew, forgetting its globals.
    reloads: bool,
}

/// The compiler's words.
pub(crate) struct CompileError(pub(crate) String);

impl Solution {
    pub(crate) fn compile(
        source: &Source,
        signature: Option<&Arc<Signature>>,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Result<Self, CompileError>, JudgeError> {
        Self::compile_with(source, &[], signature, limits, cancel)
    }

    /// `others` are the files beside the source, by their plain names: headers, modules and more
    /// sources.
    pub(crate) fn compile_with(
        source: &Source,
        others: &[(String, Vec<u8>)],
        signature: Option<&Arc<Signature>>,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Result<Self, CompileError>, JudgeError> {
        let is_plain = |name: &str| Path::new(name).file_name().is_some_and(|plain| plain == name);
        if let Some((name, _)) = others.iter().find(|(name, _)| !is_plain(name)) {
            return Ok(Err(CompileError(format!("error: {name:?} is not a plain file name"))));
        }
        let order = Order {
            source: source.clone(),
            others: others.to_vec(),
            signature: signature.cloned(),
            limits: *limits,
            is_checked: false,
        };
        Self::build(order, cancel)
    }

    fn build(order: Order, cancel: &AtomicBool) -> Result<Result<Self, CompileError>, JudgeError> {
        Build::new(order, cancel)?.finish()
    }
}

impl Reading {
    pub(crate) fn style(&self) -> Style {
        if self.signature.is_some() { Style::Function } else { Style::Program }
    }

    pub(crate) fn repeats(&self) -> bool {
        self.repeated.is_some() || self.style() == Style::Program
    }

    /// A program that may also read its test from the file `input`, and answer in `output`.
    pub(crate) fn with_files(&self, input: Option<&str>, output: Option<&str>) -> Self {
        if self.style() == Style::Function || (input, output) == (None, None) {
            return self.clone();
        }
        Self { once: self.once.clone().with_files(input, output), repeated: None, ..self.clone() }
    }

    pub(crate) fn reloads(&self) -> bool {
        self.reloads
    }

    /// Runs one test in a process and a scratch folder of its own.
    pub(crate) fn run(
        &self,
        input: &str,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Execution, JudgeError> {
        let scratch = scratch_folder()?;
        let process = match self.style() {
            Style::Function => {
                let mut process = self.once.spawn(scratch.path(), limits)?;
                process.requests.send(&self.request(input, true)?);
                process
            }
            Style::Program => {
                self.once.spawn_with_input(scratch.path(), limits, input.as_bytes())?
            }
        };
        let mut execution = Execution::new(self.style(), process.finish(limits, cancel)?);
        let refusal = &self.language.definition().out_of_memory;
        let has_crashed = matches!(execution.answer, Err(Crash::Signal(_) | Crash::Exit(_)));
        if has_crashed && refusal.iter().any(|words| execution.error.contains(words)) {
            execution.answer = Err(Crash::Limit(Excess::Memory));
            execution.printed += &std::mem::take(&mut execution.error);
        }
        execution.error = tidy(self.language, &execution.error);
        Ok(execution)
    }

    fn request(&self, input: &str, reload: bool) -> Result<Vec<u8>, Fault> {
        Ok(match &self.signature {
            Some(signature) if self.language.definition().reads_json => {
                protocol::request(&arguments(signature, input)?, reload)
            }
            Some(signature) => {
                let mut body = String::new();
                protocol::write_numbers(&mut body, &signature.read_input(input).map_err(misfit)?);
                protocol::request(&body, reload)
            }
            None => protocol::request(input, reload),
        })
    }
}

/// A function's arguments for `input`, as JSON.
pub(crate) fn arguments(signature: &Signature, input: &str) -> Result<String, Fault> {
    serde_json::to_string(&signature.read_input(input).map_err(misfit)?).map_err(misfit)
}

fn misfit<E>(_: E) -> Fault {
    Fault::new(text!(test_misfit))
}

/// A compiler's words or a crash, with the learner's names and none of ours.
fn tidy(language: Language, words: &str) -> String {
    static SCRATCH: LazyLock<Regex> = LazyLock::new(|| {
        let temporary = regex_lite::escape(env::temp_dir().to_string_lossy().trim_end_matches('/'));
        Regex::new(&format!(r"({temporary}|/[^\s(]*)/doska-\w+/")).expect("it is a pattern")
    });
    if words.is_empty() {
        return String::new();
    }
    language.definition().tidy(&SCRATCH.replace_all(words, ""))
}

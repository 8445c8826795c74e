//! From a source to something that runs: compiled once, and confined throughout.

mod build;
mod execution;
mod java;
mod native;
mod program;
mod protocol;
mod python;
mod stream;
mod words;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub(crate) use execution::{Crash, Execution};
pub use program::Program;
pub(crate) use python::{PYTHON_LOADER, returns_word};
pub(crate) use stream::{Screened, Stream};

use crate::problem::{Fault, Limits};
use crate::sandbox::{Confined, Scratch, scratch_folder};
use crate::signature::Signature;
use crate::{JudgeError, Language, Source, Style};
use build::Build;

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

/// What a language's module makes of a source.
type Compiled = Result<Result<Vec<Reading>, CompileError>, JudgeError>;

impl Solution {
    pub(crate) fn compile(
        source: &Source,
        signature: Option<&Arc<Signature>>,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Result<Self, CompileError>, JudgeError> {
        Self::build(Build::new(source, signature, limits, cancel)?)
    }

    fn build(build: Build<'_>) -> Result<Result<Self, CompileError>, JudgeError> {
        let readings = match build.language {
            Language::Python => python::compile(&build),
            Language::Cpp => native::compile_cpp(&build),
            Language::Java => java::compile(&build),
            Language::C => native::compile_c(&build),
            Language::Rust => native::compile_rust(&build),
        };
        Ok(readings?.map(|readings| Self { readings, _folder: build.folder }))
    }
}

impl Reading {
    fn function(signature: &Arc<Signature>, command: Confined, reloads: bool) -> Self {
        Self {
            signature: Some(signature.clone()),
            once: command.clone(),
            repeated: Some(command),
            reloads,
        }
    }

    fn program(once: Confined, repeated: Option<Confined>) -> Self {
        Self { signature: None, once, repeated, reloads: true }
    }

    pub(crate) fn style(&self) -> Style {
        if self.signature.is_some() { Style::Function } else { Style::Program }
    }

    pub(crate) fn repeats(&self) -> bool {
        self.repeated.is_some() || self.style() == Style::Program
    }

    /// A program that may also read its test from the file `input`, and answer in `output`.
    #[allow(dead_code)]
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
        Ok(Execution::new(self.style(), process.finish(limits, cancel)?))
    }

    fn request(&self, input: &str, reload: bool) -> Result<Vec<u8>, Fault> {
        Ok(match &self.signature {
            Some(signature) => protocol::request(&arguments(signature, input)?, reload),
            None => protocol::request(input, reload),
        })
    }
}

/// A function's arguments for `input`, as JSON.
pub(crate) fn arguments(signature: &Signature, input: &str) -> Result<String, Fault> {
    let misfit = || Fault("a test does not fit the function's parameters".to_owned());
    let arguments = signature.read_input(input).map_err(|_| misfit())?;
    serde_json::to_string(&arguments).map_err(|_| misfit())
}

//! The folder that a solution is compiled in, and what every language does there.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::protocol::{self, Reply};
use super::{CompileError, Compiled, Reading};
use crate::problem::Limits;
use crate::sandbox::{Confined, Ending, Excess, Finished, Role, Scratch, scratch_folder};
use crate::signature::Signature;
use crate::toolchain::Toolchain;
use crate::{JudgeError, Language, Source};

const COMPILER_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(30), memory: 2 << 30, output: 4 << 20 };

pub(super) const TOO_LONG: &str = "error: compiling took too long";
const TOO_LARGE: &str = "error: the compiled program is over the limit of 256 MB; \
    a large array with initial values is stored in it whole";

pub(super) struct Build<'a> {
    pub(super) language: Language,
    pub(super) code: String,
    pub(super) signature: Option<&'a Arc<Signature>>,
    /// Those of the solution, not of the compiler.
    pub(super) limits: Limits,
    pub(super) toolchain: Arc<Toolchain>,
    /// More source files in the folder, to be compiled with the solution.
    pub(super) companions: Vec<String>,
    pub(super) folder: Scratch,
    cancel: &'a AtomicBool,
}

impl<'a> Build<'a> {
    pub(super) fn new(
        source: &Source,
        signature: Option<&'a Arc<Signature>>,
        limits: &Limits,
        cancel: &'a AtomicBool,
    ) -> Result<Self, JudgeError> {
        Ok(Self {
            language: source.language(),
            code: source.code(),
            signature,
            limits: *limits,
            toolchain: Toolchain::of(source.language())?,
            companions: Vec::new(),
            folder: scratch_folder()?,
            cancel,
        })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<(), JudgeError> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        Ok(fs::write(path, contents)?)
    }

    /// The toolchain's compiler.
    pub(super) fn compiler(&self) -> Confined {
        Confined::new(Role::Compiler, &self.toolchain.program).reads(&self.toolchain.readable)
    }

    /// A program that may read what was built.
    pub(super) fn runner(&self, program: &Path) -> Confined {
        Confined::new(Role::Solution, program).reads([self.folder.path()])
    }

    fn run(&self, command: &Confined) -> Result<Finished, JudgeError> {
        command.spawn(self.folder.path(), &COMPILER_LIMITS)?.finish(&COMPILER_LIMITS, self.cancel)
    }

    /// Runs a compiler in the folder.
    pub(super) fn compile(
        &self,
        command: &Confined,
    ) -> Result<Result<(), CompileError>, JudgeError> {
        let finished = self.run(command)?;
        if finished.ending == Ending::Exit(0) {
            return Ok(Ok(()));
        }
        match complaint(&finished) {
            // A compiler that could not even start has said nothing about the source.
            CompileError(detail) if !detail.contains("error:") => {
                Err(JudgeError::BrokenToolchain { language: self.language, detail })
            }
            error => Ok(Err(error)),
        }
    }

    /// Has a harness say what the source is, and keeps those of the two readings that fit.
    pub(super) fn inspect(
        &self,
        harness: Confined,
        function: Option<Reading>,
        program: Reading,
    ) -> Compiled {
        let (method, arity) = self.signature.map_or(("", 0), |it| (&*it.function, it.params.len()));
        let finished = self.run(&harness.args(["inspect", method, &arity.to_string()]))?;
        Ok(match (protocol::read_reply(&finished.replies).map(|(reply, _)| reply), function) {
            (Some(Reply::Function), Some(function)) => Ok(vec![function]),
            (Some(Reply::Either), Some(function)) => Ok(vec![program, function]),
            (Some(Reply::Program | Reply::Either), _) => Ok(vec![program]),
            (Some(Reply::Error(words)), _) => Err(CompileError(words)),
            (Some(_), _) => Err(self.no_entry()),
            (None, _) if matches!(finished.ending, Ending::Exit(_)) => {
                let detail = complaint(&finished).0;
                return Err(JudgeError::BrokenToolchain { language: self.language, detail });
            }
            (None, _) => Err(complaint(&finished)),
        })
    }

    /// Worded as a compiler would.
    pub(super) fn no_entry(&self) -> CompileError {
        let method = self.signature.map(|signature| {
            let names: Vec<_> = signature.params.iter().map(|it| &*it.name).collect();
            format!(", and no `class Solution` with `{}({})`", signature.function, names.join(", "))
        });
        CompileError(format!("error: there is no `main`{}", method.unwrap_or_default()))
    }
}

fn complaint(finished: &Finished) -> CompileError {
    let words =
        [&finished.stdout, &finished.stderr].map(|out| String::from_utf8_lossy(out)).concat();
    let ending = match finished.ending {
        Ending::Exit(_) => "",
        Ending::Stopped(Excess::Output) => "error: the compiler printed too much",
        Ending::Stopped(Excess::Cpu | Excess::Wall) => TOO_LONG,
        Ending::Stopped(Excess::Scratch) => TOO_LARGE,
        Ending::Stopped(_) => "error: compiling took too much memory",
        Ending::Signal(_) => "error: the compiler crashed",
    };
    CompileError(format!("{words}{ending}"))
}

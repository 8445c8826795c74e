//! A package's own output validator, as confined as a solution.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;
use std::time::Duration;

use super::stored::ValidatorSource;
use crate::problem::{Limits, Test};
use crate::{Ending, Excess, JudgeError, Program, Source, scratch_folder};

const ACCEPTED: i32 = 42;
const REJECTED: i32 = 43;

const VALIDATOR_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(10), memory: 1 << 30, output: 16 << 20 };
const MAX_MESSAGE_BYTES: u64 = 2 << 10;

pub(super) struct Validator(Program);

/// What a validator made of one output.
pub(super) struct Ruling {
    /// The error says how it failed, in words that give nothing of the test away.
    pub(super) accepts: Result<bool, String>,
    /// The only words that are meant for the learner.
    pub(super) team_message: Option<String>,
    judge_message: Option<String>,
    stderr: Option<String>,
}

impl Validator {
    /// The inner error is the compiler's words.
    pub(super) fn compile(source: &ValidatorSource) -> Result<Result<Self, String>, JudgeError> {
        let main = Source::new(source.language, &source.main)?;
        let others: Vec<_> =
            source.others.iter().map(|(name, text)| (name.clone(), text.clone().into())).collect();
        Ok(Program::compile(&main, &others, VALIDATOR_LIMITS)?.map(Self))
    }

    pub(super) fn run(&self, test: &Test, output: &str) -> Result<Ruling, JudgeError> {
        let (data, feedback) = (scratch_folder()?, scratch_folder()?);
        let (input, answer) = (data.path().join("test.in"), data.path().join("test.ans"));
        fs::write(&input, &test.input)?;
        fs::write(&answer, test.answer.as_deref().unwrap_or_default())?;

        // Validators append a file's name to the last path, so it has to end in a slash.
        let paths = [input, answer, feedback.path().join("")].map(OsString::from);
        let arguments = paths.into_iter().chain(test.checker_arguments.iter().map(OsString::from));
        let finished = self.0.run(arguments, output.as_bytes(), &[data.path()], feedback.path())?;
        let written = |name| message_in(&feedback.path().join(name));
        Ok(Ruling {
            accepts: decision(finished.ending),
            team_message: written("teammessage.txt"),
            judge_message: written("judgemessage.txt"),
            stderr: finished.exception().or_else(|| message(&*finished.stderr)),
        })
    }
}

impl Ruling {
    /// All that the validator said, for the teacher.
    pub(super) fn account(self) -> String {
        let ending = self.accepts.err().unwrap_or_else(|| format!("exit {REJECTED}"));
        let parts = [Some(ending), self.judge_message, self.team_message, self.stderr];
        parts.into_iter().flatten().collect::<Vec<_>>().join("\n")
    }
}

fn decision(ending: Ending) -> Result<bool, String> {
    match ending {
        Ending::Exit(ACCEPTED) => Ok(true),
        Ending::Exit(REJECTED) => Ok(false),
        Ending::Exit(code) => Err(format!("ended with code {code}, not {ACCEPTED} or {REJECTED}")),
        Ending::Signal(signal) => Err(format!("was killed by signal {signal}")),
        Ending::Stopped(Excess::Cpu | Excess::Wall) => Err("ran out of time".to_owned()),
        Ending::Stopped(Excess::Output | Excess::Scratch) => Err("printed too much".to_owned()),
        Ending::Stopped(Excess::Memory | Excess::Threads) => Err("ran out of memory".to_owned()),
    }
}

fn message_in(file: &Path) -> Option<String> {
    // Where isolation is partial, this could be a link or a pipe.
    fs::symlink_metadata(file).ok().filter(|it| it.is_file())?;
    message(File::open(file).ok()?)
}

fn message(source: impl Read) -> Option<String> {
    let mut bytes = Vec::new();
    source.take(MAX_MESSAGE_BYTES).read_to_end(&mut bytes).ok()?;
    Some(String::from_utf8_lossy(&bytes).trim().to_owned()).filter(|text| !text.is_empty())
}

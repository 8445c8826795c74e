//! Why there is no verdict.

use std::{fmt, io};

use doska::{Lang, Message};
use doska_words::say;

use crate::problem::Fault;
use crate::{Language, MAX_SOURCE_BYTES, Text};

/// A solution could not be judged. None of these is a verdict on it.
#[derive(Debug)]
pub enum JudgeError {
    /// The source is over [`MAX_SOURCE_BYTES`].
    SourceTooLong,
    /// The learner's own input is not one of this problem's.
    BadInput(Text),
    /// None of these programs is on the `PATH`.
    NoToolchain { language: Language, programs: &'static [String] },
    /// A toolchain is there and does not work.
    BrokenToolchain { language: Language, detail: String },
    /// The problem's tests or checker are broken.
    Problem(Fault),
    /// The system refused a process, a pipe or a scratch folder.
    System(io::Error),
    /// The machine ran short of something.
    Machine(crate::Shortage),
    /// The caller asked to stop.
    Cancelled,
}

impl JudgeError {
    /// Whether the cause is in what was sent, rather than on this machine.
    pub fn is_bad_input(&self) -> bool {
        matches!(self, Self::SourceTooLong | Self::BadInput(_))
    }
}

impl Message for JudgeError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::SourceTooLong => say!(lang, source_too_long, limit = MAX_SOURCE_BYTES >> 10),
            Self::BadInput(why) => why.message(lang),
            Self::NoToolchain { language, programs } => {
                let (program, command) = (&programs[0], language.install_command());
                say!(lang, toolchain_missing, language = language.name(), program, command)
            }
            Self::BrokenToolchain { language, detail } => {
                let command = language.install_command();
                say!(
                    lang,
                    toolchain_broken,
                    language = language.name(),
                    detail = detail.trim(),
                    command
                )
            }
            Self::Problem(fault) => say!(lang, judging_broken_problem, fault = fault.message(lang)),
            Self::System(error) => say!(lang, judging_refused, error),
            Self::Machine(shortage) => shortage.message(lang),
            Self::Cancelled => say!(lang, judging_stopped),
        }
    }
}

impl fmt::Display for JudgeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for JudgeError {}

impl From<io::Error> for JudgeError {
    fn from(error: io::Error) -> Self {
        Self::System(error)
    }
}

impl From<Fault> for JudgeError {
    fn from(fault: Fault) -> Self {
        Self::Problem(fault)
    }
}

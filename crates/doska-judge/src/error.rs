//! Why there is no verdict.

use std::{fmt, io};

use doska::{Lang, Message, tr};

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
            Self::SourceTooLong => {
                let limit = MAX_SOURCE_BYTES >> 10;
                tr!(
                    lang,
                    "the source is longer than the limit of {limit} KiB",
                    "исходный код длиннее предела в {limit} КиБ"
                )
            }
            Self::BadInput(why) => why.message(lang),
            Self::NoToolchain { language, programs } => {
                let (language, programs) =
                    (language.name(), programs.join(lang.pick(" or ", " или ")));
                tr!(
                    lang,
                    "{language} needs {programs} on the PATH; install it and try again",
                    "для {language} нужен {programs} в PATH; установите его и повторите"
                )
            }
            Self::BrokenToolchain { language, detail } => {
                let language = language.name();
                tr!(
                    lang,
                    "the {language} toolchain does not work: {detail}",
                    "инструменты {language} не работают: {detail}"
                )
            }
            Self::Problem(fault) => {
                let fault = fault.message(lang);
                tr!(lang, "the problem is broken: {fault}", "задача неисправна: {fault}")
            }
            Self::System(error) => tr!(
                lang,
                "cannot run the solution: {error}",
                "не удалось запустить решение: {error}"
            ),
            Self::Machine(shortage) => shortage.message(lang),
            Self::Cancelled => lang.pick("judging was stopped", "проверка прервана").to_owned(),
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

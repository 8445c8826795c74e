//! How a command ends: its exit code and, without an answer, its message.

use std::io::{self, Write};

use anstyle::AnsiColor;
use doska::Lang;
use doska_words::say;

use crate::output::printable;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Exit {
    Answered = 0,
    /// A tour, a game record or a solution that was checked is wrong.
    Wrong = 1,
    BadInput = 2,
    Undecided = 3,
    /// The fault is ours or the system's, not the input's.
    Failed = 4,
}

#[derive(Debug)]
pub(crate) enum Failure {
    /// Bad input or usage, already worded.
    BadInput(String),
    /// Bad input with a picture of the place, ready for the terminal.
    Annotated(String),
    /// A write, the store or the judge failed, already worded.
    Failed(String),
    /// Standard output refused the answer. `?` turns any I/O error into this.
    Stdout(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Stdout(error)
    }
}

impl Failure {
    /// Tells the user, and returns the exit code.
    pub(crate) fn report(self, lang: Lang) -> Exit {
        let (message, exit) = match self {
            Self::BadInput(message) => (message, Exit::BadInput),
            Self::Failed(message) => (message, Exit::Failed),
            Self::Annotated(snippet) => {
                let _ = writeln!(anstream::stderr(), "{snippet}");
                return Exit::BadInput;
            }
            // The reader has all that it wanted, as with `| head`.
            Self::Stdout(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return Exit::Answered;
            }
            Self::Stdout(error) => (say!(lang, unwritable_answer, error), Exit::Failed),
        };
        labelled(AnsiColor::Red, &say!(lang, label_error), &message);
        exit
    }
}

/// Says something beside the answer, on standard error.
pub(crate) fn warn(lang: Lang, message: &str) {
    labelled(AnsiColor::Yellow, &say!(lang, label_warning), message);
}

fn labelled(colour: AnsiColor, label: &str, message: &str) {
    let style = colour.on_default().bold();
    // With standard error gone there is nobody left to tell.
    let _ = writeln!(anstream::stderr(), "{style}{label}{style:#}: {}", printable(message));
}

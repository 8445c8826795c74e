//! What one run of a solution came to.

use std::time::Duration;

use super::protocol::{Reply, read_reply};
use crate::sandbox::{Ending, Excess, Finished};
use crate::{Style, Verdict};

pub(crate) struct Execution {
    pub(crate) answer: Result<String, Crash>,
    /// Debug output.
    pub(crate) printed: String,
    /// A traceback, or a crashed process's standard error.
    pub(crate) error: String,
    pub(crate) cpu: Duration,
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Crash {
    Limit(Excess),
    Exception,
    Signal(i32),
    /// A function ended its process, or a program ended with a code other than 0.
    Exit(i32),
}

impl Crash {
    pub(crate) fn verdict(self) -> Verdict {
        match self {
            Self::Limit(Excess::Cpu | Excess::Wall) => Verdict::TimeLimit,
            Self::Limit(Excess::Memory) => Verdict::MemoryLimit,
            Self::Limit(Excess::Output | Excess::Scratch) => Verdict::OutputLimit,
            _ => Verdict::RuntimeError,
        }
    }
}

impl Execution {
    pub(super) fn new(style: Style, finished: Finished) -> Self {
        let [mut stdout, stderr] = [finished.stdout, finished.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        let mut error = String::new();
        let answer = match (finished.ending, read_reply(&finished.replies), style) {
            (Ending::Stopped(excess), ..) => Err(Crash::Limit(excess)),
            (_, Some((Reply::Memory, _)), _) => Err(Crash::Limit(Excess::Memory)),
            (_, Some((Reply::Error(traceback), _)), _) => {
                error = traceback;
                Err(Crash::Exception)
            }
            (_, Some((Reply::Answer(answer), _)), Style::Function) => Ok(answer),
            (Ending::Exit(0), _, Style::Program) => Ok(std::mem::take(&mut stdout)),
            (Ending::Signal(signal), ..) => Err(Crash::Signal(signal)),
            (Ending::Exit(code), ..) => Err(Crash::Exit(code)),
        };
        let mut printed = stdout;
        match answer {
            Err(Crash::Signal(_) | Crash::Exit(_)) => error = stderr,
            _ => printed.push_str(&stderr),
        }
        Self { answer, printed, error, cpu: finished.cpu }
    }
}

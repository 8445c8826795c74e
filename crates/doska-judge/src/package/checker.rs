//! A program that decides whether an answer is right, as confined as a solution.

use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::problem::Limits;
use crate::{Ending, Excess, Finished, Job, JudgeError, Launcher, Program, Text};

/// Unless a problem asks for more.
pub(crate) const CHECKER_LIMITS: Limits =
    Limits { cpu: Duration::from_secs(10), memory: 1 << 30, output: 16 << 20 };
const MAX_MESSAGE_BYTES: usize = 2 << 10;

/// How a checker or an input validator is called, and how it answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Convention {
    /// `checker INPUT ANSWER FEEDBACK/ ARGUMENTS… < OUTPUT` exits with 42 or 43.
    #[default]
    Kattis,
    /// `checker INPUT OUTPUT ANSWER` exits with one of the codes in `testlib.h`.
    Testlib,
}

pub(crate) struct Checker {
    idle: Mutex<Vec<Launcher>>,
    program: Program,
    convention: Convention,
}

/// What a checker gave for an answer, in place of the test's full worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Award {
    Points(f64),
    Share(f64),
}

/// What a checker made of one output.
pub(crate) struct Ruling {
    /// The error says how it failed, in words that give nothing of the test away.
    pub(crate) accepts: Result<bool, Text>,
    pub(crate) award: Option<Award>,
    /// The only words that are meant for the learner, if they may see the test.
    pub(crate) message: Option<String>,
    /// All else that it said, for the teacher.
    pub(crate) remarks: Vec<String>,
}

impl Checker {
    pub(crate) fn new(program: Program, convention: Convention) -> Self {
        Self { idle: Mutex::default(), program, convention }
    }

    pub(crate) fn run(
        &self,
        input: &str,
        answer: &str,
        output: &str,
        arguments: &[String],
    ) -> Result<Ruling, JudgeError> {
        let files = [("test.in", input), ("test.ans", answer), ("test.out", output)];
        let files = files.map(|(name, text)| (name, text.as_bytes()));
        let (paths, files, stdin) = match self.convention {
            // Checkers append a file's name to the last path, so it has to end in a slash.
            Convention::Kattis => (["test.in", "test.ans", "./"], &files[..2], output),
            Convention::Testlib => (["test.in", "test.out", "test.ans"], &files[..], ""),
        };
        let arguments: Vec<_> = paths.into_iter().chain(arguments.iter().map(|it| &**it)).collect();
        let job = Job { arguments: &arguments, stdin: stdin.as_bytes(), files };
        self.launch(&job, |finished, launcher| match self.convention {
            Convention::Kattis => Ruling::of_kattis(finished, launcher),
            Convention::Testlib => Ruling::of_testlib(finished),
        })
    }

    /// As an input validator: what it has against `input`, if anything.
    pub(crate) fn objection(
        &self,
        input: &str,
        arguments: &[String],
    ) -> Result<Option<Text>, JudgeError> {
        let valid = Ending::Exit(if self.convention == Convention::Kattis { 42 } else { 0 });
        let arguments = Vec::from_iter(arguments.iter().map(String::as_str));
        self.launch(
            &Job { arguments: &arguments, stdin: input.as_bytes(), files: &[] },
            |finished, _| {
                let said =
                    || complaint(finished).or_else(|| message(&finished.stdout)).map(Text::plain);
                (finished.ending != valid)
                    .then(|| said().unwrap_or_else(|| how_it_ended(finished.ending)))
            },
        )
    }

    fn launch<T>(
        &self,
        job: &Job<'_>,
        read: impl FnOnce(&Finished, &Launcher) -> T,
    ) -> Result<T, JudgeError> {
        let idle = || self.idle.lock().unwrap_or_else(PoisonError::into_inner);
        let taken = idle().pop();
        let mut launcher = taken.map_or_else(|| self.program.launcher(), Ok)?;
        let outcome = read(&launcher.run(job, &AtomicBool::new(false))?, &launcher);
        idle().push(launcher);
        Ok(outcome)
    }
}

impl Ruling {
    fn of_kattis(finished: &Finished, feedback: &Launcher) -> Self {
        let written = |name| message(&feedback.file(name).ok()??);
        let award = match (written("score.txt"), written("score_multiplier.txt")) {
            (None, None) => Some(None),
            (Some(text), None) => number(&text).map(|it| Some(Award::Points(it))),
            (None, Some(text)) => {
                number(&text).filter(|it| (0.0..=1.0).contains(it)).map(|it| Some(Award::Share(it)))
            }
            (Some(_), Some(_)) => None,
        };
        let accepts = match finished.ending {
            Ending::Exit(42) if award.is_none() => Err(text!(checker_bad_score)),
            Ending::Exit(42) => Ok(true),
            Ending::Exit(43) => Ok(false),
            Ending::Exit(code) => Err(text!(checker_not_42_or_43, code)),
            other => Err(how_it_ended(other)),
        };
        Self {
            award: award.flatten().filter(|_| accepts == Ok(true)),
            accepts,
            message: written("teammessage.txt"),
            remarks: written("judgemessage.txt").into_iter().chain(complaint(finished)).collect(),
        }
    }

    fn of_testlib(finished: &Finished) -> Self {
        let comment = complaint(finished);
        let words = comment.as_deref().unwrap_or_default();
        let points = words.strip_prefix("points ").and_then(|it| number(it.split(' ').next()?));
        let accepts = match finished.ending {
            // An exception exits with 1 too.
            _ if finished.exception().is_some() => Err(text!(program_raised)),
            // The code of `_pc(n)` is n, whatever that stands for otherwise.
            Ending::Exit(_) if words.starts_with("partially correct") => Ok(false),
            Ending::Exit(0) => Ok(true),
            // Wrong, badly presented, followed by more, cut short.
            Ending::Exit(1 | 2 | 4 | 8) => Ok(false),
            Ending::Exit(7) => points.map(|it| it > 0.0).ok_or_else(|| text!(checker_bad_score)),
            other => Err(how_it_ended(other)),
        };
        let award = points.map(Award::Points).filter(|_| accepts == Ok(true));
        match accepts {
            Ok(_) => Self { accepts, award, message: comment, remarks: Vec::new() },
            Err(_) => Self { accepts, award, message: None, remarks: Vec::from_iter(comment) },
        }
    }

    /// All that the checker said, for the teacher.
    pub(crate) fn account(&self) -> Text {
        Text::new(|lang| {
            let ending = self.accepts.as_ref().err().map(|it| it.get(lang));
            let said = self.remarks.iter().chain(&self.message).map(String::as_str);
            ending.into_iter().chain(said).collect::<Vec<_>>().join("\n")
        })
    }
}

/// The rest of a sentence about one of a problem's own programs.
pub(crate) fn how_it_ended(ending: Ending) -> Text {
    match ending {
        Ending::Exit(code) => text!(program_exited, code),
        Ending::Signal(signal) => text!(program_killed, signal),
        Ending::Stopped(Excess::Cpu | Excess::Wall) => text!(program_out_of_time),
        Ending::Stopped(Excess::Output) => text!(program_printed_too_much),
        Ending::Stopped(_) => text!(program_out_of_memory),
    }
}

/// A traceback, or the start of standard error.
pub(crate) fn complaint(finished: &Finished) -> Option<String> {
    finished.exception().or_else(|| message(&finished.stderr))
}

fn number(text: &str) -> Option<f64> {
    text.trim().parse().ok().filter(|number: &f64| number.is_finite())
}

fn message(bytes: &[u8]) -> Option<String> {
    let start = &bytes[..bytes.len().min(MAX_MESSAGE_BYTES)];
    Some(String::from_utf8_lossy(start).trim().to_owned()).filter(|text| !text.is_empty())
}

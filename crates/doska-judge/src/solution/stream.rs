//! Test after test, as fast as the language allows.
//!
//! Where a harness can take them all in one process, one test can spoil the next. So a stream is
//! only a screen: whatever fails in it is tried again by itself.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::harness::Harness;
use super::{Crash, Execution, Reading};
use crate::problem::Limits;
use crate::sandbox::{Excess, Job, Launcher};
use crate::{JudgeError, Style};

/// More than it takes to start a native program. That is our cost, not the solution's.
const START: Duration = Duration::from_millis(3);

pub(crate) enum Stream {
    /// One process for all tests.
    Shared(Box<Harness>, Box<Reading>),
    /// A process for each.
    Launched(Box<Launches>),
}

/// What a stream made of a test.
pub(crate) enum Screened {
    Answer(String),
    /// The solution threw an exception, or crashed a process of its own. The stream can go on.
    Exception,
    /// A program ended with this code, which is not 0. The stream can go on.
    Exit(i32),
    /// It ran out of time. The stream is of no further use.
    Slow,
    /// It crashed or passed another limit. The stream is of no further use.
    Broken,
}

pub(crate) struct Launches {
    launcher: Launcher,
    /// Each test's argument, if it has one, and its standard input.
    waiting: VecDeque<(Option<String>, String)>,
    spent: Duration,
    awake: Duration,
}

impl Stream {
    /// `reading` must be one that repeats.
    pub(crate) fn start(reading: &Reading, limits: &Limits) -> Result<Self, JudgeError> {
        let Some(command) = &reading.repeated else {
            let launcher = Launcher::new(&reading.once, limits)?;
            let (waiting, spent, awake) = Default::default();
            return Ok(Self::Launched(Box::new(Launches { launcher, waiting, spent, awake })));
        };
        Ok(Self::Shared(Box::new(Harness::start(command, limits)?), Box::new(reading.clone())))
    }

    /// Queues a test. Several may be on their way at once.
    pub(crate) fn send(&mut self, input: &str, reload: bool) -> Result<(), JudgeError> {
        match self {
            Self::Shared(it, reading) => it.send(&reading.request(input, reload)?),
            Self::Launched(it) => it.waiting.push_back((None, input.to_owned())),
        }
        Ok(())
    }

    /// Queues a run of a program with one argument and no input.
    pub(crate) fn send_arguments(&mut self, argument: &str) {
        match self {
            Self::Shared(it, _) => {
                let request = format!("arguments {}\n{argument}", argument.len());
                it.send(request.as_bytes());
            }
            Self::Launched(it) => it.waiting.push_back((Some(argument.to_owned()), String::new())),
        }
    }

    /// Waits for the outcome of the oldest test.
    pub(crate) fn receive(
        &mut self,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Screened, JudgeError> {
        match self {
            Self::Shared(harness, _) => harness.receive(limits, cancel),
            Self::Launched(launches) => launches.run_oldest(limits, cancel),
        }
    }

    /// The solution's processor time so far, or time on the clock where the system does not tell.
    pub(crate) fn spent(&self) -> Duration {
        match self {
            Self::Shared(it, _) => it.spent(),
            Self::Launched(it) => it.spent,
        }
    }

    /// The time on the clock for which it has run, or waited for a processor.
    pub(crate) fn awake(&self) -> Duration {
        match self {
            Self::Shared(it, _) => it.awake(),
            Self::Launched(it) => it.awake,
        }
    }
}

impl Launches {
    fn run_oldest(&mut self, limits: &Limits, cancel: &AtomicBool) -> Result<Screened, JudgeError> {
        let (argument, input) = self.waiting.pop_front().expect("a test was sent");
        let argument = argument.as_deref();
        let job = Job { arguments: argument.as_slice(), stdin: input.as_bytes(), files: &[] };
        let began = Instant::now();
        let finished = self.launcher.start(&job)?.finish(limits, cancel)?;
        self.awake += began.elapsed().saturating_sub(finished.asleep);
        self.spent += finished.cpu.saturating_sub(START);
        Ok(match Execution::new(Style::Program, finished).answer {
            Ok(answer) => Screened::Answer(answer),
            Err(Crash::Exit(code)) => Screened::Exit(code),
            Err(Crash::Exception | Crash::Signal(_)) => Screened::Exception,
            Err(Crash::Limit(Excess::Cpu | Excess::Wall)) => Screened::Slow,
            Err(Crash::Limit(_)) => Screened::Broken,
        })
    }
}

//! One program, run again and again by one thread.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::cast::{Built, Fault};
use crate::package::checker::{complaint, how_it_ended};
use crate::problem::Limits;
use crate::sandbox::Job;
use crate::solution::{Crash, Execution, Screened, Stream};
use crate::{Ending, JudgeError, Text, Verdict};

pub(super) struct Actor<'a> {
    pub(super) built: &'a Built<'a>,
    stop: &'a AtomicBool,
    stream: Option<Stream>,
    /// Whether a quick run has misled us, since one input spoiled the next.
    pub(super) is_spoiled: bool,
}

impl<'a> Actor<'a> {
    pub(super) fn new(built: &'a Built<'a>, stop: &'a AtomicBool) -> Self {
        Self { built, stop, stream: None, is_spoiled: false }
    }

    /// A run that may share its process with earlier ones, and says nothing of how it failed.
    pub(super) fn quick(&mut self, input: &str, cpu: Duration) -> Result<Screened, JudgeError> {
        if !self.is_spoiled {
            return self.streamed(cpu, |stream| stream.send(input, true));
        }
        Ok(match self.careful(input, cpu)?.answer {
            Ok(answer) => Screened::Answer(answer),
            Err(Crash::Exit(code)) => Screened::Exit(code),
            Err(crash) if crash.verdict() == Verdict::TimeLimit => Screened::Slow,
            Err(Crash::Limit(_)) => Screened::Broken,
            Err(_) => Screened::Exception,
        })
    }

    /// A run in a process of its own.
    pub(super) fn careful(&self, input: &str, cpu: Duration) -> Result<Execution, JudgeError> {
        self.built.reading.run(input, &Limits { cpu, ..self.built.limits }, self.stop)
    }

    /// What a generator prints for `seed`.
    pub(super) fn generate(&mut self, seed: u64) -> Result<Result<String, Fault>, JudgeError> {
        let seed = seed.to_string();
        let send = |stream: &mut Stream| {
            stream.send_arguments(&seed);
            Ok(())
        };
        if !self.is_spoiled
            && let Screened::Answer(input) = self.streamed(self.built.limits.cpu, send)?
            && !input.trim().is_empty()
        {
            return Ok(Ok(input));
        }
        self.is_spoiled = true;
        let job = Job { arguments: &[&seed], stdin: b"", files: &[] };
        let finished = self.built.program.launcher()?.run(&job, self.stop)?;
        let input = String::from_utf8_lossy(&finished.stdout);
        let how = match finished.ending {
            _ if finished.exception().is_some() => text!(program_raised),
            Ending::Exit(0) if input.trim().is_empty() => text!(stress_printed_nothing),
            Ending::Exit(0) => return Ok(Ok(input.into_owned())),
            other => how_it_ended(other),
        };
        Ok(Err(self.built.fault(how, complaint(&finished).as_deref())))
    }

    fn streamed(
        &mut self,
        cpu: Duration,
        send: impl FnOnce(&mut Stream) -> Result<(), JudgeError>,
    ) -> Result<Screened, JudgeError> {
        let limits = self.built.limits;
        let mut stream =
            self.stream.take().map_or_else(|| Stream::start(&self.built.reading, &limits), Ok)?;
        send(&mut stream)?;
        let screened = stream.receive(&Limits { cpu, ..limits }, self.stop)?;
        self.stream =
            Some(stream).filter(|_| !matches!(screened, Screened::Slow | Screened::Broken));
        Ok(screened)
    }
}

/// The rest of a sentence about a program.
pub(super) fn how_it_crashed(crash: Crash) -> Text {
    match crash {
        Crash::Exception => text!(program_raised),
        Crash::Exit(code) => how_it_ended(Ending::Exit(code)),
        Crash::Signal(signal) => how_it_ended(Ending::Signal(signal)),
        Crash::Limit(excess) => how_it_ended(Ending::Stopped(excess)),
    }
}

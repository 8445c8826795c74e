//! One process that takes test after test.
//!
//! That is far faster than a process for each, but one test can spoil the next. So a stream is
//! only a screen: whatever fails in it is tried again in a process of its own.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::Reading;
use super::protocol::{Reply, read_reply};
use crate::JudgeError;
use crate::problem::Limits;
use crate::sandbox::{Excess, Process, Watch, scratch_folder};

/// The system's own limit on a stream's time. The judge's limits for each test come long before.
const LIFETIME: Duration = Duration::from_secs(600);

pub(crate) struct Stream {
    reading: Reading,
    process: Process,
    watch: Watch,
    started: Instant,
    _scratch: TempDir,
}

/// What a stream made of a test.
pub(crate) enum Screened {
    Answer(String),
    /// The solution threw an exception. The stream can go on.
    Exception,
    /// It ran out of time. The stream is of no further use.
    Slow,
    /// It crashed or passed another limit. The stream is of no further use.
    Broken,
}

impl Stream {
    /// `reading` must be one that repeats.
    pub(crate) fn start(reading: &Reading, limits: &Limits) -> Result<Self, JudgeError> {
        let command = reading.repeated.as_ref().expect("the caller checked `repeats`");
        let scratch = scratch_folder()?;
        let process = command.spawn(scratch.path(), &Limits { cpu: LIFETIME, ..*limits })?;
        let (watch, started) = (Watch::new(*limits), Instant::now());
        Ok(Self { reading: reading.clone(), process, watch, started, _scratch: scratch })
    }

    /// Queues a test. Several may be on their way at once.
    pub(crate) fn send(&mut self, input: &str, reload: bool) -> Result<(), JudgeError> {
        self.process.requests.send(&self.reading.request(input, reload)?);
        Ok(())
    }

    /// Waits for the outcome of the oldest test.
    pub(crate) fn receive(
        &mut self,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Screened, JudgeError> {
        self.watch.restart(*limits);
        loop {
            // Before the reply is taken, so that no test is passed and blamed for a limit later.
            match self.watch.check(&self.process) {
                Some(Excess::Cpu | Excess::Wall) => return Ok(Screened::Slow),
                Some(_) => return Ok(Screened::Broken),
                None => {}
            }
            if let Some((reply, length)) = read_reply(&self.process.replies.bytes) {
                self.process.replies.bytes.drain(..length);
                self.process.stdout.bytes.clear();
                self.process.stderr.bytes.clear();
                return Ok(match reply {
                    Reply::Answer(answer) => Screened::Answer(answer),
                    Reply::Error(_) => Screened::Exception,
                    _ => Screened::Broken,
                });
            }
            if self.process.replies.is_closed() {
                return Ok(Screened::Broken);
            }
            self.process.pump(cancel)?;
        }
    }

    /// Processor time so far, or time on the clock where the system does not tell.
    pub(crate) fn spent(&self) -> Duration {
        self.watch.cpu().unwrap_or_else(|| self.started.elapsed())
    }
}

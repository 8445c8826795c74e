//! One process that takes request after request.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::Screened;
use super::protocol::{Reply, read_reply};
use crate::JudgeError;
use crate::problem::Limits;
use crate::sandbox::{Confined, Excess, Process, Scratch, Watch, scratch_folder};

/// The system's own limit on a harness's time. The judge's limits for each request come long before.
const LIFETIME: Duration = Duration::from_secs(600);

pub(crate) struct Harness {
    process: Process,
    watch: Watch,
    started: Instant,
    awake: Duration,
    pub(super) scratch: Scratch,
}

impl Harness {
    pub(super) fn start(command: &Confined, limits: &Limits) -> Result<Self, JudgeError> {
        let scratch = scratch_folder()?;
        Ok(Self {
            process: command.spawn(scratch.path(), &Limits { cpu: LIFETIME, ..*limits })?,
            watch: Watch::new(*limits),
            started: Instant::now(),
            awake: Duration::ZERO,
            scratch,
        })
    }

    pub(super) fn send(&mut self, request: &[u8]) {
        self.process.requests.send(request);
    }

    /// Waits for the reply to the oldest request.
    pub(super) fn receive(
        &mut self,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Screened, JudgeError> {
        self.awake += self.watch.awake();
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
                    Reply::Error(words) => (words.strip_prefix("exit "))
                        .and_then(|code| code.parse().ok())
                        .map_or(Screened::Exception, Screened::Exit),
                    _ => Screened::Broken,
                });
            }
            if self.process.replies.is_closed() {
                return Ok(Screened::Broken);
            }
            self.process.pump(cancel)?;
        }
    }

    pub(super) fn spent(&self) -> Duration {
        self.watch.cpu().unwrap_or_else(|| self.started.elapsed())
    }

    pub(super) fn awake(&self) -> Duration {
        self.awake + self.watch.awake()
    }
}

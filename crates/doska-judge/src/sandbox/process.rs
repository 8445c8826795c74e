//! A confined process while it runs, and how it ended.

use std::io::{self, PipeReader, PipeWriter};
use std::os::unix::process::ExitStatusExt;
use std::process::Child;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rustix::event::{Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::pipes::{Drain, Feed};
use super::system::{self, Reaped};
use super::watch::TICK;
use super::{Excess, Watch, platform};
use crate::error::JudgeError;
use crate::problem::Limits;

/// How a process came to an end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    Stopped(Excess),
}

/// All that a process left.
#[derive(Debug)]
pub struct Finished {
    pub ending: Ending,
    pub stdout: Vec<u8>,
    pub stderr: Vec<u8>,
    pub(crate) replies: Vec<u8>,
    pub cpu: Duration,
}

/// Dropping it kills the process and all that it started.
pub(crate) struct Process {
    pid: Pid,
    reaped: bool,
    pub(super) spare_memory: u64,
    pub(crate) requests: Feed,
    pub(crate) stdout: Drain,
    pub(crate) stderr: Drain,
    pub(crate) replies: Drain,
}

impl Process {
    pub(super) fn new(
        child: Child,
        requests: PipeWriter,
        replies: PipeReader,
        spare_memory: u64,
    ) -> io::Result<Self> {
        let pid = Pid::from_child(&child);
        let Child { stdout: Some(stdout), stderr: Some(stderr), .. } = child else {
            unreachable!("both streams are piped");
        };
        Ok(Self {
            pid,
            reaped: false,
            spare_memory,
            requests: Feed::new(requests)?,
            stdout: Drain::new(stdout)?,
            stderr: Drain::new(stderr)?,
            replies: Drain::new(replies)?,
        })
    }

    pub(super) fn pid(&self) -> Pid {
        self.pid
    }

    pub(super) fn output_len(&self) -> u64 {
        self.drains().iter().map(|drain| drain.bytes.len() as u64).sum()
    }

    fn drains(&self) -> [&Drain; 3] {
        [&self.stdout, &self.stderr, &self.replies]
    }

    /// Moves what can be moved through the pipes, waiting no longer than a tick.
    pub(crate) fn pump(&mut self, cancel: &AtomicBool) -> Result<(), JudgeError> {
        if cancel.load(Ordering::Relaxed) {
            return Err(JudgeError::Cancelled);
        }
        self.requests.advance();
        let drains = self.drains().map(Drain::interest);
        let mut pipes: Vec<_> =
            drains.into_iter().chain([self.requests.interest()]).flatten().collect();
        // With its pipes closed, a process is nearly always moments from its end.
        let wait = if pipes.is_empty() { TICK / 50 } else { TICK };
        let timeout = Timespec { tv_sec: 0, tv_nsec: wait.subsec_nanos().into() };
        match poll(&mut pipes, Some(&timeout)) {
            Ok(_) | Err(Errno::INTR) => {}
            Err(error) => return Err(io::Error::from(error).into()),
        }
        self.read();
        Ok(())
    }

    /// Returns whether there may be more to read at once.
    fn read(&mut self) -> bool {
        self.stdout.advance() | self.stderr.advance() | self.replies.advance()
    }

    /// Ends its requests, and waits until it stops or passes a limit.
    pub(crate) fn finish(
        mut self,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Finished, JudgeError> {
        self.requests.end();
        let mut watch = Watch::new(*limits);
        let mut excess = None;
        while excess.is_none() && !self.has_ended()? {
            self.pump(cancel)?;
            excess = watch.check(&self);
        }
        let reaped = self.kill()?;
        while self.output_len() <= limits.output && self.read() {}
        let ending = match excess.or_else(|| self.final_excess(&reaped, limits)) {
            Some(excess) => Ending::Stopped(excess),
            None => match reaped.status.signal() {
                Some(signal) => Ending::Signal(signal),
                None => Ending::Exit(reaped.status.code().unwrap_or_default()),
            },
        };
        Ok(Finished {
            ending,
            stdout: std::mem::take(&mut self.stdout.bytes),
            stderr: std::mem::take(&mut self.stderr.bytes),
            replies: std::mem::take(&mut self.replies.bytes),
            cpu: reaped.cpu,
        })
    }

    /// A limit that was passed since the last look.
    fn final_excess(&self, reaped: &Reaped, limits: &Limits) -> Option<Excess> {
        let signal = reaped.status.signal();
        if self.output_len() > limits.output || signal == Some(libc::SIGXFSZ) {
            Some(Excess::Output)
        } else if reaped.cpu > limits.cpu || signal == Some(libc::SIGXCPU) {
            Some(Excess::Cpu)
        } else {
            let limit = limits.memory + self.spare_memory;
            platform::peaked_above(reaped.max_resident, limit).then_some(Excess::Memory)
        }
    }

    /// Leaves it unreaped, so that its id cannot pass to another process before we signal it.
    fn has_ended(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.pid), options)?.is_some())
    }

    fn kill(&mut self) -> io::Result<Reaped> {
        self.reaped = true;
        // Both fail only if there is nobody left to kill. The second is for systems where a
        // process can leave its group.
        let _ = kill_process_group(self.pid, Signal::KILL);
        let _ = rustix::process::kill_process(self.pid, Signal::KILL);
        system::reap(self.pid)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if !self.reaped {
            let _ = self.kill();
        }
    }
}

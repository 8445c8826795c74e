//! A confined process while it runs.

use std::os::fd::OwnedFd;
use std::os::unix::process::ExitStatusExt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;
use std::{io, mem};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use rustix::process::{Pid, Signal, WaitId, WaitIdOptions, kill_process_group, waitid};

use super::launcher::{Terms, read_file};
use super::pipes::{Drain, Feed};
use super::system::{self, Reaped};
use super::watch::TICK;
use super::{Ending, Excess, Fill, Finished, Role, Shortage, Watch, platform, shortage};
use crate::error::JudgeError;
use crate::interrupt::Listed;
use crate::problem::Limits;

/// Most processes end within this time, having printed less than a pipe holds.
const MOMENT: Duration = Duration::from_millis(2);

/// Dropping it kills the process and all that it started.
pub(crate) struct Process {
    pid: Pid,
    /// Until it is reaped.
    listed: Option<Listed>,
    /// Becomes readable when it ends, where the system has such a thing.
    exit_notice: Option<OwnedFd>,
    pub(super) terms: Arc<Terms>,
    /// The size of the files that we put in its scratch folder.
    given: Fill,
    pub(crate) requests: Feed,
    pub(crate) stdout: Drain,
    pub(crate) stderr: Drain,
    pub(crate) replies: Drain,
}

impl Process {
    pub(super) fn new(
        pid: Pid,
        terms: Arc<Terms>,
        given: Fill,
        requests: Feed,
        [stdout, stderr, replies]: [Drain; 3],
    ) -> Self {
        let (listed, exit_notice) = (Some(Listed::group(pid)), platform::exit_notice(pid));
        Self { pid, listed, exit_notice, terms, given, requests, stdout, stderr, replies }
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
        let others = [self.requests.interest(), self.exit_interest()];
        let mut awaited: Vec<_> = drains.into_iter().chain(others).flatten().collect();
        // With its pipes closed, a process is nearly always moments from its end.
        let time = if awaited.is_empty() { TICK / 50 } else { TICK };
        wait(&mut awaited, time)?;
        self.read();
        Ok(())
    }

    fn exit_interest(&self) -> Option<PollFd<'_>> {
        Some(PollFd::new(self.exit_notice.as_ref()?, PollFlags::IN))
    }

    /// Returns whether there may be more to read at once.
    fn read(&mut self) -> bool {
        self.stdout.advance() | self.stderr.advance() | self.replies.advance()
    }

    /// Ends its requests, and waits until it stops or passes a limit. A failure that is the
    /// machine's fault is an error.
    pub(crate) fn finish(
        mut self,
        limits: &Limits,
        cancel: &AtomicBool,
    ) -> Result<Finished, JudgeError> {
        let mut watch = Watch::new(*limits);
        let excess = self.await_end(&mut watch, cancel)?;
        let reaped = self.kill()?;
        while self.output_len() <= limits.output && self.read() {}
        self.take_output_file(limits)?;
        let fill = Fill::of(&self.terms.scratch);
        let ending = match excess.or_else(|| self.final_excess(&reaped, fill, limits)) {
            Some(excess) => Ending::Stopped(excess),
            None => match reaped.status.signal() {
                Some(signal) => Ending::Signal(signal),
                None => Ending::Exit(reaped.status.code().unwrap_or_default()),
            },
        };
        let mut finished = Finished {
            ending,
            stdout: mem::take(&mut self.stdout.bytes),
            stderr: mem::take(&mut self.stderr.bytes),
            replies: mem::take(&mut self.replies.bytes),
            cpu: reaped.cpu,
            asleep: watch.asleep(),
        };
        if !matches!(ending, Ending::Stopped(_)) && fill.files > 0 {
            // A program seldom notices that a write has failed.
            shortage::check_disk(&self.terms.scratch)?;
        }
        shortage::check_failure(&finished, &self.terms, limits)?;
        if self.terms.command.role == Role::Compiler && matches!(ending, Ending::Exit(1..)) {
            finished.name_the_childs_limit();
        }
        Ok(finished)
    }

    fn await_end(
        &mut self,
        watch: &mut Watch,
        cancel: &AtomicBool,
    ) -> Result<Option<Excess>, JudgeError> {
        self.requests.end();
        self.requests.advance();
        // Waking for each write and each closed pipe would add a good part to a short run's cost.
        if let Some(exit) = self.exit_interest().filter(|_| self.requests.interest().is_none()) {
            wait(&mut [exit], MOMENT)?;
        }
        while !self.has_ended()? {
            self.pump(cancel)?;
            match watch.check(self) {
                Some(Excess::Wall) if watch.is_starved() => return Err(Shortage::Time.into()),
                Some(excess) => return Ok(Some(excess)),
                None => {}
            }
        }
        if cancel.load(Ordering::Relaxed) { Err(JudgeError::Cancelled) } else { Ok(None) }
    }

    /// What it printed is then debug output.
    fn take_output_file(&mut self, limits: &Limits) -> io::Result<()> {
        let Some(name) = &self.terms.command.output_file else { return Ok(()) };
        let written = read_file(&self.terms.scratch, name, limits.output + 1)?;
        if let Some(answer) = written.filter(|bytes| !bytes.is_empty()) {
            self.stderr.bytes.splice(..0, mem::replace(&mut self.stdout.bytes, answer));
        }
        Ok(())
    }

    /// Whether a scratch folder that holds this much is over the quota.
    pub(super) fn overfills(&self, fill: Fill, limits: &Limits) -> bool {
        let Fill { bytes, files } = self.terms.command.role.quota(limits);
        fill.exceeds(Fill { bytes: bytes + self.given.bytes, files: files + self.given.files })
    }

    /// A limit that was passed since the last look.
    fn final_excess(&self, reaped: &Reaped, fill: Fill, limits: &Limits) -> Option<Excess> {
        let signal = reaped.status.signal();
        if self.output_len() > limits.output {
            Some(Excess::Output)
        } else if self.overfills(fill, limits) || signal == Some(libc::SIGXFSZ) {
            Some(Excess::Scratch)
        } else if reaped.cpu > limits.cpu || signal == Some(libc::SIGXCPU) {
            Some(Excess::Cpu)
        } else {
            let limit = limits.memory + self.terms.command.spare_memory;
            platform::peaked_above(reaped.max_resident, limit).then_some(Excess::Memory)
        }
    }

    /// Leaves it unreaped, so that its id cannot pass to another process before we signal it.
    fn has_ended(&self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(self.pid), options)?.is_some())
    }

    fn kill(&mut self) -> io::Result<Reaped> {
        // Both fail only if there is nobody left to kill. The second is for systems where a
        // process can leave its group.
        let _ = kill_process_group(self.pid, Signal::KILL);
        let _ = rustix::process::kill_process(self.pid, Signal::KILL);
        self.listed = None;
        system::reap(self.pid)
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.listed.is_some() {
            let _ = self.kill();
        }
    }
}

fn wait(awaited: &mut [PollFd<'_>], time: Duration) -> io::Result<()> {
    match poll(awaited, Some(&Timespec { tv_sec: 0, tv_nsec: time.subsec_nanos().into() })) {
        Ok(_) | Err(Errno::INTR) => Ok(()),
        Err(error) => Err(error.into()),
    }
}

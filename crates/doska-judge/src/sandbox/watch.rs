//! Holding a running process to the limits of one test.

use std::time::{Duration, Instant};

use super::{Process, platform};
use crate::problem::Limits;

/// How often a process is looked at. No program fills much memory in that time.
pub(super) const TICK: Duration = Duration::from_millis(5);
const MAX_THREADS: u64 = 256;
/// However busy the machine, a test ends after this many times its limit on the clock.
const MAX_STRETCH: u32 = 10;

/// A limit that was passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Cpu,
    Wall,
    Memory,
    Output,
    Threads,
}

/// What a process has used since it started.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub(super) cpu: Duration,
    pub(super) peak_memory: u64,
    pub(super) threads: u64,
}

pub(crate) struct Watch {
    limits: Limits,
    started: Instant,
    cpu_before: Duration,
    sampled: Instant,
    usage: Usage,
    /// The process's time in the queue for a processor when this test first looked slow.
    queued_before: Option<Duration>,
}

impl Watch {
    pub(crate) fn new(limits: Limits) -> Self {
        let now = Instant::now();
        Self {
            limits,
            started: now,
            cpu_before: Duration::ZERO,
            sampled: now,
            usage: Usage::default(),
            queued_before: None,
        }
    }

    /// Starts the clocks again, for the same process on its next test.
    pub(crate) fn restart(&mut self, limits: Limits) {
        self.limits = limits;
        self.started = Instant::now();
        self.cpu_before = self.usage.cpu;
        self.queued_before = None;
    }

    /// The process's time on a processor, if the system tells it.
    pub(crate) fn cpu(&self) -> Option<Duration> {
        Some(self.usage.cpu).filter(|_| self.usage.threads > 0)
    }

    pub(crate) fn check(&mut self, process: &Process) -> Option<Excess> {
        if process.output_len() > self.limits.output {
            return Some(Excess::Output);
        }
        if self.sampled.elapsed() < TICK {
            return None;
        }
        self.sampled = Instant::now();
        self.usage = platform::usage(process.pid()).unwrap_or(self.usage);
        if self.usage.peak_memory > self.limits.memory + process.spare_memory {
            Some(Excess::Memory)
        } else if self.usage.threads > MAX_THREADS {
            Some(Excess::Threads)
        } else if self.usage.cpu.saturating_sub(self.cpu_before) > self.limits.cpu {
            Some(Excess::Cpu)
        } else {
            self.is_overdue(process).then_some(Excess::Wall)
        }
    }

    /// Waiting for a processor on a busy machine is not the solution's fault.
    fn is_overdue(&mut self, process: &Process) -> bool {
        let (elapsed, limit) = (self.started.elapsed(), self.limits.wall());
        let queued = || platform::time_in_queue(process.pid());
        if elapsed < limit / 20 {
            return false;
        }
        let before = *self.queued_before.get_or_insert_with(queued);
        elapsed > limit * MAX_STRETCH
            || (elapsed > limit && elapsed > limit + queued().saturating_sub(before))
    }
}

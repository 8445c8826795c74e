//! Holding a running process to the limits of one test.

use std::time::{Duration, Instant};

use super::{Fill, Process, platform};
use crate::problem::Limits;

/// How often a process is looked at. No program fills much memory in that time.
pub(super) const TICK: Duration = Duration::from_millis(5);
/// How often its folder and each of its threads are, unless that takes long.
const SURVEY: Duration = Duration::from_millis(20);
/// A longer gap between surveys means that the judge itself was held up, as by Ctrl-Z.
const MAX_GAP: Duration = Duration::from_millis(250);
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
    /// The size of one file, or the quota of the scratch folder.
    Scratch,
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
    cpu_before: Duration,
    sampled: Instant,
    usage: Usage,
    surveyed: Instant,
    next_survey: Duration,
    /// This test's time on the clock, as far as the judge was there to see it.
    seen: Duration,
    /// The part of that in which the process wanted neither a processor nor the disk.
    asleep: Duration,
}

impl Watch {
    pub(crate) fn new(limits: Limits) -> Self {
        let now = Instant::now();
        Self {
            limits,
            cpu_before: Duration::ZERO,
            sampled: now,
            usage: Usage::default(),
            surveyed: now,
            next_survey: TICK,
            seen: Duration::ZERO,
            asleep: Duration::ZERO,
        }
    }

    /// Starts the clocks again, for the same process on its next test.
    pub(crate) fn restart(&mut self, limits: Limits) {
        self.limits = limits;
        self.cpu_before = self.usage.cpu;
        (self.seen, self.asleep) = (Duration::ZERO, Duration::ZERO);
    }

    /// The process's time on a processor, if the system tells it.
    pub(crate) fn cpu(&self) -> Option<Duration> {
        Some(self.usage.cpu).filter(|_| self.usage.threads > 0)
    }

    pub(super) fn asleep(&self) -> Duration {
        self.asleep
    }

    /// The time for which this test was seen to run, or to wait for a processor.
    pub(crate) fn awake(&self) -> Duration {
        self.seen - self.asleep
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
        if self.usage.peak_memory > self.limits.memory + process.terms.command.spare_memory {
            Some(Excess::Memory)
        } else if self.usage.threads > MAX_THREADS {
            Some(Excess::Threads)
        } else if self.cpu_of_test() > self.limits.cpu {
            Some(Excess::Cpu)
        } else if self.surveyed.elapsed() >= self.next_survey {
            self.survey(process)
        } else {
            None
        }
    }

    /// Whether the clock ran out on a process that a busy machine would not let run.
    pub(super) fn is_starved(&self) -> bool {
        !self.is_overdue() && self.seen > self.limits.wall() * MAX_STRETCH
    }

    fn is_overdue(&self) -> bool {
        self.asleep + self.cpu_of_test() > self.limits.wall()
    }

    fn cpu_of_test(&self) -> Duration {
        self.usage.cpu.saturating_sub(self.cpu_before)
    }

    fn survey(&mut self, process: &Process) -> Option<Excess> {
        let began = Instant::now();
        let gap = (began - self.surveyed).min(MAX_GAP);
        self.seen += gap;
        if !platform::is_busy(process.pid()) {
            self.asleep += gap;
        }
        let mut fill = Fill::of(&process.terms.scratch);
        // A compiler may have thousands of files.
        self.next_survey = (SURVEY * (1 + fill.files as u32 / 100)).min(MAX_GAP);
        self.surveyed = began;
        fill.bytes += platform::nameless_bytes(process.pid(), &process.terms.scratch);
        if process.overfills(fill, &self.limits) {
            Some(Excess::Scratch)
        } else {
            (self.is_overdue() || self.is_starved()).then_some(Excess::Wall)
        }
    }
}

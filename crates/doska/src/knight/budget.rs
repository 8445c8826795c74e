//! The clock, the memory, the cancel flag and the progress reports of one search.

use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use super::{Options, Progress, Square, Stop, Undecided};

/// Work between looks at the clock: well under a millisecond.
const STEPS_PER_LOOK: u64 = 1 << 14;
/// So few bytes are not worth asking for.
const TRIFLE: u64 = 1 << 20;
const REPORT_INTERVAL: Duration = Duration::from_millis(100);

/// A search tells its budget of the work it does, and learns when to stop.
pub(crate) struct Budget {
    options: Options,
    began: Instant,
    next_report: Duration,
    steps_since_look: u64,
    attempts: u64,
    memory: u64,
}

impl Budget {
    pub(crate) fn new(options: &Options) -> Self {
        Self {
            options: options.clone(),
            began: Instant::now(),
            next_report: REPORT_INTERVAL,
            steps_since_look: 0,
            attempts: 0,
            memory: 0,
        }
    }

    /// Counts about `steps` squares or edges touched. Cheap enough for an inner loop.
    #[inline]
    pub(crate) fn spend(&mut self, steps: u64) -> Result<(), Stop> {
        self.steps_since_look += steps;
        if self.steps_since_look < STEPS_PER_LOOK { Ok(()) } else { self.look() }
    }

    /// Counts a restart or a branch.
    pub(crate) fn attempt(&mut self) {
        self.attempts += 1;
    }

    pub(crate) fn progress(&self) -> Progress {
        Progress { elapsed: self.began.elapsed(), attempts: self.attempts }
    }

    /// Asks whether the system would give so many bytes. Running out later aborts the process.
    pub(crate) fn reserve(&mut self, bytes: u64) -> Result<(), Stop> {
        self.memory = bytes;
        if bytes < TRIFLE {
            return Ok(());
        }
        let mut block = Vec::<u8>::new();
        let outcome = block.try_reserve_exact(bytes.try_into().unwrap_or(usize::MAX));
        // The optimiser would take it for granted that an unused block can be had.
        std::hint::black_box(block);
        outcome.map_err(|_| Stop::OutOfMemory)
    }

    pub(crate) fn undecided(&self, cause: Stop, dead_end: Vec<Square>) -> Undecided {
        let (method, progress) = (self.options.method, self.progress());
        Undecided { method, cause, progress, memory: self.memory, dead_end }
    }

    #[cold]
    fn look(&mut self) -> Result<(), Stop> {
        self.steps_since_look = 0;
        let progress = self.progress();
        if let Some(report) = &self.options.progress
            && progress.elapsed >= self.next_report
        {
            self.next_report = progress.elapsed + REPORT_INTERVAL;
            report(progress);
        }
        if self.options.cancel.as_ref().is_some_and(|flag| flag.load(Ordering::Relaxed)) {
            return Err(Stop::Cancelled);
        }
        if self.options.time_limit.is_some_and(|limit| progress.elapsed >= limit) {
            return Err(Stop::TimeLimit);
        }
        Ok(())
    }
}

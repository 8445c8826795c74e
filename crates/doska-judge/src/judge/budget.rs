//! Time for work that may be cut short without changing what is right.

use std::time::Duration;

/// What a judging has used so far.
#[derive(Clone, Copy)]
pub(super) struct Used {
    /// The solution's processor time.
    pub(super) cpu: Duration,
    /// Time on the clock, less that for which the judging was held back or the solution was awake.
    pub(super) clock: Duration,
}

/// Counted in the solution's processor time, so that a busy machine catches as many mistakes as an
/// idle one. The clock only stops a solution that sleeps, or a slow reference.
#[derive(Clone, Copy)]
pub(super) struct Budget(Used);

impl Budget {
    const CLOCK_RATIO: u32 = 5;

    /// `time` more, after what is `used` already.
    pub(super) fn new(used: Used, time: Duration) -> Self {
        Self(Used { cpu: used.cpu + time, clock: used.clock + time * Self::CLOCK_RATIO })
    }

    pub(super) fn is_over(&self, used: Used) -> bool {
        used.cpu >= self.0.cpu || used.clock >= self.0.clock
    }
}

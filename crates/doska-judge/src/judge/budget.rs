//! Time for work that may be cut short without changing what is right.

use std::time::{Duration, Instant};

/// Counted in the solution's processor time, so that a busy machine catches as many mistakes as an
/// idle one. The clock only stops a solution that sleeps.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    until_spent: Duration,
    deadline: Instant,
}

impl Budget {
    const CLOCK_RATIO: u32 = 5;

    /// `time` more, after what is `spent` already.
    pub(super) fn new(spent: Duration, time: Duration) -> Self {
        Self { until_spent: spent + time, deadline: Instant::now() + time * Self::CLOCK_RATIO }
    }

    pub(super) fn is_over(&self, spent: Duration) -> bool {
        spent >= self.until_spent || Instant::now() >= self.deadline
    }
}

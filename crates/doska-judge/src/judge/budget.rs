//! Time for work that may be cut short without changing what is right.

use std::time::{Duration, Instant};

use super::Runner;

/// Counted in the solution's processor time, so that a busy machine catches as many mistakes as an
/// idle one. The clock only stops a solution that sleeps.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    until_spent: Duration,
    deadline: Instant,
}

impl Budget {
    const CLOCK_RATIO: u32 = 5;

    pub(super) fn new(runner: &Runner<'_>, time: Duration) -> Self {
        Self {
            until_spent: runner.spent() + time,
            deadline: Instant::now() + time * Self::CLOCK_RATIO,
        }
    }

    pub(super) fn is_over(&self, runner: &Runner<'_>) -> bool {
        runner.spent() >= self.until_spent || Instant::now() >= self.deadline
    }
}

//! A process for each input, on several processors. Starting one costs far more than a small input
//! does, so this is how a native program gets through the extra round.

use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::thread;
use std::time::Duration;

use super::{Budget, Judged};
use crate::JudgeError;
use crate::problem::Test;

const MAX_WORKERS: usize = 4;

#[derive(Default)]
struct Tally {
    /// Tests are taken in order, and each that is taken is finished.
    taken: usize,
    spent: Duration,
    /// The earliest that did not pass.
    failure: Option<(usize, Result<Judged, JudgeError>)>,
}

/// How many of `tests` pass, in order, and the one that then fails. Adds their time to `spent`.
pub(super) fn first_failure(
    tests: &[Test],
    budget: Budget,
    spent: &mut Duration,
    run: impl Fn(&Test) -> Result<Judged, JudgeError> + Sync,
    progress: &dyn Fn(usize),
) -> Result<(usize, Option<Judged>), JudgeError> {
    let shared = Mutex::new(Tally { spent: *spent, ..Tally::default() });
    let tally = || shared.lock().unwrap_or_else(PoisonError::into_inner);
    let take = || {
        let mut tally = tally();
        let index = tally.taken;
        let goes_on =
            index < tests.len() && tally.failure.is_none() && !budget.is_over(tally.spent);
        tally.taken += usize::from(goes_on);
        goes_on.then_some(index)
    };
    let work = |progress: &dyn Fn(usize)| {
        while let Some(index) = take() {
            progress(index);
            let outcome = run(&tests[index]);
            let mut tally = tally();
            tally.spent += outcome.as_ref().map_or(Duration::ZERO, |judged| judged.execution.cpu);
            let passed = outcome.as_ref().is_ok_and(|judged| judged.verdict.is_accepted());
            if !passed && tally.failure.as_ref().is_none_or(|(earlier, _)| index < *earlier) {
                tally.failure = Some((index, outcome));
            }
        }
    };
    let workers = thread::available_parallelism().map_or(1, NonZeroUsize::get).min(MAX_WORKERS);
    thread::scope(|scope| {
        for _ in 1..workers {
            // Without a helper, the round only takes longer.
            let _ = thread::Builder::new().spawn_scoped(scope, || work(&|_| {}));
        }
        work(progress);
    });
    let mut tally = tally();
    *spent = tally.spent;
    match tally.failure.take() {
        Some((index, outcome)) => Ok((index, Some(outcome?))),
        None => Ok((tally.taken, None)),
    }
}

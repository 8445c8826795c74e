//! Timing code in this process. CPU time, because a shared machine's wall clock wanders.

use std::hint::black_box;

use rustix::time::{ClockId, clock_gettime};

fn now() -> f64 {
    let time = clock_gettime(ClockId::ProcessCPUTime);
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}

/// The result of `work`, and its CPU seconds.
pub(crate) fn once<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = now();
    let result = black_box(work());
    (result, now() - start)
}

/// The least CPU seconds of several runs.
pub(crate) fn best<T>(runs: u32, mut work: impl FnMut() -> T) -> f64 {
    (0..runs).map(|_| once(&mut work).1).fold(f64::INFINITY, f64::min)
}

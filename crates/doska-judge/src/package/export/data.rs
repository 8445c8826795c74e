//! The samples, the other fixed tests and the strongest of the extra inputs.

use std::collections::HashSet;

use super::Entry;
use crate::problem::{Fault, Problem};

/// Other judges start a process for each test, so they get the start of the extra round only.
const STRONGEST: usize = 200;

pub(super) fn files(problem: &Problem) -> Result<Vec<Entry>, Fault> {
    let (fixed, extra) = (problem.tests()?, problem.extra_tests());
    let mut seen: HashSet<_> = fixed.iter().collect();
    let chosen = extra.iter().take(STRONGEST).filter(|test| seen.insert(test));

    let mut files = Vec::new();
    for (test, number) in fixed.iter().chain(chosen).zip(1..) {
        let name = match number {
            _ if number <= problem.sample_count() => format!("data/sample/{number}"),
            _ if number <= fixed.len() => format!("data/secret/{number:03}-fixed"),
            _ => format!("data/secret/{number:03}-extra"),
        };
        let answer =
            problem.expected(test).ok_or_else(|| Fault(format!("{name} has no answer")))?;
        files.push((format!("{name}.in"), test.input.clone()));
        files.push((format!("{name}.ans"), answer + "\n"));
    }
    Ok(files)
}

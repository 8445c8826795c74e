//! The samples, the other fixed tests and the strongest of the extra inputs.

use std::collections::HashSet;

use super::{Entry, kept};
use crate::problem::{Fault, Problem};

/// Other judges start a process for each test, so they get the start of the extra round only.
const STRONGEST: usize = 200;

pub(super) fn files(problem: &dyn Problem) -> Result<Vec<Entry>, Fault> {
    let (fixed, extra) = (problem.tests()?, problem.extra_tests());
    let mut seen: HashSet<_> = fixed.iter().collect();
    let chosen = (0..STRONGEST).chain(later_extras(problem)).filter_map(|index| extra.get(index));
    let chosen = chosen.filter(|test| seen.insert(test));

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

/// The places in the extra round, from 0, of inputs that alone catch some kept wrong solution.
fn later_extras(problem: &dyn Problem) -> impl Iterator<Item = usize> + use<> {
    let lists = kept::own_files(problem.id(), "export/extra.txt");
    let lines = lists.into_iter().flat_map(|(_, text)| text.lines());
    lines.filter_map(|line| line.split('#').next()?.trim().parse().ok())
}

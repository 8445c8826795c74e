//! The limits that a package does not state, from what its accepted solutions need.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use super::read::{Allowance, MAX_SECONDS, Package};
use crate::cache::Key;
use crate::exam::{Exam, KeptSolution, abridged};
use crate::problem::contents::Kept;
use crate::problem::{Check, Fault, Limits};
use crate::{Judge, JudgeError, Progress, Style, Verdict};

/// An accepted solution that takes longer is taken to be stuck.
const PATIENCE: Duration = Duration::from_secs(30);
/// What the format calls typical. It is given only where a solution needs more than we usually give.
const AMPLE_MEMORY: u64 = 2 << 30;

/// How an accepted solution did on the fixed tests.
#[derive(Default)]
pub(super) struct Attempt {
    slowest: Duration,
    needs_ample_memory: bool,
    /// A test's index, the verdict and the start of the answer.
    pub(super) failures: Vec<(usize, Verdict, String)>,
}

type Attempts<'a> = Vec<(&'a Kept, Result<Attempt, Fault>)>;

/// Runs the reference, and the other accepted solutions too if the time limit depends on them.
pub(super) fn settle<'a>(
    exam: &Exam<'a>,
    package: &mut Package,
    judge: &Judge<'_>,
) -> Result<Attempts<'a>, JudgeError> {
    let Package { allowance, summary, .. } = package;
    let reference = exam.details.reference().map(|it| &it.path);
    let is_needed = |it: &&Kept| {
        Some(&it.path) == reference || (!allowance.time.is_stated && it.language.is_installed())
    };
    let mut attempts = Vec::new();
    for kept in exam.details.kept.iter().filter(|it| it.is_accepted()).filter(is_needed) {
        attempts.push((kept, exam.blame(&kept.path, attempt(exam, kept, allowance, judge))?));
    }

    let finished = attempts.iter().filter_map(|(kept, it)| Some((&kept.path, it.as_ref().ok()?)));
    if let Some((file, _)) = finished.clone().find(|(_, it)| it.needs_ample_memory) {
        summary.memory_bytes = AMPLE_MEMORY;
        allowance.memory.reason = text!(limit_memory_needed, file);
    }
    let slowest = finished.max_by_key(|(_, it)| it.slowest).filter(|_| !allowance.time.is_stated);
    if let Some((file, Attempt { slowest, .. })) = slowest {
        let (factor, seconds) = (allowance.multiplier, format!("{:.2}", slowest.as_secs_f64()));
        let derived = derived_seconds(slowest.as_secs_f64(), factor, allowance.resolution);
        let milliseconds = (derived * 1000.0).round() as u64;
        allowance.time.reason = if milliseconds > summary.cpu_milliseconds {
            text!(limit_time_derived, factor, file, seconds)
        } else {
            text!(limit_time_least, file, seconds)
        };
        summary.cpu_milliseconds = summary.cpu_milliseconds.max(milliseconds);
    }
    Ok(attempts)
}

/// The same for a problem at a path, which is opened for every command.
pub(super) fn settle_once(exam: &Exam<'_>, package: &mut Package) -> Result<(), JudgeError> {
    let Allowance { multiplier, resolution, .. } = package.allowance;
    let mut parts = vec![format!("{:?} {multiplier} {resolution}", exam.problem.limits())];
    let accepted = exam.details.kept.iter().filter(|it| it.is_accepted()).map(|it| &it.path);
    for file in accepted.chain(exam.details.tests.iter().map(|it| &it.input)) {
        parts.push(Key::new("file", [file, &exam.problem.text(file)?]).name().to_owned());
    }
    let key = Key::new("limits", parts);
    let summary = &mut package.summary;
    if let Some(known) = key.read().and_then(|bytes| serde_json::from_slice(&bytes).ok()) {
        (summary.cpu_milliseconds, summary.memory_bytes) = known;
        return Ok(());
    }
    settle(exam, package, &Judge::new())?;
    let settled = (package.summary.cpu_milliseconds, package.summary.memory_bytes);
    key.write(&serde_json::to_vec(&settled).expect("numbers are plain"));
    Ok(())
}

/// The least multiple of `resolution` that leaves the margin.
fn derived_seconds(slowest: f64, multiplier: f64, resolution: f64) -> f64 {
    ((slowest * multiplier / resolution).ceil() * resolution).min(MAX_SECONDS)
}

/// It goes on past a wrong answer, and stops at any other failure.
fn attempt(
    exam: &Exam<'_>,
    kept: &Kept,
    allowance: &Allowance,
    judge: &Judge<'_>,
) -> Result<Attempt, JudgeError> {
    let usual = exam.problem.limits();
    let mut limits =
        if allowance.time.is_stated { usual } else { Limits { cpu: PATIENCE, ..usual } };
    (judge.progress)(Progress::Compiling);
    let mut solution = KeptSolution::within(exam, kept, &limits)?;
    let (mut attempt, total) = (Attempt::default(), exam.details.tests.len());
    // Groups often share tests.
    let (mut seen, hasher) = (HashSet::new(), RandomState::new());
    for done in 0..total {
        (judge.progress)(Progress::Testing { done, total });
        let test = exam.test(done)?;
        if !seen.insert(hasher.hash_one(&test)) {
            continue;
        }
        let mut execution = solution.run(exam, &test, &limits)?;
        // Memory that is refused can end a program in any way.
        let may_lack_memory =
            execution.answer.as_ref().is_err_and(|it| it.verdict() != Verdict::TimeLimit);
        if may_lack_memory && !allowance.memory.is_stated && limits.memory < AMPLE_MEMORY {
            limits.memory = AMPLE_MEMORY;
            solution = KeptSolution::within(exam, kept, &limits)?;
            execution = solution.run(exam, &test, &limits)?;
            attempt.needs_ample_memory = execution.answer.is_ok();
        }
        match execution.answer {
            Ok(answer) => {
                attempt.slowest = attempt.slowest.max(execution.cpu);
                if let Some(Check::Wrong(_)) = exam.check(&test, Style::Program, &answer)? {
                    attempt.failures.push((done, Verdict::WrongAnswer, abridged(&answer)));
                }
            }
            Err(crash) => {
                attempt.failures.push((done, crash.verdict(), String::new()));
                break;
            }
        }
    }
    Ok(attempt)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_derived_limit_is_rounded_up_and_has_a_ceiling() {
        assert_eq!(derived_seconds(0.61, 5.0, 1.0), 4.0);
        assert_eq!(derived_seconds(1.1, 2.0, 0.25), 2.25);
        assert_eq!(derived_seconds(1.0, 90.0, 1.0), MAX_SECONDS);
    }
}

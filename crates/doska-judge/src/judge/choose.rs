//! Telling a function from a program where the text alone cannot.
//!
//! A file with both a function and a `main` may be a program that has a helper, or a function with
//! its author's own tests below. It is whichever does better on the first tests.

use std::collections::HashSet;

use super::{Judge, Runner};
use crate::exam::Exam;
use crate::problem::SAMPLE_TESTS;
use crate::solution::Reading;
use crate::{JudgeError, Style, Verdict};

/// Compared field by field.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Score {
    /// A `main` that ignores its input may be right on a test, by luck alone.
    answers_vary: bool,
    right: usize,
    answered: usize,
    /// Running out of time is a solution's own doing. A wrong guess of ours ends at once.
    ran_long: bool,
    /// A program that ends without a word was hardly meant as one.
    did_something: bool,
}

pub(super) fn reading<'r>(
    exam: &Exam<'_>,
    readings: &'r [Reading],
    judge: &Judge<'_>,
) -> Result<&'r Reading, JudgeError> {
    if let [only] = readings {
        return Ok(only);
    }
    let samples = (0..exam.problem.test_count().min(SAMPLE_TESTS)).map(|index| exam.test(index));
    let samples = samples.collect::<Result<Vec<_>, _>>()?;
    let mut best: Option<(Score, &Reading)> = None;
    for reading in readings {
        let mut runner = Runner::new(exam, reading, judge);
        let (mut score, mut answers) = (Score::default(), HashSet::new());
        for test in &samples {
            let judged = runner.fresh(test)?;
            score.right += usize::from(judged.verdict.is_accepted());
            match judged.execution.answer {
                Ok(answer) if answer.trim().is_empty() && reading.style() == Style::Program => {
                    continue;
                }
                Ok(answer) if !matches!(answer.as_str(), "None" | "null") => {
                    score.answered += 1;
                    answers.insert(answer);
                }
                _ => score.ran_long = judged.verdict == Verdict::TimeLimit,
            }
            score.did_something = true;
            if score.ran_long {
                break;
            }
        }
        if score.right == samples.len() {
            return Ok(reading);
        }
        score.answers_vary = answers.len() > 1;
        // Where both answer alike, the later one, the function, has less in its way.
        let wins = |best: &Score| score > *best || (score == *best && score.answered > 0);
        if best.as_ref().is_none_or(|(best, _)| wins(best)) {
            best = Some((score, reading));
        }
    }
    Ok(best.map_or(&readings[0], |(_, reading)| reading))
}

//! Submit to a scored problem. It goes on past a failure for as long as points are at stake.

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};

use super::{Judged, Runner};
use crate::package::checker::{Award, Convention};
use crate::scoring::{Group, Total};
use crate::{JudgeError, Origin, Progress, Report, Verdict};

/// Fills in the score and the tests passed, and gives the first failure.
pub(super) fn by_groups(
    runner: &mut Runner<'_>,
    scoring: &Group,
    report: &mut Report,
) -> Result<Option<(Origin, Judged)>, JudgeError> {
    let exam = runner.exam();
    let indexes: HashMap<_, _> = exam.details.tests.iter().map(|it| it.name()).zip(0..).collect();
    // Groups often share tests.
    let (mut known, hasher) = (HashMap::new(), RandomState::new());
    let (mut counted, mut ignored, mut done) = (None, None, 0);
    let score = scoring.score(&mut |worth| {
        runner.tell(Progress::Testing { done, total: report.total });
        done += 1;
        let index = indexes[worth.test.as_str()];
        let test = exam.test(index)?;
        let key = hasher.hash_one((&test, worth.points.to_bits()));
        let outcome = match known.get(&key) {
            Some(&outcome) => outcome,
            None => {
                let mut judged = runner.fresh(&test)?;
                // To testlib, fewer points than a test is worth mean an answer that is partly right.
                let is_short = judged.award.is_some_and(|award| match award {
                    Award::Points(points) => points < worth.points,
                    Award::Share(share) => share < 1.0,
                });
                if is_short && exam.details.conventions.validators == Convention::Testlib {
                    judged.verdict = Verdict::WrongAnswer;
                }
                let outcome = (judged.verdict, judged.award);
                let is_ignored =
                    scoring.total == Total::Last && index < exam.problem.sample_count();
                if !judged.verdict.is_accepted() {
                    let first = if is_ignored { &mut ignored } else { &mut counted };
                    first.get_or_insert((Origin::Test(index + 1), judged));
                }
                *known.entry(key).or_insert(outcome)
            }
        };
        report.passed += usize::from(outcome.0.is_accepted());
        Ok::<_, JudgeError>(outcome)
    })?;
    report.score = Some(score);
    // A sample is the better one to show, but one that is ignored does not decide the verdict.
    let agrees =
        |sample: &(_, Judged)| counted.as_ref().is_none_or(|it| it.1.verdict == sample.1.verdict);
    Ok(ignored.filter(agrees).or(counted))
}

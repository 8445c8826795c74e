//! Shrinking a test of a problem that has no signature, by its reference and its input validators.

use std::time::{Duration, Instant};

use super::{Judged, Runner, STEP};
use crate::exam::Exam;
use crate::problem::{Provenance, Test};
use crate::{Case, JudgeError, Origin, Progress, Text, Verdict, stress};

/// On the clock, since most of it goes to the problem's own programs.
const TIME: Duration = Duration::from_secs(15);
/// A candidate that takes longer may have sent the reference astray, so later ones are validated first.
const SLOW: Duration = Duration::from_millis(500);
/// How much of the tests is read, to learn from and to start from.
const MAX_SEEN_BYTES: usize = 16 << 20;

/// A smaller input with the same verdict, confirmed in a process of its own.
pub(super) fn smallest(
    runner: &mut Runner<'_>,
    first: &Judged,
    origin: Origin,
) -> Result<Option<Judged>, JudgeError> {
    let exam = runner.exam();
    let Origin::Test(number) = origin else { return Ok(None) };
    let has_reference = exam.details.reference().is_some_and(|it| it.language.is_installed());
    let can_shrink = matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
    if !has_reference || !can_shrink || !is_open(exam, number - 1) {
        return Ok(None);
    }
    let (mut seen, mut bytes) = (Vec::new(), 0);
    // A hidden test must not show through the ranges of what is made from it.
    for index in (0..exam.problem.test_count()).filter(|&index| exam.shows_in_full(index)) {
        let test = exam.test(index)?;
        bytes += test.input.len();
        seen.push((index, test));
        if bytes > MAX_SEEN_BYTES {
            break;
        }
    }
    seen.sort_by_key(|(_, test)| test.input.len());
    let (mut index, mut start) = (number - 1, &first.test);
    let budget = runner.budget(STEP);
    let shorter = seen
        .iter()
        .filter(|(other, test)| *other >= number && test.input.len() < first.test.input.len());
    for (other, test) in shorter {
        if runner.is_over(budget) {
            break;
        }
        if runner.glimpse(test)?.0 == first.verdict {
            (index, start) = (*other, test);
            break;
        }
    }

    let seen = Vec::from_iter(seen.iter().map(|(_, test)| test.input.as_str()));
    let deadline = Instant::now() + TIME;
    loop {
        let mut search =
            Search { runner, verdict: first.verdict, index, best: start.clone(), is_wary: false };
        let mut error = None;
        stress::shrink(
            &seen,
            &start.input,
            !exam.details.input_validators.is_empty(),
            &mut |input| {
                (Instant::now() < deadline).then_some(())?;
                search.fails(input).map_err(|it| error = Some(it)).ok()
            },
        );
        let best = search.best;
        match error {
            // A validator that does not work costs the learner no verdict.
            None | Some(JudgeError::Problem(_)) => {}
            Some(error) => return Err(error),
        }
        if best == first.test {
            return Ok(None);
        }
        let judged = runner.fresh(&best)?;
        if judged.verdict == first.verdict {
            return Ok(Some(judged));
        }
        // What an earlier input left behind has misled the search.
        if !runner.share_nothing() {
            return Ok(None);
        }
    }
}

/// Says that nothing has validated a shrunk input.
pub(super) fn qualify(case: &mut Case) {
    let (note, caveat) = (case.note.take(), text!(shrunk_not_validated));
    let sentences =
        |lang| Vec::from_iter(note.iter().chain([&caveat]).map(|it| it.get(lang))).join(" ");
    case.note = Some(Text::new(sentences));
}

/// A sample is shown in any problem, but only full feedback lets a learner ask the reference.
fn is_open(exam: &Exam<'_>, index: usize) -> bool {
    let is_all_open = exam.problem.provenance == Provenance::Path || exam.details.has_full_feedback;
    is_all_open || (index >= exam.problem.sample_count() && exam.shows_in_full(index))
}

struct Search<'a, 'r> {
    runner: &'a mut Runner<'r>,
    verdict: Verdict,
    /// The test whose arguments for the validators apply.
    index: usize,
    best: Test,
    is_wary: bool,
}

impl Search<'_, '_> {
    /// Validators come last if they can, since they start anew each time and few candidates fail.
    fn fails(&mut self, input: &str) -> Result<bool, JudgeError> {
        self.runner.tell(Progress::Shrinking);
        let (exam, was_wary) = (self.runner.exam(), self.is_wary);
        let is_valid = |index| exam.objection(input, index).map(|it| it.is_none());
        if was_wary && !is_valid(self.index)? {
            return Ok(false);
        }
        let started = Instant::now();
        let mut test = Test {
            checker_arguments: self.best.checker_arguments.clone(),
            ..Test::new(input.to_owned())
        };
        let answered = exam.answer(std::slice::from_mut(&mut test), &|_| {});
        let verdict = match answered.and_then(|()| self.runner.glimpse(&test)) {
            Ok((verdict, _)) => Some(verdict),
            // Nothing vouches for this input, so a reference or a checker may fail on it.
            Err(JudgeError::Problem(_)) => None,
            Err(error) => return Err(error),
        };
        self.is_wary |= verdict.is_none() || started.elapsed() > SLOW;
        let fails = verdict == Some(self.verdict) && (was_wary || is_valid(self.index)?);
        if fails {
            self.best = test;
        }
        Ok(fails)
    }
}

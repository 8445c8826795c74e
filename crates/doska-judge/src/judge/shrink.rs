//! From the input that failed first to the smallest that fails, and the mistake behind it.

use std::collections::HashSet;
use std::time::Duration;

use doska::Lang;

use super::{Budget, Judged, Runner};
use crate::problem::{Problem, Test};
use crate::sandbox::Excess;
use crate::solution::Crash;
use crate::{JudgeError, NamedMistake, Text, Verdict};

/// The solution's processor time for each step: shrinking, looking elsewhere, naming.
const STEP: Duration = Duration::from_millis(1500);

/// A simpler input with the same verdict, confirmed in a process of its own.
pub(super) fn smallest(
    problem: &Problem,
    runner: &mut Runner<'_>,
    first: &Judged,
) -> Result<Option<Judged>, JudgeError> {
    match first.execution.answer {
        Err(Crash::Limit(Excess::Cpu)) => return small_and_slow(problem, runner, first),
        _ if matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) => {}
        _ => return Ok(None),
    }
    loop {
        let smallest = Search::new(problem, runner, first.verdict).start_at(&first.test)?;
        if smallest == first.test {
            return Ok(None);
        }
        let judged = runner.fresh(&smallest)?;
        if judged.verdict == first.verdict {
            return Ok(Some(judged));
        }
        // What an earlier input left behind has misled the search.
        if !runner.share_nothing() {
            return Ok(None);
        }
    }
}

/// Each step of shrinking would take as long as the limit. But an endless loop is as endless on a
/// small board, and the extra round has many of those.
fn small_and_slow(
    problem: &Problem,
    runner: &mut Runner<'_>,
    first: &Judged,
) -> Result<Option<Judged>, JudgeError> {
    if problem.is_small(&first.test) {
        return Ok(None);
    }
    let Some(test) = Search::new(problem, runner, first.verdict).failing_extra(true)? else {
        return Ok(None);
    };
    Ok(Some(runner.fresh(&test)?).filter(|judged| judged.verdict == first.verdict))
}

struct Search<'a, 'r> {
    problem: &'a Problem,
    runner: &'a mut Runner<'r>,
    verdict: Verdict,
    passed: HashSet<Test>,
}

impl<'a, 'r> Search<'a, 'r> {
    fn new(problem: &'a Problem, runner: &'a mut Runner<'r>, verdict: Verdict) -> Self {
        Self { problem, runner, verdict, passed: HashSet::new() }
    }

    fn start_at(&mut self, first: &Test) -> Result<Test, JudgeError> {
        let shrunk = self.shrink(first.clone())?;
        if self.problem.is_small(&shrunk) {
            return Ok(shrunk);
        }
        let mut other = self.failing_extra(true)?;
        // A hidden test that did not shrink is not shown, and a large board is better than none.
        if other.is_none() && shrunk == *first {
            other = self.failing_extra(false)?;
        }
        other.map_or(Ok(shrunk), |test| self.shrink(test))
    }

    /// The first that fails among the extra round's small inputs, or among its large ones.
    fn failing_extra(&mut self, small: bool) -> Result<Option<Test>, JudgeError> {
        let problem = self.problem;
        let budget = Budget::new(self.runner.spent(), STEP);
        for test in problem.extra_tests().iter().filter(|test| problem.is_small(test) == small) {
            if budget.is_over(self.runner.spent()) {
                break;
            }
            if self.fails(test)? {
                return Ok(Some(test.clone()));
            }
        }
        Ok(None)
    }

    /// After a step that works it carries on from the same place in the list, and comes round to
    /// the bolder steps later: trying them all again each time would take quadratic time.
    fn shrink(&mut self, mut failing: Test) -> Result<Test, JudgeError> {
        let budget = Budget::new(self.runner.spent(), STEP);
        let mut place = 0;
        'smaller: loop {
            let mut candidates = self.problem.smaller(&failing);
            let start = if place < candidates.len() { place } else { 0 };
            for index in (start..candidates.len()).chain(0..start) {
                if budget.is_over(self.runner.spent()) {
                    break;
                }
                if self.fails(&candidates[index])? {
                    (failing, place) = (candidates.swap_remove(index), index);
                    continue 'smaller;
                }
            }
            return Ok(failing);
        }
    }

    fn fails(&mut self, test: &Test) -> Result<bool, JudgeError> {
        if self.passed.contains(test) {
            return Ok(false);
        }
        let fails = self.runner.glimpse(test)?.0 == self.verdict;
        if !fails {
            self.passed.insert(test.clone());
        }
        Ok(fails)
    }
}

/// The known mistake that answers as the solution does, on the failed input and on others.
pub(super) fn name_mistake(
    problem: &Problem,
    runner: &mut Runner<'_>,
    failed: &Judged,
) -> Result<Option<NamedMistake>, JudgeError> {
    let Ok(answer) = &failed.execution.answer else { return Ok(None) };
    let probes = problem.probes(&failed.test, answer);
    let budget = Budget::new(runner.spent(), STEP);
    let mut answers = Vec::new();
    for probe in &probes {
        if budget.is_over(runner.spent()) {
            // A mistake is named on the whole of the evidence or not at all.
            return Ok(None);
        }
        answers.push(runner.glimpse(probe)?.1);
    }
    let mut observed = vec![(&failed.test, answer.as_str())];
    let answered = probes.iter().zip(&answers);
    observed.extend(answered.filter_map(|(probe, answer)| Some((probe, answer.as_deref()?))));
    let [english, russian] = [Lang::En, Lang::Ru].map(|lang| problem.diagnose(&observed, lang));
    Ok(english.zip(russian).map(|(english, russian)| NamedMistake {
        id: english.id.to_owned(),
        message: Text::pair(english.message, russian.message),
    }))
}

//! From the input that failed first to the smallest that fails.

use std::collections::HashSet;

use super::{Judged, Runner, STEP};
use crate::exam::Exam;
use crate::problem::Test;
use crate::sandbox::Excess;
use crate::solution::Crash;
use crate::{JudgeError, Progress, Verdict};

/// Shrinking can stop at a local minimum, so it starts from up to this many other failing inputs.
const OTHER_STARTS: usize = 6;

/// A simpler input with the same verdict, confirmed in a process of its own.
pub(super) fn smallest(
    runner: &mut Runner<'_>,
    first: &Judged,
) -> Result<Option<Judged>, JudgeError> {
    let is_slow = first.execution.answer == Err(Crash::Limit(Excess::Cpu));
    if !is_slow && !matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    loop {
        let exam = runner.exam();
        let mut search = Search { exam, runner, verdict: first.verdict, passed: HashSet::new() };
        let smallest = search.start_at(&first.test)?;
        if smallest == first.test {
            return Ok(None);
        }
        let judged = runner.fresh(&smallest)?;
        if judged.verdict == first.verdict {
            return Ok(Some(judged));
        }
        // Unless it was merely slow, what an earlier input left behind has misled the search.
        if is_slow || !runner.share_nothing() {
            return Ok(None);
        }
    }
}

struct Search<'a, 'r> {
    exam: &'r Exam<'r>,
    runner: &'a mut Runner<'r>,
    verdict: Verdict,
    passed: HashSet<String>,
}

impl Search<'_, '_> {
    fn start_at(&mut self, first: &Test) -> Result<Test, JudgeError> {
        let (exam, is_slow) = (self.exam, self.verdict == Verdict::TimeLimit);
        let mut best = exam.is_small(first).then(|| self.shrink(first.clone())).transpose()?;
        // The engine's shrinkers know their puzzles, and each timeout is dear.
        let is_thorough = exam.engine.is_none() && !is_slow;
        if best.is_none() || is_thorough {
            let starts = if is_thorough { OTHER_STARTS } else { 1 };
            for start in self.failing_others(true, best.as_ref(), starts)? {
                let shrunk = self.shrink(start)?;
                best = best.into_iter().chain([shrunk]).min_by_key(|it| exam.measure(it));
            }
        }
        // An endless loop is as endless on a small input. A slow method shows only on a large one.
        if best.is_some() || is_slow {
            return Ok(best.unwrap_or_else(|| first.clone()));
        }
        let other =
            if is_thorough { self.failing_others(false, Some(first), 1)?.pop() } else { None };
        let shrunk = self.shrink(other.unwrap_or_else(|| first.clone()))?;
        // A hidden test that did not shrink is not shown, and a large input is better than none.
        if shrunk == *first && !is_thorough {
            return self
                .failing_others(false, None, 1)?
                .pop()
                .map_or(Ok(shrunk), |it| self.shrink(it));
        }
        Ok(shrunk)
    }

    /// Up to `count` that fail among the small generated inputs, or among the large ones. Those
    /// that are far longer than the `best` so far are not worth a try.
    fn failing_others(
        &mut self,
        small: bool,
        best: Option<&Test>,
        count: usize,
    ) -> Result<Vec<Test>, JudgeError> {
        let exam = self.exam;
        let ratio = if small { 3 } else { 1 };
        let longest = best.map_or(usize::MAX, |best| ratio * best.input.len());
        let mut others = Vec::from_iter(exam.suite()?.all().filter(|it| it.input.len() < longest));
        if exam.engine.is_none() {
            others.sort_by_key(|test| test.input.len());
        }
        let (budget, mut failing) = (self.runner.budget(STEP), Vec::new());
        for test in others.into_iter().filter(|test| exam.is_small(test) == small) {
            if failing.len() == count || self.runner.is_over(budget) {
                break;
            }
            if !self.passed.contains(&test.input) && self.fails(test)? {
                failing.push(test.clone());
            }
        }
        Ok(failing)
    }

    /// After a step that works it carries on from the same place in the list, and comes round to
    /// the bolder steps later: trying them all again each time would take quadratic time.
    fn shrink(&mut self, mut failing: Test) -> Result<Test, JudgeError> {
        let budget = self.runner.budget(STEP);
        let mut place = 0;
        'smaller: loop {
            let candidates = self.exam.smaller(&failing)?;
            let start = if place < candidates.len() { place } else { 0 };
            for index in (start..candidates.len()).chain(0..start) {
                if self.runner.is_over(budget) {
                    break;
                }
                let candidate =
                    self.exam.candidate(&candidates, index, |it| self.passed.contains(it))?;
                if let Some(candidate) = candidate
                    && self.fails(&candidate)?
                {
                    (failing, place) = (candidate, index);
                    continue 'smaller;
                }
            }
            return Ok(failing);
        }
    }

    fn fails(&mut self, test: &Test) -> Result<bool, JudgeError> {
        self.runner.tell(Progress::Shrinking);
        let fails = self.runner.glimpse(test)?.0 == self.verdict;
        if !fails {
            self.passed.insert(test.input.clone());
        }
        Ok(fails)
    }
}

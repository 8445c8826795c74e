//! From the input that failed first to the smallest that fails, and the mistake behind it.

use std::collections::HashSet;
use std::time::Duration;

use doska::Lang;

use super::{Budget, Judged, Runner};
use crate::problem::{Problem, Test};
use crate::{JudgeError, NamedMistake, Text, Verdict};

/// The solution's processor time for each step: shrinking, looking elsewhere, naming.
const STEP: Duration = Duration::from_millis(1500);

/// A simpler input with the same verdict, confirmed in a process of its own.
pub(super) fn smallest(
    problem: &dyn Problem,
    runner: &mut Runner<'_>,
    first: &Judged,
) -> Result<Option<Judged>, JudgeError> {
    // Each try at a limit would take as long as the limit.
    if !matches!(first.verdict, Verdict::WrongAnswer | Verdict::RuntimeError) {
        return Ok(None);
    }
    loop {
        let mut search = Search { problem, runner, verdict: first.verdict, passed: HashSet::new() };
        let smallest = search.start_at(&first.test)?;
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

struct Search<'a, 'r> {
    problem: &'a dyn Problem,
    runner: &'a mut Runner<'r>,
    verdict: Verdict,
    passed: HashSet<Test>,
}

impl Search<'_, '_> {
    fn start_at(&mut self, first: &Test) -> Result<Test, JudgeError> {
        let problem = self.problem;
        let shrunk = self.shrink(first.clone())?;
        if problem.is_small(&shrunk) {
            return Ok(shrunk);
        }
        let budget = Budget::new(self.runner.spent(), STEP);
        for test in problem.extra_tests().iter().filter(|test| problem.is_small(test)) {
            if budget.is_over(self.runner.spent()) {
                break;
            }
            if self.fails(test)? {
                return self.shrink(test.clone());
            }
        }
        Ok(shrunk)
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
    problem: &dyn Problem,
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

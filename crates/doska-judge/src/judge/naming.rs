//! Naming a mistake from what a solution answers, without reading its code.
//!
//! A wrong name misleads more than none, so a mistake is named only when it alone accounts for
//! every output, right and wrong.

use super::models::{self, Conduct, Model};
use super::{Judged, Runner, STEP};
use crate::exam::Exam;
use crate::problem::Test;
use crate::{JudgeError, NamedMistake, Progress, Verdict};

/// How many failures a model has to predict before it is believed, if it has that many.
const ENOUGH_PREDICTIONS: usize = 5;
const MAX_PROBES: usize = 60;
/// Each costs a wait, so a model's timeouts are tried only where it has too few other failures.
const MAX_TIMEOUTS: usize = 2;
/// A wrong answer that shows its own cause is strong evidence already.
const PROBES_FOR_A_TRACE: usize = 10;
/// The engine's models choose among this many of the first tests.
const ENGINE_POOL: usize = 1500;

const TIMEOUT: Option<Conduct> = Some(Conduct::Ended(Verdict::TimeLimit));

/// What a solution did on the test that it failed, and the other tests that it may be given.
#[derive(Clone, Copy)]
struct Failure<'a> {
    failed: &'a Test,
    conduct: &'a Conduct,
    pool: &'a [&'a Test],
}

/// The known mistake that answers as the solution does, on the failed input and on others.
pub(super) fn name_mistake(
    runner: &mut Runner<'_>,
    failed: &Judged,
) -> Result<Option<NamedMistake>, JudgeError> {
    let exam = runner.exam();
    let Some(function) = exam.details.function.as_ref().filter(|it| !it.mistakes.is_empty()) else {
        return Ok(None);
    };
    let own = exam.some_tests(0..exam.details.tests.len())?;
    let size = if exam.engine.is_some() { ENGINE_POOL } else { usize::MAX };
    let mut pool = Vec::from_iter(own.iter().chain(exam.suite()?.all()).take(size));
    pool.sort_by_cached_key(|test| !exam.is_small(test));
    // Files are slow to run on large inputs, and a mistake that shows on a small one needs none.
    if exam.engine.is_none() && exam.is_small(&failed.test) {
        pool.truncate(pool.partition_point(|test| exam.is_small(test)));
    }

    let outcome = failed.execution.answer.clone().map_err(|_| failed.verdict);
    let conduct = Conduct::of(exam, &failed.test, failed.style, outcome)?;
    let failure = Failure { failed: &failed.test, conduct: &conduct, pool: &pool };
    let id = match by_models(runner, failure)? {
        None => by_trace(runner, failure)?,
        found => found,
    };
    Ok(id.and_then(|id| Some(NamedMistake { message: function.mistakes.get(&id)?.clone(), id })))
}

fn by_models(runner: &mut Runner<'_>, failure: Failure<'_>) -> Result<Option<String>, JudgeError> {
    let (exam, Failure { failed, conduct, pool }) = (runner.exam(), failure);
    let mut fails_too = |test: &Test, predicted: &Conduct| match predicted {
        Conduct::Ended(Verdict::TimeLimit) => Ok(true),
        Conduct::Ended(_) => Ok(conduct_on(runner, test)? != Conduct::Right),
        _ => conduct_on(runner, test)
            .map(|it| it.is_like(predicted, exam) || matches!(it, Conduct::Ended(_))),
    };
    let models = models::all(exam, pool, failed, &mut fails_too)?;
    let (suspects, others): (Vec<_>, Vec<_>) = models
        .into_iter()
        .partition(|it| it.on_failed.as_ref().is_some_and(|it| it.is_like(conduct, exam)));
    if suspects.is_empty() {
        return Ok(None);
    }
    let probes = probes(exam, &suspects, &others, pool, failed);
    let Some(observed) = observe(runner, probes.iter().map(|&it| pool[it]))? else {
        return Ok(None);
    };
    let mut fitting = Vec::new();
    for suspect in &suspects {
        let (mut possible, mut confirmed, mut gaps, mut fits) = (1, 1, 0, true);
        for (&probe, seen) in probes.iter().zip(&observed) {
            let Some(predicted) = (suspect.predict)(probe) else { continue };
            let is_like = predicted.is_like(seen, exam);
            possible += usize::from(predicted != Conduct::Right);
            confirmed += usize::from(predicted != Conduct::Right && is_like);
            // One mistake may crash in one language, and give an answer in another.
            let is_gap = matches!(conduct, Conduct::Wrong(_))
                && [&predicted, seen].iter().any(|it| matches!(it, Conduct::Ended(_)));
            gaps += usize::from(!is_like && is_gap);
            fits &= is_like || is_gap;
        }
        if fits {
            fitting.push((gaps, suspect.id, confirmed >= possible.min(ENOUGH_PREDICTIONS)));
        }
    }
    let Some(&(fewest, id, _)) = fitting.iter().min() else { return Ok(None) };
    let is_sure = fitting.iter().filter(|it| it.0 == fewest).all(|it| it.1 == id && it.2);
    Ok(is_sure.then(|| id.to_owned()))
}

/// Inputs on which the suspects go wrong, on which they differ from each other, and on which only
/// other mistakes show.
fn probes(
    exam: &Exam<'_>,
    suspects: &[Model<'_>],
    others: &[Model<'_>],
    pool: &[&Test],
    failed: &Test,
) -> Vec<usize> {
    let mut chosen: Vec<usize> = Vec::new();
    let times_out = |index| suspects.iter().any(|it| (it.predict)(index) == TIMEOUT);
    let mut top_up = |count: usize, may_wait: bool, is_telling: &dyn Fn(usize) -> bool| {
        let have = chosen.iter().filter(|&&index| is_telling(index)).count();
        let fresh =
            (0..pool.len()).filter(|it| !chosen.contains(it) && pool[*it].input != failed.input);
        let telling = fresh.filter(|&index| is_telling(index) && (may_wait || !times_out(index)));
        let more: Vec<_> = telling.take(count.saturating_sub(have)).collect();
        chosen.extend(more);
    };
    let fails =
        |model: &Model<'_>, index| (model.predict)(index).is_some_and(|it| it != Conduct::Right);
    for (index, suspect) in suspects.iter().enumerate() {
        top_up(ENOUGH_PREDICTIONS, false, &|it| fails(suspect, it));
        top_up(MAX_TIMEOUTS, true, &|it| fails(suspect, it));
        for rival in suspects[..index].iter().filter(|rival| rival.id != suspect.id) {
            let both = |it| (suspect.predict)(it).zip((rival.predict)(it));
            top_up(1, true, &|it| both(it).is_some_and(|(a, b)| !a.is_like(&b, exam)));
        }
    }
    for family in others.chunk_by(|a, b| a.id == b.id) {
        top_up(2, false, &|it| fails(&family[0], it) && exam.is_small(pool[it]));
    }
    // The strongest tests fill the rest, for the sake of mistakes that have no model.
    top_up(MAX_PROBES * 2 / 3, false, &|_| true);
    chosen.truncate(MAX_PROBES);
    chosen
}

/// `None` if time runs out: a mistake is named on the whole of the evidence or not at all.
fn observe<'t>(
    runner: &mut Runner<'_>,
    probes: impl Iterator<Item = &'t Test>,
) -> Result<Option<Vec<Conduct>>, JudgeError> {
    let (budget, mut observed) = (runner.budget(2 * STEP), Vec::new());
    for probe in probes {
        if runner.is_over(budget) {
            return Ok(None);
        }
        observed.push(conduct_on(runner, probe)?);
    }
    Ok(Some(observed))
}

fn conduct_on(runner: &mut Runner<'_>, test: &Test) -> Result<Conduct, JudgeError> {
    runner.tell(Progress::Shrinking);
    Ok(match runner.glimpse(test)? {
        (Verdict::Accepted, _) => Conduct::Right,
        (_, Some(output)) => Conduct::Wrong(runner.exam().shown(runner.style(), &output)),
        (verdict, None) => Conduct::Ended(verdict),
    })
}

fn by_trace(runner: &mut Runner<'_>, failure: Failure<'_>) -> Result<Option<String>, JudgeError> {
    let (exam, Failure { failed, conduct, pool }) = (runner.exam(), failure);
    let Conduct::Wrong(answer) = conduct else { return Ok(None) };
    let Some(id) = exam.trace(failed, answer)? else { return Ok(None) };
    // A small input can look like a mistake by chance. But where the hook is all that defines the
    // mistake, it is taken at its word.
    let count = match exam.engine {
        Some(_) => PROBES_FOR_A_TRACE,
        None if exam.details.kept.iter().any(|it| it.id() == id) => MAX_PROBES,
        None => 0,
    };
    let probes = &pool[..count.min(pool.len())];
    let Some(observed) = observe(runner, probes.iter().copied())? else { return Ok(None) };
    for (probe, seen) in probes.iter().zip(observed) {
        if let Conduct::Wrong(answer) = seen
            && exam.trace(probe, &answer)?.as_ref() != Some(&id)
        {
            return Ok(None);
        }
    }
    Ok(Some(id))
}

//! Naming a mistake from what a solution answers, without reading its code.
//!
//! A wrong name misleads more than none, so a mistake is named only when it alone accounts for
//! every output, right and wrong.

use std::sync::Arc;

use doska::Lang;

use super::rules::Rules;
use crate::problem::{Check, Mistake, Test};

/// How many wrong answers a model has to predict before it is believed.
const ENOUGH_PREDICTIONS: usize = 5;
const MAX_PROBES: usize = 60;
/// A trace is strong evidence already, and its problems are slow to solve.
const PROBES_FOR_A_TRACE: usize = 10;
/// Probes are chosen among this many of the first tests.
const POOL_SIZE: usize = 1500;

/// A known mistake.
pub(super) struct Model<Input> {
    pub(super) id: &'static str,
    /// What it does and what the rule is, in English and in Russian.
    pub(super) words: [&'static str; 2],
    pub(super) behaviour: Behaviour<Input>,
}

type Trace<Input> = dyn Fn(&Input, &str) -> bool;

/// How a mistake shows.
pub(super) enum Behaviour<Input> {
    /// It gives exactly this answer.
    Answers(Box<dyn Fn(&Input) -> String>),
    /// Its wrong answers pass this test, which one does not pass by chance.
    Leaves(Box<Trace<Input>>),
}

impl<Input> Model<Input> {
    /// The model's answer, if it has one to predict.
    pub(super) fn predict(&self, input: &Input) -> Option<String> {
        match &self.behaviour {
            Behaviour::Answers(answer) => Some(answer(input)),
            Behaviour::Leaves(_) => None,
        }
    }

    fn explains(&self, input: &Input, output: &str, is_wrong: bool) -> bool {
        match &self.behaviour {
            Behaviour::Answers(answer) => answer(input).eq_ignore_ascii_case(output.trim()),
            Behaviour::Leaves(has_trace) => !is_wrong || has_trace(input, output),
        }
    }

    fn wrong_answers_needed(&self) -> usize {
        match self.behaviour {
            Behaviour::Answers(_) => ENOUGH_PREDICTIONS,
            Behaviour::Leaves(_) => 1,
        }
    }
}

pub(super) fn is_wrong<R: Rules>(input: &R::Input, output: &str) -> bool {
    matches!(R::check(input, output, Lang::En), Check::Wrong(_))
}

/// Inputs on which the suspects go wrong, on which they differ from each other, and on which only
/// other mistakes show.
pub(super) fn probes<R: Rules>(
    failed: &Test,
    output: &str,
    pool: impl FnOnce() -> [Arc<[Test]>; 2],
) -> Vec<Test> {
    let Some(input) = R::parse(&failed.input) else { return Vec::new() };
    let (suspects, mut others): (Vec<_>, Vec<_>) =
        R::mistakes().into_iter().partition(|model| model.explains(&input, output, true));
    if suspects.is_empty() {
        return Vec::new();
    }
    others.dedup_by_key(|model| model.id);

    let pool = pool();
    let tests = pool.iter().flat_map(|tests| tests.iter()).filter(|&test| test != failed);
    let mut pool: Vec<_> =
        tests.take(POOL_SIZE).filter_map(|test| Some((test, R::parse(&test.input)?))).collect();
    pool.sort_by_key(|(_, input)| !R::is_small(input));
    let mut chosen: Vec<usize> = Vec::new();
    let mut top_up = |count: usize, is_telling: &dyn Fn(&R::Input) -> bool| {
        let have = chosen.iter().filter(|&&index| is_telling(&pool[index].1)).count();
        let fresh = (0..pool.len()).filter(|index| !chosen.contains(index));
        let telling = fresh.filter(|&index| is_telling(&pool[index].1));
        let more: Vec<_> = telling.take(count.saturating_sub(have)).collect();
        chosen.extend(more);
    };
    let fails = |model: &Model<R::Input>, input: &R::Input| {
        model.predict(input).is_some_and(|answer| is_wrong::<R>(input, &answer))
    };
    for (index, suspect) in suspects.iter().enumerate() {
        top_up(ENOUGH_PREDICTIONS, &|input| fails(suspect, input));
        for rival in suspects[..index].iter().filter(|rival| rival.id != suspect.id) {
            top_up(1, &|input| suspect.predict(input) != rival.predict(input));
        }
    }
    for other in &others {
        top_up(2, &|input| fails(other, input));
    }
    // The strongest tests fill the rest, for the sake of mistakes that have no model.
    let predicts = suspects.iter().any(|model| matches!(model.behaviour, Behaviour::Answers(_)));
    top_up(if predicts { MAX_PROBES * 2 / 3 } else { PROBES_FOR_A_TRACE }, &|_| true);
    chosen.into_iter().take(MAX_PROBES).map(|index| pool[index].0.clone()).collect()
}

pub(super) fn diagnose<R: Rules>(observed: &[(&Test, &str)], lang: Lang) -> Option<Mistake> {
    let mut models = R::mistakes();
    let mut wrong_inputs = Vec::new();
    for &(test, output) in observed {
        let input = R::parse(&test.input)?;
        let is_wrong = is_wrong::<R>(&input, output);
        models.retain(|model| model.explains(&input, output, is_wrong));
        if is_wrong && !wrong_inputs.contains(&test) {
            wrong_inputs.push(test);
        }
    }
    let Model { id, words: [english, russian], .. } = *models.first()?;
    let is_sure =
        |model: &Model<_>| model.id == id && wrong_inputs.len() >= model.wrong_answers_needed();
    models.iter().all(is_sure).then(|| Mistake { id, message: lang.pick(english, russian).into() })
}

//! Inputs like the samples.
//!
//! A few samples keep many rules by chance. An input that breaks a real rule raises a false alarm,
//! and one that keeps a false rule may hide the mistake. So the first inputs keep every rule, and
//! later ones only those that are unlikely to be chance.

use std::collections::BTreeSet;

use doska_random::Random;

use super::describe::describe;
use super::generate::generate;
use super::graph::Graph;
use super::model::{Domain, Model, cells};
use super::number::{self, ONE};
use super::read::{Input, tidy};
use super::rule::Rule;
use super::shape::{Count, Field, Slot};
use super::shrink::shrink_within;
use crate::Text;

/// Sizes go up to this, or to the samples' own. A brute force can still try every order of so many.
const SIZE: usize = 8;
const MAX_SIZE: usize = 200;
/// With a validator to say what is allowed, some inputs go this far beyond the samples.
const BOLD_SIZE: usize = 20;
const BOLD_VALUES: [i128; 4] = [10, 100, 100_000, 1_000_000_000];
/// The seeds whose inputs keep every rule.
const CAUTIOUS_SEEDS: u64 = 600;

/// A generator made from samples.
pub struct Like {
    samples: Vec<String>,
    cautious: Model,
    /// With only the rules that are unlikely to be chance.
    usual: Model,
}

impl Like {
    /// `None` if the samples' shape is unclear.
    pub fn new(samples: Vec<String>) -> Option<Self> {
        let texts: Vec<_> = samples.iter().map(|sample| tidy(sample)).collect();
        let (mut cautious, inputs) =
            Model::learn(&Vec::from_iter(texts.iter().map(String::as_str)))?;
        let unstated_lists = cautious
            .shape
            .places
            .iter()
            .enumerate()
            .filter(|(_, place)| matches!(place.field, Some(Field::List(_, Count::Free(_)))));
        // Prose, or rows whose lengths follow a rule that we do not see.
        for (slot, _) in unstated_lists {
            let is_plain = |it: &Input| it.columns(slot).count() <= 1;
            let is_even =
                cautious.numbers(slot - 1).is_some_and(|it| it.range.start() == it.range.end());
            let is_text = |word: &str| word.chars().all(char::is_alphabetic);
            let is_uniform =
                cautious.numbers(slot).is_some() || cells(&inputs, slot).all(|it| is_text(it.0));
            (is_uniform && (is_even || inputs.iter().all(is_plain))).then_some(())?;
        }
        let weighed = cautious
            .rules
            .iter()
            .filter_map(|&rule| Some((rule, weigh(&cautious, rule, &inputs)?)));
        let weighed: Vec<_> = weighed.collect();
        let rules = |only_firm: bool| {
            weighed.iter().filter(|it| it.1 || !only_firm).map(|it| it.0).collect()
        };
        cautious.rules = rules(true);
        widen(&mut cautious, &inputs);
        let usual = cautious.clone();
        cautious.rules = rules(false);
        Some(Self { samples, cautious, usual })
    }

    pub fn samples(&self) -> &[String] {
        &self.samples
    }

    /// The shape, the ranges and the rules, for a person to check.
    pub fn description(&self) -> Text {
        Text::new(|lang| describe(&self.usual, lang))
    }

    /// The input of a seed, unless none was found. `bold` lets it go beyond the samples.
    pub(crate) fn input(&self, seed: u64, bold: bool) -> Option<String> {
        let mut random = Random::new(seed);
        let most = 2 + seed as usize / 20;
        let size = random.one_of(&[4, SIZE, SIZE, MAX_SIZE]).min(most);
        if seed <= CAUTIOUS_SEEDS {
            return generate(&self.cautious, size, &mut random);
        }
        if !bold || random.percent(40) {
            return generate(&self.usual, size, &mut random);
        }
        let mut model = self.usual.clone();
        model.rules.retain(|_| random.percent(80));
        for slot in 0..model.domains.len() {
            let (is_size, far) = (model.is_size(slot), random.one_of(&BOLD_VALUES) * ONE);
            if let Domain::Numbers(numbers) = &mut model.domains[slot] {
                let (far, least) = match is_size {
                    true => (number::of_size(BOLD_SIZE), random.one_of(&[0, ONE, ONE])),
                    false => (far, random.one_of(&[-far, 0, ONE, ONE, ONE])),
                };
                numbers.range = least.min(*numbers.range.start())..=far.max(*numbers.range.end());
            }
        }
        generate(&model, size, &mut random)
    }

    /// As [`super::shrink`], within what was inferred.
    pub(crate) fn shrink(
        &self,
        failing: &str,
        validated: bool,
        fails: &mut dyn FnMut(&str) -> Option<bool>,
    ) -> String {
        let input = Input::read(&self.usual.shape, &tidy(failing));
        let is_cautious = input.is_some_and(|input| self.cautious.allows(&input));
        shrink_within(
            Some(if is_cautious { &self.cautious } else { &self.usual }),
            failing,
            validated,
            fails,
        )
    }
}

/// Whether a rule that the samples keep is unlikely to be chance. `None` if it surely is chance.
fn weigh(model: &Model, rule: Rule, inputs: &[Input]) -> Option<bool> {
    let place = |slot: Slot| &model.shape.places[slot];
    let values = |slot| cells(inputs, slot).count();
    // Pairs that point into a list are queries, which may repeat and be empty.
    let is_graph = |it: &Graph| {
        !place(it.order).is_count() || place(it.from).among.is_some_and(Count::is_one_less)
    };
    let graph_of =
        |slot| model.graphs.iter().find(|it| is_graph(it) && [it.from, it.to].contains(&slot));
    let is_tree =
        |slot| graph_of(slot).is_some() && place(slot).among.is_some_and(Count::is_one_less);
    let is_permutation = |slot| {
        let own_count = place(slot).among.map(Count::slot);
        let is_bounded = model.bounds(slot).any(|(of, _)| Some(of) == own_count);
        model.has(Rule::Distinct(slot))
            && is_bounded
            && model.numbers(slot).is_some_and(|it| *it.range.start() <= ONE)
    };
    // `1 2 3 4 5` is what an author writes for any list at all.
    let counts_up = |slot| is_permutation(slot) && model.has(Rule::Sorted { slot, falling: false });
    match rule {
        Rule::AtMost { slot, of, strictly } => {
            let (own, is_beside) = (place(slot), place(slot).line.contains(&of));
            let counts_own = own.among.is_some_and(|count| count.slot() == of);
            let is_decimal = model.numbers(slot).is_some_and(|it| *it.places.end() > 0);
            if model.is_size(slot)
                || (is_decimal && model.is_size(of))
                || (strictly && !is_beside && model.base(slot, of) == 1)
            {
                None
            } else if let Some(graph) = graph_of(slot) {
                (of == graph.order || of == graph.to).then_some(of == graph.order)
            } else if own.is_list() || counts_own {
                let is_firm = model.has(Rule::Parents(slot))
                    || (is_permutation(slot) && !counts_up(slot) && values(slot) >= 4);
                (counts_own || !model.is_size(of)).then_some(counts_own && is_firm)
            } else if model.is_size(of) {
                let is_weight = own.line.first().is_some_and(|&first| graph_of(first).is_some());
                (!is_weight).then_some(!strictly || !is_beside)
            } else {
                let is_range = is_beside && slot < of && (own.in_rows || values(slot) >= 5);
                (own.in_rows || is_beside).then_some(is_range && !strictly && of == slot + 1)
            }
        }
        Rule::Differ(slot, other) => {
            Some(graph_of(slot).is_some_and(|it| it.from == other)).filter(|&it| it)
        }
        Rule::Sorted { slot, .. }
        | Rule::Distinct(slot)
        | Rule::HasOne(slot)
        | Rule::Parents(slot)
            if graph_of(slot).is_some() || place(slot).is_count() =>
        {
            None
        }
        Rule::Sorted { slot, .. } => {
            let steps = inputs.iter().flat_map(|it| it.columns(slot)).flat_map(|it| it.windows(2));
            let steps: Vec<_> = steps
                .filter_map(|it| Some(it[1].number? - it[0].number?))
                .filter(|&it| it != 0)
                .collect();
            let is_firm =
                steps.len() >= 3 && values(slot) >= 5 && steps.iter().any(|it| it.abs() != ONE);
            let is_parents = model.has(Rule::Parents(slot));
            (steps.len() >= 2 && !is_parents).then_some(is_firm)
        }
        Rule::Distinct(slot) => (values(slot) >= 3)
            .then(|| is_permutation(slot) && !counts_up(slot) && values(slot) >= 4),
        Rule::HasOne(slot) => (!model.has(Rule::Parents(slot))).then_some(false),
        Rule::Once(slot, letter) => {
            let is_marker = letter.is_ascii_uppercase() || "@*$".contains(letter);
            let is_among_others = cells(inputs, slot).any(|it| it.0.contains(['.', '#', '0']));
            (is_marker && is_among_others).then_some(true)
        }
        Rule::SameLength(slot, _) => {
            let alike = model.rules.iter().filter(|it| matches!(it, Rule::SameLength(..))).count();
            Some(values(slot) >= 3 || alike >= 3)
        }
        Rule::Balanced(slot) => Some(values(slot) >= 3),
        Rule::Parents(_) | Rule::Parity { .. } => Some(true),
        Rule::NoLeadingZero(slot) => {
            Some(matches!(&model.domains[slot], Domain::Words(it) if it.letters.len() > 4))
        }
        Rule::Symmetric(slot) | Rule::ZeroDiagonal(slot) => Some(values(slot) >= 9),
        Rule::Simple(graph) => is_graph(&graph).then_some(true),
        Rule::Connected(graph) => is_graph(&graph).then(|| is_tree(graph.from)),
        Rule::Acyclic(graph) => is_graph(&graph).then_some(false),
    }
}

/// Samples show the range of a list's values. Of a size or a lone number they show only one point.
fn widen(model: &mut Model, inputs: &[Input]) {
    let most = |model: &Model, slot| model.numbers(slot).map_or(0, |it| *it.range.end());
    let mut slots: Vec<_> = (0..model.domains.len()).collect();
    slots.sort_by_key(|&slot| !model.is_size(slot));
    let is_board = (2..slots.len()).any(|it| {
        model.has(Rule::SameLength(it, it - 2)) && model.has(Rule::SameLength(it, it - 1))
    });
    share_letters(model);
    for slot in slots {
        let (place, values) = (&model.shape.places[slot], cells(inputs, slot).count());
        let is_size = model.is_size(slot);
        let bound = model.bounds(slot).find(|&(of, _)| model.is_size(of)).map(|(of, _)| of);
        let index = bound.map(|of| number::of_size(model.base(slot, of))..=most(model, of));
        let is_edges = model.graphs.iter().any(|it| {
            model.shape.places[it.from]
                .among
                .is_some_and(|it| it.slot() == slot && !it.is_one_less())
        });
        let size = number::of_size(model.least_size(slot))..=number::of_size(if is_edges {
            2 * SIZE
        } else {
            SIZE
        });
        let counts_lines = place.field.is_none()
            && !model.shape.places.get(slot + 1).is_some_and(|it| it.is_list());
        let is_counted = matches!(place.field, Some(Field::Letters(..)));
        let may_be_fixed = place.field.is_none()
            && (values >= 3 || counts_lines)
            && !place.counts_cases
            && model.shape.ending.is_none();
        match &mut model.domains[slot] {
            Domain::Numbers(numbers) => {
                let (&least, &most) = (numbers.range.start(), numbers.range.end());
                let more = match index {
                    _ if may_be_fixed && least == most => continue,
                    _ if is_size => size,
                    Some(index) => index,
                    None if values < 4 && most > ONE && !place.is_many() => ONE..=10 * ONE,
                    None if values < 4 && most != 0 => most.signum() * ONE..=most.signum() * ONE,
                    None => continue,
                };
                numbers.range = least.min(*more.start())..=most.max(*more.end());
            }
            Domain::Words(words) if is_counted => words.length = 1..=usize::MAX,
            Domain::Words(words)
                if !is_board && (values < 3 || words.length.start() < words.length.end()) =>
            {
                words.length = 1..=SIZE.max(*words.length.end());
            }
            Domain::Words(_) => {}
        }
    }
}

/// Words that have a letter in common are taken to share an alphabet.
fn share_letters(model: &mut Model) {
    let words = model.domains.iter_mut().filter_map(|domain| match domain {
        Domain::Words(words) => Some(&mut words.letters),
        Domain::Numbers(_) => None,
    });
    let mut alphabets: Vec<_> = words.collect();
    let seen: Vec<Vec<char>> = alphabets.iter().map(|it| it.to_vec()).collect();
    for own in &mut alphabets {
        let related = seen.iter().filter(|other| other.iter().any(|it| own.contains(it)));
        **own = Vec::from_iter(related.flatten().copied().collect::<BTreeSet<_>>());
    }
}

#[cfg(test)]
mod tests;

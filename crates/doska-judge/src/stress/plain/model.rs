//! What real inputs show: their shape, the range at each place, and the rules that they all keep.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::graph::Graph;
use super::infer::infer;
use super::number::{self, Number, ONE};
use super::read::{Cell, Input};
use super::rule::Rule;
use super::shape::{Field, Shape, Slot};

/// A size that varies and never falls below this or less is taken to have a stated minimum.
/// A larger minimum is only a generator's taste.
const STATED_MINIMUM: usize = 4;
/// So many values make a pattern more than chance.
const PLENTY: usize = 12;

#[derive(Clone, Debug)]
pub(super) enum Domain {
    Numbers(Numbers),
    Words(Words),
}

#[derive(Clone, Debug)]
pub(super) struct Numbers {
    pub(super) range: RangeInclusive<Number>,
    /// The fewest and the most digits after the point.
    pub(super) places: RangeInclusive<usize>,
}

#[derive(Clone, Debug)]
pub(super) struct Words {
    pub(super) letters: Vec<char>,
    pub(super) length: RangeInclusive<usize>,
    /// All of them, where a few come again and again.
    pub(super) only: Option<Vec<String>>,
}

#[derive(Clone, Debug)]
pub(super) struct Model {
    pub(super) shape: Shape,
    /// By slot.
    pub(super) domains: Vec<Domain>,
    pub(super) rules: Vec<Rule>,
    pub(super) graphs: Vec<Graph>,
}

impl Model {
    /// The model of tidy `texts`, and each as it reads them.
    pub(super) fn learn(texts: &[&str]) -> Option<(Self, Vec<Input>)> {
        let read = |shape: Shape| {
            let inputs =
                texts.iter().map(|text| Input::read(&shape, text)).collect::<Option<Vec<_>>>()?;
            Some((shape, inputs))
        };
        // A few nearly always have the shape of all, and each guess is tried on each of them.
        let few: Vec<_> =
            texts.iter().copied().step_by(texts.len().div_ceil(PLENTY).max(1)).collect();
        let (shape, inputs) = read(infer(&few)?).or_else(|| read(infer(texts)?))?;
        Some((Self::of(shape, &inputs), inputs))
    }

    pub(super) fn of(shape: Shape, inputs: &[Input]) -> Self {
        let domains = (0..shape.places.len()).map(|slot| domain(&shape, inputs, slot)).collect();
        let mut model = Self { shape, domains, rules: Vec::new(), graphs: Vec::new() };
        let holds = |rule: &Rule| inputs.iter().all(|input| rule.holds(input));
        for slot in 0..model.domains.len() {
            let rules = model.likely_rules(slot, inputs);
            model.rules.extend(rules.into_iter().filter(holds));
        }
        model.graphs = (0..model.domains.len()).filter_map(|slot| model.graph_at(slot)).collect();
        let of_graph = |&it: &Graph| [Rule::Simple(it), Rule::Connected(it), Rule::Acyclic(it)];
        model.rules.extend(model.graphs.iter().flat_map(of_graph).filter(holds));
        model
    }

    /// Lets sizes, and what they bound, go below the least that was seen.
    pub(super) fn allow_smaller_sizes(&mut self, inputs: &[Input]) {
        for slot in 0..self.domains.len() {
            let place = &self.shape.places[slot];
            let is_index = self.bounds(slot).any(|(of, _)| self.is_size(of)) && !place.is_count();
            let (is_size, floor) = (self.is_size(slot), self.least_size(slot));
            let is_unstated =
                place.field.is_none() || matches!(place.field, Some(Field::One(_)) if !is_size);
            let is_common = cells(inputs, slot).count() >= 3;
            let keeps = |least: usize, most: usize| match least == most {
                true => is_unstated && is_common && most <= 10,
                false => is_common && least <= STATED_MINIMUM,
            };
            match &mut self.domains[slot] {
                Domain::Numbers(Numbers { range, .. }) if is_size || is_index => {
                    let [least, most] =
                        [range.start(), range.end()].map(|it| number::size(*it).unwrap_or(0));
                    if !keeps(least, most) {
                        *range = number::of_size(floor).min(*range.start())..=*range.end();
                    }
                }
                Domain::Words(Words { length, .. })
                    if !keeps(*length.start(), *length.end()) || !is_unstated =>
                {
                    *length = 1..=*length.end();
                }
                _ => {}
            }
        }
    }

    /// Whether it counts items or vertices.
    pub(super) fn is_size(&self, slot: Slot) -> bool {
        self.shape.places[slot].is_count() || self.graphs.iter().any(|graph| graph.order == slot)
    }

    pub(super) fn least_size(&self, slot: Slot) -> usize {
        self.shape.places[slot].counts_from.unwrap_or(1)
    }

    pub(super) fn numbers(&self, slot: Slot) -> Option<&Numbers> {
        match &self.domains[slot] {
            Domain::Numbers(numbers) => Some(numbers),
            Domain::Words(_) => None,
        }
    }

    pub(super) fn has(&self, rule: Rule) -> bool {
        self.rules.contains(&rule)
    }

    /// The slots that `slot` never exceeds, and whether it stays below them.
    pub(super) fn bounds(&self, slot: Slot) -> impl Iterator<Item = (Slot, bool)> {
        self.rules.iter().filter_map(move |rule| match *rule {
            Rule::AtMost { slot: own, of, strictly } if own == slot => Some((of, strictly)),
            _ => None,
        })
    }

    /// The number of the first vertex or position, for a slot that points at them.
    pub(super) fn base(&self, slot: Slot, of: Slot) -> usize {
        let from_zero = |slot| {
            self.has(Rule::AtMost { slot, of, strictly: true })
                && self.numbers(slot).is_some_and(|it| *it.range.start() == 0)
        };
        usize::from(!self.shape.places[slot].line.iter().chain([&slot]).any(|&it| from_zero(it)))
    }

    pub(super) fn allows(&self, input: &Input) -> bool {
        let fits = |domain: &Domain, cell: &Cell| match domain {
            Domain::Numbers(Numbers { range, places }) => {
                cell.number.is_some_and(|it| range.contains(&it))
                    && places.contains(&number::places(input.word(cell)))
            }
            Domain::Words(Words { only: Some(only), .. }) => {
                only.iter().any(|it| it == input.word(cell))
            }
            Domain::Words(Words { letters, length, .. }) => {
                length.contains(&input.word(cell).chars().count())
                    && input.word(cell).chars().all(|letter| letters.contains(&letter))
            }
        };
        self.domains
            .iter()
            .zip(&input.cells)
            .all(|(domain, cells)| cells.iter().all(|it| fits(domain, it)))
            && self.rules.iter().all(|rule| rule.holds(input))
    }

    /// The rules that would mean something at `slot`, if they held.
    fn likely_rules(&self, slot: Slot, inputs: &[Input]) -> Vec<Rule> {
        let place = &self.shape.places[slot];
        let is_plenty = cells(inputs, slot).count() >= PLENTY;
        let others = || place.above.iter().chain(&place.line).copied().filter(|&it| it != slot);
        let is_many =
            place.is_many() && inputs.iter().flat_map(|it| it.columns(slot)).any(|it| it.len() > 1);
        let mut rules = Vec::from_iter(is_many.then_some(Rule::Distinct(slot)));
        let range = match &self.domains[slot] {
            Domain::Numbers(numbers) => &numbers.range,
            Domain::Words(Words { letters, .. }) => {
                let is_grid = matches!(place.field, Some(Field::Letters(..))) && place.in_rows;
                rules.extend(
                    letters.iter().filter(|_| is_grid || is_plenty).map(|&it| Rule::Once(slot, it)),
                );
                rules.extend(letters.contains(&'(').then_some(Rule::Balanced(slot)));
                let is_number = letters.iter().all(char::is_ascii_digit) && letters.len() > 2;
                rules.extend((is_number && !is_grid).then_some(Rule::NoLeadingZero(slot)));
                let earlier = others().filter(|&it| it < slot && self.numbers(it).is_none());
                rules.extend(earlier.map(|other| Rule::SameLength(slot, other)));
                return rules;
            }
        };
        if is_plenty && range.start() < range.end() {
            rules.extend([false, true].map(|odd| Rule::Parity { slot, odd }));
        }
        if is_many && range.start() < range.end() {
            rules.extend([false, true].map(|falling| Rule::Sorted { slot, falling }));
            rules.extend((*range.start() == ONE).then_some(Rule::HasOne(slot)));
            rules.extend(place.among.filter(|it| it.is_one_less()).map(|_| Rule::Parents(slot)));
            rules.extend(
                [Rule::Symmetric(slot), Rule::ZeroDiagonal(slot)]
                    .into_iter()
                    .filter(|_| place.is_list()),
            );
        }
        for of in
            others().filter(|&it| self.numbers(it).is_some() && !self.shape.places[it].counts_cases)
        {
            let is_beside = place.line.contains(&of);
            rules.extend(
                (is_beside && of < slot && !place.is_count() && !place.is_list())
                    .then_some(Rule::Differ(slot, of)),
            );
            // A bound that is never approached is chance, and would keep sizes from shrinking.
            let is_near = |input: &Input, cell: &Cell| {
                let bound = input.governing(of, cell).and_then(|it| it.number);
                cell.number.zip(bound).is_some_and(|(own, bound)| own + ONE >= bound - bound / 10)
            };
            let is_reached =
                inputs.iter().any(|input| input.cells[slot].iter().any(|it| is_near(input, it)));
            if (is_reached || !is_plenty) && (*range.start() >= 0 || is_beside) {
                rules.extend([false, true].map(|strictly| Rule::AtMost { slot, of, strictly }));
            }
        }
        rules
    }

    /// The graph whose edges start at `from`.
    fn graph_at(&self, from: Slot) -> Option<Graph> {
        let place = &self.shape.places[from];
        let (&[first, to, ..], true) = (&place.line[..], place.in_rows) else { return None };
        let rows = place.among.filter(|_| first == from)?;
        let is_order = |&order: &Slot| {
            let is_whole = |slot| self.numbers(slot).is_some_and(|it| *it.places.end() == 0);
            let bounds = |slot| self.has(Rule::AtMost { slot, of: order, strictly: false });
            let comes_first =
                if rows.is_one_less() { order == rows.slot() } else { order < rows.slot() };
            comes_first && [from, to].into_iter().all(|end| bounds(end) && is_whole(end))
        };
        Some(Graph { from, to, order: place.above.iter().copied().find(is_order)? })
    }
}

pub(super) fn cells(inputs: &[Input], slot: Slot) -> impl Iterator<Item = (&str, &Cell)> {
    inputs
        .iter()
        .flat_map(move |input| input.cells[slot].iter().map(|cell| (input.word(cell), cell)))
}

fn domain(shape: &Shape, inputs: &[Input], slot: Slot) -> Domain {
    fn span<T: Copy + Default + Ord>(values: impl Iterator<Item = T>) -> RangeInclusive<T> {
        let ends = values.map(|it| (it, it)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        ends.map_or(T::default()..=T::default(), |(least, most)| least..=most)
    }
    let words = || cells(inputs, slot).map(|(word, _)| word);
    if cells(inputs, slot).all(|(_, cell)| cell.number.is_some()) {
        let range = span(cells(inputs, slot).filter_map(|(_, cell)| cell.number));
        return Domain::Numbers(Numbers { range, places: span(words().map(number::places)) });
    }
    let (place, distinct) = (&shape.places[slot], words().collect::<BTreeSet<_>>());
    let is_command = place.in_rows && place.line.len() > 1 && place.line[0] == slot;
    let repeats = distinct.len() * if is_command { 1 } else { 4 } < words().count();
    let is_closed =
        !matches!(place.field, Some(Field::Letters(..))) && distinct.len() <= 6 && repeats;
    Domain::Words(Words {
        letters: words().flat_map(str::chars).collect::<BTreeSet<_>>().into_iter().collect(),
        length: span(words().map(|word| word.chars().count())),
        only: is_closed.then(|| distinct.into_iter().map(str::to_owned).collect()),
    })
}

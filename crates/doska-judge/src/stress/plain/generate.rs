//! Random inputs of a model.
//!
//! Uniform values are weak tests: a list of them is never all negative, constant or sorted. So each
//! input first draws a style for each place.

use doska_random::Random;

use super::graph::{self, Graph, Wanted};
use super::model::{Domain, Model, Numbers, Words};
use super::number::{self, Number, ONE};
use super::read::Input;
use super::rule::{BRACKETS, Rule};
use super::shape::{Count, Field, Part, Slot};

/// Some rules are kept only by trying again.
const ATTEMPTS: usize = 30;
const MAX_BYTES: usize = 64 << 10;

/// An input whose sizes are at most `size`, where the model allows them to be so small.
pub(super) fn generate(model: &Model, size: usize, random: &mut Random) -> Option<String> {
    (0..ATTEMPTS).find_map(|_| {
        let slots = model.domains.len();
        let styles = (0..slots).map(|_| random.bits()).collect();
        let (latest, planned) = (vec![None; slots], vec![Vec::new(); slots]);
        let mut writer =
            Writer { model, size, random, styles, latest, planned, text: String::new() };
        writer.parts(&model.shape.parts)?;
        let text = writer.text + model.shape.ending.as_deref().unwrap_or_default();
        model.allows(&Input::read(&model.shape, &text)?).then_some(text)
    })
}

struct Writer<'a> {
    model: &'a Model,
    size: usize,
    random: &'a mut Random,
    /// By slot, as the next two: the seed of its style.
    styles: Vec<u64>,
    /// The last number, or the last word's length.
    latest: Vec<Option<Number>>,
    /// Values that were chosen together, the next one last.
    planned: Vec<Vec<String>>,
    text: String,
}

impl Writer<'_> {
    fn parts(&mut self, parts: &[Part]) -> Option<()> {
        parts.iter().try_for_each(|part| match part {
            Part::Line(fields) => self.line(Vec::new(), fields),
            Part::Choice(lines) => {
                let (tag, fields) = &lines[self.random.index(lines.len())];
                self.line(vec![tag.clone()], fields)
            }
            Part::Repeat(count, body) => {
                let rounds = self.count(*count)?;
                if let [Part::Line(fields)] = &body[..] {
                    self.plan_rows(fields, rounds)?;
                }
                (0..rounds).try_for_each(|_| self.parts(body))
            }
        })
    }

    fn line(&mut self, mut words: Vec<String>, fields: &[Field]) -> Option<()> {
        fields.iter().for_each(|field| self.latest[field.slot()] = None);
        for &field in fields {
            let slot = field.slot();
            match field {
                Field::One(_) | Field::Letters(..) => {
                    let word = self.planned[slot].pop().or_else(|| self.value(field))?;
                    self.latest[slot] = match self.model.numbers(slot) {
                        Some(_) => number::parse(&word),
                        None => Some(number::of_size(word.chars().count())),
                    };
                    words.push(word);
                }
                Field::List(_, count) => {
                    let length = self.count(count)?;
                    let planned = self.planned[slot].pop().map(|row| vec![row]);
                    words.extend(planned.or_else(|| self.column(field, length))?);
                }
            }
        }
        self.text += &(words.join(" ") + "\n");
        (self.text.len() <= MAX_BYTES).then_some(())
    }

    fn count(&mut self, count: Count) -> Option<usize> {
        let value = match count {
            Count::Of { slot, .. } => self.latest[slot]?,
            Count::Free(slot) => self.number(slot)?,
        };
        count.items(number::size(value)?).filter(|&items| items <= MAX_BYTES)
    }

    /// Chooses at once the columns whose rules span the rows.
    fn plan_rows(&mut self, fields: &[Field], rows: usize) -> Option<()> {
        let model = self.model;
        for &field in fields {
            let slot = field.slot();
            let is_ruled = model.rules.iter().any(|rule| {
                matches!(*rule, Rule::Sorted { slot: own, .. } | Rule::Distinct(own) | Rule::Parents(own) | Rule::HasOne(own) | Rule::Once(own, _) if own == slot)
            });
            let graph = model.graphs.iter().find(|it| {
                model.has(Rule::Differ(it.to, it.from)) && [it.from, it.to].contains(&slot)
            });
            match (field, graph) {
                (_, Some(&graph)) if graph.from == slot => self.plan_edges(graph, rows)?,
                (Field::List(..), _) => self.plan_table(field, rows)?,
                (_, None) if is_ruled => {
                    fields.iter().for_each(|field| self.latest[field.slot()] = None);
                    self.planned[slot] = self.column(field, rows)?.into_iter().rev().collect();
                }
                _ => {}
            }
        }
        Some(())
    }

    fn plan_edges(&mut self, graph: Graph, rows: usize) -> Option<()> {
        let Graph { from, to, order } = graph;
        let wanted = Wanted {
            connected: self.model.has(Rule::Connected(graph)),
            simple: self.model.has(Rule::Simple(graph)),
            acyclic: self.model.has(Rule::Acyclic(graph)),
            rising: self.model.bounds(from).any(|(of, _)| of == to),
        };
        let vertices = number::size(self.latest[order]?).filter(|&it| it <= 500)?;
        let edges = graph::random(vertices, rows, &wanted, self.random)?;
        let name = |vertex: usize| (vertex + self.model.base(from, order)).to_string();
        (self.planned[from], self.planned[to]) =
            edges.iter().map(|it| (name(it.0), name(it.1))).unzip();
        Some(())
    }

    fn plan_table(&mut self, field: Field, side: usize) -> Option<()> {
        let slot = field.slot();
        let [mirrors, zeroes] =
            [Rule::Symmetric(slot), Rule::ZeroDiagonal(slot)].map(|it| self.model.has(it));
        if mirrors || zeroes {
            let table: Vec<_> =
                (0..side).map(|_| self.column(field, side)).collect::<Option<_>>()?;
            let cell = |row: usize, col: usize| match () {
                () if zeroes && row == col => "0",
                () if mirrors && row > col => &table[col][row],
                () => &table[row][col],
            };
            let row = |row| (0..side).map(|col| cell(row, col)).collect::<Vec<_>>().join(" ");
            self.planned[slot] = (0..side).rev().map(row).collect();
        }
        Some(())
    }

    /// The values of a list, or of a column of rows.
    fn column(&mut self, field: Field, length: usize) -> Option<Vec<String>> {
        let (model, slot) = (self.model, field.slot());
        let mut values: Vec<String> = Vec::new();
        for attempt in 0..length * ATTEMPTS {
            if values.len() == length {
                break;
            }
            let mut value = self.value(field)?;
            if model.has(Rule::Parents(slot)) {
                let base = number::size(*model.numbers(slot)?.range.start())?;
                value = (base + self.random.index(values.len() + 1)).to_string();
            } else if attempt == 0 && model.has(Rule::HasOne(slot)) {
                value = "1".to_owned();
            }
            if model.has(Rule::Distinct(slot)) && values.contains(&value) {
                self.styles[slot] = self.random.bits();
            } else {
                values.push(value);
            }
        }
        if !model.has(Rule::Parents(slot)) {
            self.random.shuffle(&mut values);
            let by_rule = [false, true]
                .into_iter()
                .find(|&falling| model.has(Rule::Sorted { slot, falling }));
            if let Some(falling) =
                by_rule.or_else(|| self.random.percent(15).then(|| self.random.percent(50)))
            {
                values.sort_by_key(|it| number::parse(it).map(|it| if falling { -it } else { it }));
            }
        }
        (values.len() == length).then_some(())?;
        self.place_single_letters(slot, &mut values)?;
        Some(values)
    }

    fn single_letters(&self, slot: Slot) -> Vec<char> {
        let single = |rule: &Rule| match *rule {
            Rule::Once(own, letter) if own == slot => Some(letter),
            _ => None,
        };
        self.model.rules.iter().filter_map(single).collect()
    }

    fn place_single_letters(&mut self, slot: Slot, words: &mut [String]) -> Option<()> {
        for letter in self.single_letters(slot) {
            let word = words.get_mut(self.random.index(words.len().max(1)))?;
            let mut letters: Vec<_> = word.chars().collect();
            *letters.get_mut(self.random.index(word.chars().count().max(1)))? = letter;
            *word = letters.into_iter().collect();
        }
        Some(())
    }

    fn value(&mut self, field: Field) -> Option<String> {
        let slot = field.slot();
        match &self.model.domains[slot] {
            Domain::Numbers(numbers) => {
                Some(number::print(self.number(slot)?, *numbers.places.start()))
            }
            Domain::Words(Words { only: Some(only), .. }) => {
                Some(only[self.random.index(only.len())].clone())
            }
            Domain::Words(words) => {
                let mut word = [self.word(field, words)?];
                if !self.model.shape.places[slot].is_many() {
                    self.place_single_letters(slot, &mut word)?;
                }
                word.into_iter().next()
            }
        }
    }

    fn word(&mut self, field: Field, words: &Words) -> Option<String> {
        let slot = field.slot();
        let twin = (0..slot).find(|&other| self.model.has(Rule::SameLength(slot, other)));
        let (&shortest, &longest) = (words.length.start(), words.length.end());
        let length = match (field, twin) {
            (Field::Letters(_, count), _) => self.count(count)?,
            (_, Some(twin)) => number::size(self.latest[twin]?)?,
            _ => self.random.within(shortest..=longest.min(self.size).max(shortest)),
        };
        let single = self.single_letters(slot);
        let mut letters: Vec<_> =
            words.letters.iter().filter(|it| !single.contains(it)).copied().collect();
        if self.model.has(Rule::Balanced(slot)) && letters.iter().all(|it| "()[]{}".contains(*it)) {
            let pairs: Vec<_> = BRACKETS.into_iter().filter(|it| letters.contains(&it.0)).collect();
            let mut word = String::new();
            for _ in 0..length.div_ceil(2) {
                let (open, close) = *pairs.get(self.random.index(pairs.len().max(1)))?;
                word.insert_str(self.random.index(word.len() + 1), &format!("{open}{close}"));
            }
            return Some(word);
        }
        // A few of the letters, and one of them often far more common than the rest.
        let mut style = Random::new(self.styles[slot]);
        style.shuffle(&mut letters);
        letters.truncate(style.one_of(&[2, 3, usize::MAX]));
        let (common, share) = (*letters.first()?, style.one_of(&[0, 0, 50, 80]));
        let letter =
            |_| if self.random.percent(share) { common } else { self.random.one_of(&letters) };
        Some((0..length).map(letter).collect())
    }

    fn number(&mut self, slot: Slot) -> Option<Number> {
        let Numbers { range, places } = self.model.numbers(slot)?;
        let step = number::step(*places.end());
        let (mut least, mut most) = (*range.start(), *range.end());
        for rule in &self.model.rules {
            let Rule::AtMost { slot: low, of: high, strictly } = *rule else { continue };
            let gap = if strictly { step } else { 0 };
            match (self.latest[low], self.latest[high]) {
                (_, Some(bound)) if low == slot => most = most.min(bound - gap),
                (Some(bound), _) if high == slot && low < slot => least = least.max(bound + gap),
                _ => {}
            }
        }
        if self.model.is_size(slot) {
            let size = if self.model.shape.places[slot].counts_cases {
                self.size.min(3)
            } else {
                self.size
            };
            most = most.min(number::of_size(size).max(least));
            return (least <= most).then(|| between(self.random, least, most, ONE));
        }
        (least <= most).then_some(())?;
        let value = styled(&mut Random::new(self.styles[slot]), self.random, (least, most), step);
        let has_parity = |odd| self.model.has(Rule::Parity { slot, odd });
        let is_odd = value.rem_euclid(2 * ONE) == ONE;
        Some(if has_parity(!is_odd) {
            value + if value < most { ONE } else { -ONE }
        } else {
            value
        })
    }
}

/// `style` gives the same numbers for each value of a place, and `random` new ones.
fn styled(
    style: &mut Random,
    random: &mut Random,
    (least, most): (Number, Number),
    step: Number,
) -> Number {
    let near_zero = 0.clamp(least, most);
    let (least, most) = match style.below(10) {
        0 => return random.one_of(&[least, most, near_zero]),
        1 | 2 => {
            let few = [(); 3].map(|()| between(style, least, most, step));
            return random.one_of(&few[..style.within(1..=3)]);
        }
        3 if least < 0 => (least, most.min(-step).max(least)),
        3 => (least.max(most - (most - least) / step / 10 * step), most),
        4 => (least.max(step).min(most), most),
        5 => (least.max(near_zero - 5 * ONE), most.min(near_zero + 5 * ONE)),
        _ => (least, most),
    };
    between(random, least, most, step)
}

fn between(random: &mut Random, least: Number, most: Number, step: Number) -> Number {
    let bits = (Number::from(random.bits() >> 1) << 64) | Number::from(random.bits());
    least + bits % ((most - least) / step + 1) * step
}

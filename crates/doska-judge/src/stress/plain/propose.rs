//! What the next lines of some inputs could be, and how far-fetched each guess is.
//!
//! The costs follow the habits of contest problems, and matter most where a single sample fits
//! several shapes: `3 3` and three rows of three is a grid, unless the rows look like edges.

use std::collections::BTreeMap;

use super::number;
use super::read::{Cell, Cursor, Input};
use super::shape::{Count, Field, Part, Slot, singles};

const SINGLE: u32 = 20;
const LIST: u32 = 20;
const LETTERS: u32 = 14;
const EDGE: u32 = 15;
pub(super) const REPEAT: u32 = 10;
/// For a count that the input does not state.
pub(super) const FREE: u32 = 70;
/// For a place that holds numbers here and words there.
const MIXED: u32 = 150;

/// A count's multiplier and addend, and their cost.
const FORMS: [(usize, isize, u32); 4] = [(1, 0, 0), (1, -1, 17), (2, 0, 22), (1, 1, 24)];
const MAX_SINGLES: usize = 8;
const MAX_TAGS: usize = 8;

/// A guess at the start of some inputs.
#[derive(Clone)]
pub(super) struct Guess<'a> {
    pub(super) parts: Vec<Part>,
    pub(super) cursors: Vec<Cursor<'a>>,
    pub(super) cost: u32,
    /// The first slot not yet in use.
    pub(super) slots: Slot,
    /// The single values that could count what follows.
    known: Vec<Slot>,
    /// Those that count something already.
    used: Vec<Slot>,
}

impl<'a> Guess<'a> {
    pub(super) fn new(cursors: Vec<Cursor<'a>>) -> Self {
        Self { parts: Vec::new(), cursors, cost: 0, slots: 0, known: Vec::new(), used: Vec::new() }
    }

    /// Every guess that is one part longer.
    pub(super) fn longer(&self) -> Vec<Self> {
        let mut parts = self.lines();
        for (count, cost) in self.counts(&[]) {
            let inside = self.inside(count);
            let rows = inside.lines().into_iter().chain(inside.choice(count));
            parts.extend(
                rows.map(|(row, more)| (Part::Repeat(count, vec![row]), REPEAT + cost + more)),
            );
        }
        parts.into_iter().filter_map(|(part, cost)| self.then(part, cost)).collect()
    }

    /// The guess with `part` after it, if every input fits that.
    pub(super) fn then(&self, part: Part, cost: u32) -> Option<Self> {
        let (mut next, mut read) = (self.clone(), Vec::new());
        for cursor in &mut next.cursors {
            let mut input = Input::default();
            cursor.take(&part, &mut input)?;
            read.push(input);
        }
        next.note(&part);
        next.cost += cost
            + MIXED
                * (self.slots..next.slots).filter(|&it| self.is_mixed(&read, it)).count() as u32;
        match &part {
            Part::Line(fields) => next.known.extend(singles(fields)),
            Part::Repeat(count, body) => {
                if let [Part::Line(row)] = &body[..]
                    && self.are_edges(*count, row, &read)
                {
                    // In `n m`, it is the second that counts edges.
                    let is_first = self.known.first() == Some(&count.slot());
                    next.cost -= SINGLE * row.len() as u32 - EDGE - u32::from(is_first);
                }
            }
            Part::Choice(_) => {}
        }
        next.parts.push(part);
        Some(next)
    }

    /// The start of a repeat's first round, in the inputs that have one.
    pub(super) fn inside(&self, count: Count) -> Self {
        let mut inside = Self { parts: Vec::new(), cost: 0, ..self.clone() };
        inside.cursors.retain(|cursor| rounds(cursor, count) > 0);
        inside.note(&Part::Repeat(count, Vec::new()));
        inside
    }

    /// The counts that could come next. `beside` are earlier values of the same line.
    pub(super) fn counts(&self, beside: &[Slot]) -> Vec<(Count, u32)> {
        let mut counts = vec![(Count::Free(self.slots + beside.len()), FREE)];
        let slots: Vec<_> = self.known.iter().chain(beside).copied().collect();
        for (rank, &slot) in slots.iter().enumerate() {
            // Of equal numbers, the first that counts nothing yet.
            let cost = rank.min(3) as u32 + if self.used.contains(&slot) { 4 } else { 0 };
            let forms = FORMS.iter().take(if self.used.contains(&slot) { 2 } else { FORMS.len() });
            counts.extend(
                forms.map(|&(times, plus, odd)| (Count::Of { slot, times, plus }, cost + odd)),
            );
        }
        counts
    }

    fn lines(&self) -> Vec<(Part, u32)> {
        let Some(lead) = self.cursors.iter().max_by_key(|cursor| cursor.words().len()) else {
            return Vec::new();
        };
        let words = lead.words();
        let ones = |count| (self.slots..self.slots + count).map(Field::One).collect::<Vec<_>>();
        let mut lines = Vec::new();
        if words.len() <= MAX_SINGLES && !lead.is_done() {
            let is_prose = words.iter().filter(|word| word.number.is_none()).count() > 3;
            let cost = SINGLE * words.len().max(1) as u32 + if is_prose { FREE } else { 0 };
            lines.push((Part::Line(ones(words.len())), cost));
        }
        for before in 0..words.len().min(4) {
            let (rest, beside) = (&words[before..], singles(&ones(before)));
            let mut add = |field, cost| {
                let fields = [ones(before), vec![field]].concat();
                lines.push((Part::Line(fields), SINGLE * before as u32 + cost));
            };
            for (count, cost) in self.counts(&beside) {
                let slot = self.slots + before;
                let Count::Of { slot: counter, .. } = count else {
                    // Among other unknown counts, it would explain any text at all.
                    let is_vague = self.used.iter().any(|slot| !self.known.contains(slot));
                    add(
                        Field::List(slot + 1, count),
                        LIST + cost + if is_vague { FREE } else { 0 },
                    );
                    continue;
                };
                let value = match counter.checked_sub(self.slots) {
                    Some(index) => words[index].number.and_then(number::size),
                    None => lead.size(counter),
                };
                let length = value.and_then(|value| count.items(value));
                // One or two values are as likely to stand for themselves.
                let doubt = match length {
                    Some(0..=1) => 10,
                    Some(2) if self.used.contains(&counter) => 22,
                    Some(2) => 15,
                    _ => 0,
                };
                let is_exact = value == length;
                let is_likely = if before > 0 {
                    is_exact && counter >= self.slots
                } else {
                    is_exact || rest[0].number.is_some()
                };
                if length == Some(rest.len()) && is_likely {
                    let same_line = if before > 0 { 12 } else { 0 };
                    add(Field::List(slot, count), LIST + cost + doubt + same_line);
                }
                if let [word] = rest
                    && length == Some(lead.lines.letters(word).len())
                {
                    add(Field::Letters(slot, count), LETTERS + cost / 2 + as_letters(lead, word));
                }
            }
        }
        lines
    }

    /// Rows of a few kinds, told apart by their first word.
    fn choice(&self, count: Count) -> Option<(Part, u32)> {
        let mut widths = BTreeMap::new();
        for cursor in &self.cursors {
            for row in cursor.lines.words.iter().skip(cursor.line).take(rounds(cursor, count)) {
                let (tag, rest) = row.split_first()?;
                let is_tag = tag.number.is_none_or(|it| number::size(it).is_some_and(|it| it <= 5));
                let width = *widths.entry(cursor.lines.word(tag)).or_insert(rest.len());
                (is_tag && width == rest.len() && width <= 4 && widths.len() <= MAX_TAGS)
                    .then_some(())?;
            }
        }
        let (least, most) = (*widths.values().min()?, *widths.values().max()?);
        // Kinds of one width are plain columns, unless they look like queries on an earlier list.
        let are_kinds = widths.contains_key("1") && widths.keys().all(|tag| *tag <= "3")
            || widths.keys().all(|tag| number::parse(tag).is_none());
        let are_queries =
            most >= 2 && (2..=3).contains(&widths.len()) && are_kinds && self.used.len() > 1;
        let numbers = widths.keys().filter(|tag| number::parse(tag).is_some()).count();
        (numbers.is_multiple_of(widths.len()) && (least < most || are_queries)).then_some(())?;
        let mut slots = (self.slots..).map(Field::One);
        let cost = if are_queries { SINGLE } else { SINGLE * (most as u32 + 1) };
        let lines = widths
            .into_iter()
            .map(|(tag, width)| (tag.to_owned(), slots.by_ref().take(width).collect()));
        Some((Part::Choice(lines.collect()), cost))
    }

    fn note(&mut self, part: &Part) {
        let (fields, count) = match part {
            Part::Line(fields) => (fields.clone(), None),
            Part::Choice(lines) => (lines.iter().flat_map(|it| it.1.clone()).collect(), None),
            Part::Repeat(count, body) => {
                body.iter().for_each(|part| self.note(part));
                (Vec::new(), Some(*count))
            }
        };
        let counts = fields.iter().filter_map(|field| field.count()).chain(count);
        self.used.extend(counts.map(Count::slot));
        let slots = fields.iter().map(|field| field.slot()).chain(count.map(Count::slot));
        self.slots = slots.fold(self.slots, |next, slot| next.max(slot + 1));
    }

    fn is_mixed(&self, read: &[Input], slot: Slot) -> bool {
        let cells = || {
            let inputs = read.iter().zip(&self.cursors);
            inputs.flat_map(|(input, cursor)| {
                cells(input, slot).iter().map(move |cell| (cursor, cell))
            })
        };
        cells().any(|(_, cell)| cell.number.is_some() && !cell.span.is_empty())
            && cells().any(|(cursor, cell)| {
                !cursor.lines.word(cell).contains(|c: char| c.is_ascii_digit())
            })
    }

    /// Whether each row starts with two different vertices of a graph whose size is known.
    fn are_edges(&self, count: Count, row: &[Field], read: &[Input]) -> bool {
        let ([Field::One(from), Field::One(to)]
        | [Field::One(from), Field::One(to), Field::One(_)]) = *row
        else {
            return false;
        };
        let fits = |order: Slot| {
            read.iter().zip(&self.cursors).all(|(input, cursor)| {
                let vertex = |cell: &Cell| {
                    number::size(cell.number?).filter(|&it| Some(it) <= cursor.size(order))
                };
                let mut ends = cells(input, from).iter().zip(cells(input, to));
                ends.all(|(a, b)| vertex(a).zip(vertex(b)).is_some_and(|(a, b)| a != b))
            })
        };
        let is_several = read.iter().any(|input| cells(input, from).len() > 1);
        let may_be_order =
            |slot| if count.is_one_less() { slot == count.slot() } else { slot < count.slot() };
        is_several
            && matches!(count, Count::Of { times: 1, plus: -1..=0, .. })
            && self.known.iter().any(|&slot| may_be_order(slot) && fits(slot))
    }
}

fn cells(input: &Input, slot: Slot) -> &[Cell] {
    input.cells.get(slot).map_or(&[], Vec::as_slice)
}

fn rounds(cursor: &Cursor<'_>, count: Count) -> usize {
    match count {
        Count::Of { slot, .. } => cursor.size(slot).and_then(|it| count.items(it)).unwrap_or(0),
        Count::Free(_) => cursor.lines.words.len().saturating_sub(cursor.line),
    }
}

/// The cost of taking a word for letters. A short number has the right length only by chance.
fn as_letters(cursor: &Cursor<'_>, word: &Cell) -> u32 {
    let text = cursor.lines.word(word);
    let is_bits = text.bytes().all(|byte| matches!(byte, b'0' | b'1'));
    match (word.number, text.len()) {
        (Some(_), _) if text.contains(['-', '.']) => MIXED,
        (_, 1) => 12,
        (Some(_), 2) => 12,
        (Some(_), 3..=4) if !is_bits => 12,
        _ => 0,
    }
}

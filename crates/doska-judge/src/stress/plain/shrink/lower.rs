//! Making values simpler: smaller and rounder numbers, and fewer different letters.

use std::collections::BTreeSet;

use super::super::model::Domain;
use super::super::number::{self, Number, ONE};
use super::super::read::{Cell, letters};
use super::super::shape::Slot;
use super::{Edit, Search};

/// With more different values than this, it is too early to try them one by one.
const MANY: usize = 40;

impl Search<'_> {
    /// Changes that keep values equal, or in order, or in proportion.
    pub(super) fn lower_together(&mut self) -> Option<()> {
        let slots = self.changeable();
        let each = slots.iter().map(std::slice::from_ref);
        for slots in [&slots[..]].into_iter().chain(each) {
            self.map_numbers(slots, |search, slot, _| search.simplest(slot))?;
            let values = self.values(slots);
            let floor = slots.iter().map(|&slot| self.simplest(slot)).max().unwrap_or(0);
            for floor in [floor, floor.max(ONE)] {
                let rank = |value| values.partition_point(|&it| it < value);
                let first = rank(0);
                self.map_numbers(slots, |_, _, value| match value < 0 {
                    true => -number::of_size(first - rank(value)),
                    false => floor + number::of_size(rank(value) - first),
                })?;
            }
            let least = self.values(slots).first().copied().unwrap_or(0);
            self.map_numbers(slots, |_, _, value| value - least + floor)?;
            for places in [0, 1, 2, 4, 6] {
                self.map_numbers(slots, |_, _, value| rounded(value, number::step(places)))?;
            }
            for divisor in [1000, 10, 2] {
                let divide =
                    |_: &Self, _, value: Number| rounded(value / divisor, precision(value));
                while self.map_numbers(slots, divide)? {}
            }
            let values = self.values(slots);
            for &old in values.iter().filter(|_| values.len() <= MANY) {
                for new in simpler(old, floor) {
                    if self
                        .map_numbers(slots, |_, _, value| if value == old { new } else { value })?
                    {
                        break;
                    }
                }
            }
        }
        self.merge_letters(&slots)
    }

    pub(super) fn lower_each(&mut self) -> Option<()> {
        for slot in self.changeable() {
            let mut index = 0;
            while let Some(cell) = self.input.cells.get(slot).and_then(|it| it.get(index)).cloned()
            {
                let mut candidates = self.simpler_cells(slot, &cell).into_iter();
                loop {
                    match candidates.next() {
                        Some(edit) if self.attempt(vec![edit.clone()])? => break,
                        Some(_) => {}
                        None => break index += 1,
                    }
                }
            }
        }
        Some(())
    }

    fn simpler_cells(&self, slot: Slot, cell: &Cell) -> Vec<Edit> {
        if let Some(value) = self.number(slot, cell) {
            return simpler(value, self.simplest(slot))
                .into_iter()
                .map(|new| self.edit(slot, cell, new))
                .collect();
        }
        let first = self.alphabet(&[slot]).into_iter().take(2);
        let spans = letters(&self.input.text, cell).into_iter().take(4 * MANY);
        spans
            .flat_map(|span| first.clone().map(move |letter| (span.clone(), letter.to_string())))
            .collect()
    }

    /// Replaces a letter everywhere with an earlier one.
    fn merge_letters(&mut self, slots: &[Slot]) -> Option<()> {
        let alphabet = self.alphabet(slots);
        for (index, &old) in alphabet.iter().enumerate().take(2 * MANY) {
            for new in alphabet[..index].iter().take(3) {
                let words =
                    self.cells(slots).filter(|(slot, cell)| self.number(*slot, cell).is_none());
                let replace = |(_, cell): (_, &Cell)| {
                    (cell.span.clone(), self.input.word(cell).replace(old, &new.to_string()))
                };
                if self.attempt(words.map(replace).collect())? {
                    break;
                }
            }
        }
        Some(())
    }

    fn alphabet(&self, slots: &[Slot]) -> Vec<char> {
        let mut letters = BTreeSet::new();
        for &slot in slots {
            match self.model.map(|model| &model.domains[slot]) {
                Some(Domain::Words(words)) => letters.extend(&words.letters),
                Some(Domain::Numbers(_)) => {}
                None => {
                    let words = self
                        .input
                        .cells
                        .get(slot)
                        .into_iter()
                        .flatten()
                        .filter(|it| it.number.is_none());
                    letters.extend(words.flat_map(|cell| self.input.word(cell).chars()));
                }
            }
        }
        letters.into_iter().collect()
    }

    fn changeable(&self) -> Vec<Slot> {
        let counts = |slot: Slot| self.model.is_some_and(|it| it.shape.places[slot].is_count());
        (0..self.input.cells.len()).filter(|&slot| !counts(slot)).collect()
    }

    fn cells(&self, slots: &[Slot]) -> impl Iterator<Item = (Slot, &Cell)> {
        let of_slot = |&slot: &Slot| {
            self.input.cells.get(slot).into_iter().flatten().map(move |cell| (slot, cell))
        };
        slots.iter().flat_map(of_slot)
    }

    /// Digits among words are a word.
    fn number(&self, slot: Slot, cell: &Cell) -> Option<Number> {
        cell.number.filter(|_| self.model.is_none_or(|model| model.numbers(slot).is_some()))
    }

    /// The different numbers, in order.
    fn values(&self, slots: &[Slot]) -> Vec<Number> {
        let values = self.cells(slots).filter_map(|(slot, cell)| self.number(slot, cell));
        values.collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn map_numbers(
        &mut self,
        slots: &[Slot],
        map: impl Fn(&Self, Slot, Number) -> Number,
    ) -> Option<bool> {
        let edits = self.cells(slots).filter_map(|(slot, cell)| {
            Some(self.edit(slot, cell, map(self, slot, self.number(slot, cell)?)))
        });
        self.attempt(edits.collect())
    }

    fn edit(&self, slot: Slot, cell: &Cell, value: Number) -> Edit {
        // A validator gets its say on fewer places when the text is read with no model.
        let places = self.model.and_then(|it| it.numbers(slot)).map_or(0, |it| *it.places.start());
        (cell.span.clone(), number::print(value, places))
    }

    /// The value nearest to 0 that real inputs have there.
    fn simplest(&self, slot: Slot) -> Number {
        let range = self.model.and_then(|model| model.numbers(slot)).map(|it| &it.range);
        range.map_or(0, |range| 0.clamp(*range.start(), *range.end()))
    }
}

/// Values to try in place of `value`, the simplest first.
fn simpler(value: Number, floor: Number) -> Vec<Number> {
    let (size, sign) = (value.abs(), if value < 0 { -1 } else { 1 });
    let mut sizes = vec![0, ONE, 2 * ONE, 3 * ONE];
    let magnitude = |size: Number| 10_i128.pow(size.max(1).ilog10());
    let up = |size: Number, unit: Number| (size + unit - 1) / unit * unit;
    sizes.extend([up(floor.abs(), magnitude(floor.abs())), floor.abs()]);
    sizes.extend([1000, 10, 2].map(|divisor| rounded(size / divisor, precision(size))));
    let top = magnitude(size);
    sizes.extend([top - precision(size).min(top), top, (size - top).max(0)]);
    // Fewer significant digits, rounded either way.
    let units = std::iter::successors(Some(top), |unit| Some(unit / 10))
        .take_while(|&it| it > precision(size) || it == top);
    sizes.extend(units.take(8).flat_map(|unit| [size / unit * unit, up(size, unit)]));
    sizes.extend((4..20).map(|it| it * ONE).filter(|&it| it < size && size <= 20 * ONE));
    sizes.extend((ONE..=100 * ONE).contains(&size).then_some(size - ONE));
    let positive = (value < 0).then_some([ONE, size]).into_iter().flatten();
    let mut seen = BTreeSet::from([value]);
    positive
        .chain(sizes.into_iter().map(|size| size * sign))
        .filter(|&it| seen.insert(it))
        .collect()
}

/// The unit of the last digit: 1 for a whole number.
fn precision(value: Number) -> Number {
    (0..=18).map(number::step).find(|step| value % step == 0).unwrap_or(1)
}

fn rounded(value: Number, unit: Number) -> Number {
    (value.abs() + unit / 2) / unit * unit * value.signum()
}

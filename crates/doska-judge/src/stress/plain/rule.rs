//! What problems often promise of their inputs, beside ranges.

use std::collections::HashSet;

use super::graph::{self, Graph};
use super::number::{self, Number, ONE};
use super::read::{Cell, Input};
use super::shape::Slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    /// As `k ≤ n`, `l ≤ r`, or a vertex of a graph.
    AtMost {
        slot: Slot,
        of: Slot,
        strictly: bool,
    },
    /// Two values of a line.
    Differ(Slot, Slot),
    Sorted {
        slot: Slot,
        falling: bool,
    },
    Distinct(Slot),
    /// No item is above its own number, from 1, as in a list of parents.
    Parents(Slot),
    /// Each list has a 1, as a set of coins does.
    HasOne(Slot),
    /// All values are even, or all are odd.
    Parity {
        slot: Slot,
        odd: bool,
    },
    /// Each case has the letter exactly once, as a maze has its start.
    Once(Slot, char),
    Balanced(Slot),
    NoLeadingZero(Slot),
    SameLength(Slot, Slot),
    /// A square table that its diagonal mirrors.
    Symmetric(Slot),
    ZeroDiagonal(Slot),
    Simple(Graph),
    Connected(Graph),
    Acyclic(Graph),
}

impl Rule {
    pub(super) fn holds(self, input: &Input) -> bool {
        let words = |slot: Slot| input.cells[slot].iter().map(|cell| input.word(cell));
        let pairs = |slot: Slot, other: Slot, holds: &dyn Fn(&Cell, &Cell) -> bool| {
            let mut cells = input.cells[slot].iter();
            cells.all(|cell| input.governing(other, cell).is_some_and(|other| holds(cell, other)))
        };
        match self {
            Self::AtMost { slot, of, strictly } => {
                pairs(slot, of, &|a, b| a.number < b.number || (!strictly && a.number == b.number))
            }
            Self::Differ(slot, other) => pairs(slot, other, &|a, b| a.number != b.number),
            Self::SameLength(slot, other) => {
                pairs(slot, other, &|a, b| a.span.len() == b.span.len())
            }
            Self::Sorted { slot, falling } => input.columns(slot).all(|cells| {
                cells.is_sorted_by_key(|it| it.number.map(|it| if falling { -it } else { it }))
            }),
            Self::Distinct(slot) => input.columns(slot).all(|cells| {
                let mut seen = HashSet::new();
                cells.iter().all(|cell| seen.insert(input.word(cell)))
            }),
            Self::Parents(slot) => input.columns(slot).all(|cells| {
                cells.iter().zip(1..).all(|(cell, own)| cell.number <= Some(number::of_size(own)))
            }),
            Self::HasOne(slot) => {
                input.columns(slot).all(|cells| cells.iter().any(|it| it.number == Some(ONE)))
            }
            Self::Parity { slot, odd } => {
                let fits = |it: Number| it.rem_euclid(2 * ONE) == if odd { ONE } else { 0 };
                input.cells[slot].iter().all(|cell| cell.number.is_some_and(fits))
            }
            Self::Once(slot, letter) => input.cases(slot).all(|cells| {
                cells.iter().flat_map(|cell| input.word(cell).matches(letter)).count() == 1
            }),
            Self::Balanced(slot) => words(slot).all(is_balanced),
            Self::NoLeadingZero(slot) => words(slot).all(|word| !word.starts_with('0')),
            Self::Symmetric(slot) => {
                all_squares(input, slot, |rows, a, b| rows[a][b].number == rows[b][a].number)
            }
            Self::ZeroDiagonal(slot) => {
                all_squares(input, slot, |rows, a, _| rows[a][a].number == Some(0))
            }
            Self::Simple(graph) => graph.all(input, |_, edges| graph::is_simple(edges)),
            Self::Connected(graph) => graph.all(input, graph::is_connected),
            Self::Acyclic(graph) => graph.all(input, |_, edges| graph::is_acyclic(edges)),
        }
    }
}

pub(super) const BRACKETS: [(char, char); 3] = [('(', ')'), ('[', ']'), ('{', '}')];

fn is_balanced(word: &str) -> bool {
    let mut open = Vec::new();
    let fits = |letter| match BRACKETS.iter().find(|pair| pair.0 == letter) {
        Some(pair) => {
            open.push(pair.1);
            true
        }
        None => BRACKETS.iter().all(|pair| pair.1 != letter) || open.pop() == Some(letter),
    };
    word.chars().all(fits) && open.is_empty()
}

/// Whether each case has a square table in `slot`, and `holds` at every row and column of it.
fn all_squares(
    input: &Input,
    slot: Slot,
    holds: impl Fn(&[&[Cell]], usize, usize) -> bool,
) -> bool {
    input.cases(slot).all(|cells| {
        let rows: Vec<_> = cells.chunk_by(|a, b| a.line == b.line).collect();
        rows.iter().all(|row| row.len() == rows.len())
            && (0..rows.len()).all(|a| (0..=a).all(|b| holds(&rows, a, b)))
    })
}

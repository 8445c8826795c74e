//! A row of ears, each spliced into the far corner of the one before.
//!
//! The path goes out through the *head* of every repeated ear, round the last ear, and home through
//! every *tail*: head 0, head 1, …, last, …, tail 1, tail 0.

use super::cut::{EAR_DEPTH, Margin};
use super::frame::{Frame, Point};
use super::piece::{Piece, Window};
use crate::knight::Square;

const DEPTH: i32 = EAR_DEPTH as i32;

/// A chain in its own frame: it runs to the right from column 0.
#[derive(Clone, Debug)]
pub(super) struct Chain {
    repeated: Option<Piece>,
    repeats: u64,
    /// The squares of a repeated ear up to and with its far corner, and those after it.
    head: u64,
    tail: u64,
    last: Piece,
}

impl Chain {
    /// Covers `margin` with ears, which `ear` makes for a depth.
    pub(super) fn new(margin: Margin, mut ear: impl FnMut(u32) -> Piece) -> Self {
        let repeated = (margin.repeats > 0).then(|| ear(EAR_DEPTH));
        let (head, tail) = repeated.as_ref().map_or((0, 0), |ear| {
            let head = 1 + ear.position(Point::new(0, DEPTH - 1)).expect("an ear has its corner");
            (head, ear.len() - head)
        });
        Self { repeated, repeats: margin.repeats.into(), head, tail, last: ear(margin.last) }
    }

    pub(super) fn len(&self) -> u64 {
        self.repeats * (self.head + self.tail) + self.last.len()
    }

    /// The position of `point`, if the chain visits it.
    pub(super) fn position(&self, point: Point) -> Option<u64> {
        let index = u64::try_from(point.col).ok()? / u64::from(EAR_DEPTH);
        let within = |index| ear_frame(index).locate(point);
        match &self.repeated {
            Some(ear) if index < self.repeats => {
                let own = ear.position(within(index))?;
                let beyond = self.len() - (index + 1) * ear.len();
                Some(index * self.head + own + if own < self.head { 0 } else { beyond })
            }
            _ => Some(self.repeats * self.head + self.last.position(within(self.repeats))?),
        }
    }

    /// Fills `out` with the squares from position `first` on, placed by `frame`.
    pub(super) fn trace(&self, first: u64, frame: Frame, out: &mut [Square]) {
        let Some(ear) = &self.repeated else { return self.last.trace(first, frame, out) };
        let mut window = Window { skip: first, out };
        let placed = |index| frame.nest(ear_frame(index));

        let (first, heads) = window.take(self.repeats * self.head);
        in_laps(first, self.head, heads, |lap, first, out| ear.trace(first, placed(lap), out));

        let (first, turn) = window.take(self.last.len());
        self.last.trace(first, placed(self.repeats), turn);

        let (first, tails) = window.take(self.repeats * self.tail);
        in_laps(first, self.tail, tails, |lap, first, out| {
            ear.trace(self.head + first, placed(self.repeats - 1 - lap), out);
        });
    }
}

fn ear_frame(index: u64) -> Frame {
    Frame::at(Point::new(0, index as i32 * DEPTH))
}

/// Splits `out`, which begins at position `first`, into laps of `len` squares.
fn in_laps(
    first: u64,
    len: u64,
    out: &mut [Square],
    mut fill: impl FnMut(u64, u64, &mut [Square]),
) {
    let mut window = Window { skip: first % len, out };
    let mut lap = first / len;
    while !window.out.is_empty() {
        let (first, part) = window.take(len);
        fill(lap, first, part);
        lap += 1;
    }
}

//! A square board by its jumps: easy to edit, where the engine's board is fixed once built.

use std::fmt;
use std::ops::RangeInclusive;

/// The faces of the die.
pub(super) const DIE: usize = 6;

/// The jumps of a `side` × `side` board. Squares are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Layout {
    side: usize,
    /// Indexed by square.
    jumps: Vec<Option<u16>>,
}

impl Layout {
    pub(super) fn empty(side: usize) -> Self {
        Self { side, jumps: vec![None; side * side + 1] }
    }

    pub(super) fn with_jumps(side: usize, jumps: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut layout = Self::empty(side);
        for (from, to) in jumps {
            layout.set(from, Some(to));
        }
        layout
    }

    /// Reads what `Display` writes.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let mut words = text.split_ascii_whitespace();
        let mut layout = Self::empty(words.next()?.parse::<u8>().ok()?.into());
        for row in 0..layout.side {
            for col in 0..layout.side {
                let (square, word) = (layout.square_at(row, col), words.next()?);
                layout.jumps[square] = if word == "-1" { None } else { Some(word.parse().ok()?) };
            }
        }
        Some(layout)
    }

    pub(super) fn side(&self) -> usize {
        self.side
    }

    /// The number of the last square.
    pub(super) fn last(&self) -> usize {
        self.side * self.side
    }

    pub(super) fn jump(&self, square: usize) -> Option<usize> {
        self.jumps[square].map(usize::from)
    }

    /// The squares that a throw from `square` can land on.
    pub(super) fn landings(&self, square: usize) -> RangeInclusive<usize> {
        square + 1..=self.last().min(square + DIE)
    }

    /// Where a piece that lands on `square` ends its move.
    pub(super) fn end(&self, square: usize) -> usize {
        self.jump(square).unwrap_or(square)
    }

    /// Puts a jump on `square`, unless it is one that the rules keep plain.
    pub(super) fn set(&mut self, square: usize, to: Option<usize>) {
        if 1 < square && square < self.last() {
            self.set_anywhere(square, to);
        }
    }

    /// Puts a jump on any square: a misread board can have one on the first or the last.
    pub(super) fn set_anywhere(&mut self, square: usize, to: Option<usize>) {
        self.jumps[square] = to.map(|to| to.clamp(1, self.last()) as u16);
    }

    pub(super) fn jumps(&self) -> impl Iterator<Item = (usize, usize)> {
        (1..=self.last()).filter_map(|square| Some((square, self.jump(square)?)))
    }

    /// The number of the square in this row and column of the matrix.
    pub(super) fn square_at(&self, row: usize, col: usize) -> usize {
        let level = self.side - 1 - row;
        level * self.side + if level.is_multiple_of(2) { col + 1 } else { self.side - col }
    }

    /// The matrix, top row first.
    pub(super) fn rows(&self) -> Vec<Vec<i64>> {
        let cell = |row, col| self.jumps[self.square_at(row, col)].map_or(-1, i64::from);
        (0..self.side).map(|row| (0..self.side).map(|col| cell(row, col)).collect()).collect()
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.side)?;
        for row in 0..self.side {
            for col in 0..self.side {
                match self.jump(self.square_at(row, col)) {
                    Some(to) => write!(f, "{to}")?,
                    None => f.write_str("-1")?,
                }
                f.write_str(if col + 1 == self.side { "\n" } else { " " })?;
            }
        }
        Ok(())
    }
}

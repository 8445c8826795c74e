//! The rule as it is stated: walk from the square, a step at a time, in each direction.
//!
//! Explanations come from here, and every fast path is tested against it.

use super::{Board, Color, Direction, Square, SquareSet};

/// What lies in one direction from a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Which way it goes.
    pub direction: Direction,
    /// The other side's discs that follow the move without a gap. There may be none.
    pub run: SquareSet,
    /// What comes after them.
    pub end: LineEnd,
}

/// What stops a [`Line`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEnd {
    /// The mover's own disc, on this square.
    Own(Square),
    /// This empty square.
    Empty(Square),
    /// The edge of the board.
    Edge,
}

impl Line {
    pub(super) fn walk(board: &Board, from: Square, color: Color, direction: Direction) -> Self {
        let mut run = SquareSet::default();
        let mut next = direction.step(from);
        let end = loop {
            let Some(square) = next else { break LineEnd::Edge };
            match board.get(square) {
                None => break LineEnd::Empty(square),
                Some(disc) if disc == color => break LineEnd::Own(square),
                Some(_) => run.0 |= square.bit(),
            }
            next = direction.step(square);
        };
        Self { direction, run, end }
    }

    /// The discs that flip: the run if the mover's own disc closes it, or else none.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Direction, Square};
    /// let why = Board::initial().explain(Square::new(2, 3).unwrap(), Color::Black);
    /// let line = why.lines().iter().find(|line| !line.flips().is_empty()).unwrap();
    /// assert_eq!(line.direction, Direction::Down);
    /// ```
    pub fn flips(&self) -> SquareSet {
        match self.end {
            LineEnd::Own(_) => self.run,
            LineEnd::Empty(_) | LineEnd::Edge => SquareSet::default(),
        }
    }
}

/// The plain reference for [`Board::flips`].
#[cfg(test)]
pub(super) fn plain_flips(board: &Board, square: Square, color: Color) -> SquareSet {
    if board.get(square).is_some() {
        return SquareSet::default();
    }
    let flips = |direction| Line::walk(board, square, color, direction).flips();
    Direction::ALL.into_iter().flat_map(flips).collect()
}

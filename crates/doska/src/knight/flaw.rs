//! What can be wrong with an answer.

use doska_words::say;

use super::{ProofFlaw, Square};
use crate::lang::display_in_english;
use crate::{Lang, Message};

/// The first thing wrong with an answer. A `number` is a move's, as the answer counts them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Flaw {
    /// The grid has `found` rows and the board has `expected`.
    #[non_exhaustive]
    RowCount { found: usize, expected: u32 },
    /// A `row` of the grid has `found` numbers and the board has `expected` columns.
    #[non_exhaustive]
    RowLength { row: u32, found: usize, expected: u32 },
    /// The tour begins on `square` and the knight stands on `start`.
    #[non_exhaustive]
    WrongStart { square: Square, start: Square },
    /// A move lands off the board.
    #[non_exhaustive]
    OffBoard { number: u64, square: Square },
    /// A move lands on a wall.
    #[non_exhaustive]
    OnWall { number: u64, square: Square },
    /// A move is not two squares one way and one the other.
    #[non_exhaustive]
    NotAKnightMove { number: u64, from: Square, to: Square },
    /// A move lands where an `earlier` one did.
    #[non_exhaustive]
    Revisited { number: u64, square: Square, earlier: u64 },
    /// The grid lacks a number; the move before it lands on `after`.
    #[non_exhaustive]
    MissingNumber { number: u64, after: Option<Square> },
    /// The grid has a number on `square` and `again` on another.
    #[non_exhaustive]
    RepeatedNumber { number: u64, square: Square, again: Square },
    /// A wall holds a `value` that is neither a move nor the mark of a wall.
    #[non_exhaustive]
    NumberedWall { square: Square, value: i64 },
    /// The path ends when it has `visited` only some of the `free` squares, and not this one.
    #[non_exhaustive]
    Unvisited { square: Square, visited: u64, free: u64 },
    /// The `last` square is not one move from the `start`.
    #[non_exhaustive]
    NotClosed { last: Square, start: Square },
    /// The reason given does not prove that there is no tour.
    Proof(ProofFlaw),
}

impl Flaw {
    /// The square to look at, if the flaw has one.
    ///
    /// ```
    /// use doska::knight::{Answer, Board, Square, check};
    /// let board = Board::rectangle(5, 5, Square::new(0, 0)).unwrap();
    /// let path = Answer::Path(vec![Square::new(0, 0), Square::new(1, 1)]);
    /// assert_eq!(check(&board, &path, false).unwrap_err().square(), Some(Square::new(1, 1)));
    /// ```
    pub fn square(&self) -> Option<Square> {
        match *self {
            Self::WrongStart { square, .. }
            | Self::OffBoard { square, .. }
            | Self::OnWall { square, .. }
            | Self::NotAKnightMove { to: square, .. }
            | Self::Revisited { square, .. }
            | Self::RepeatedNumber { again: square, .. }
            | Self::NumberedWall { square, .. }
            | Self::Unvisited { square, .. }
            | Self::NotClosed { last: square, .. } => Some(square),
            Self::MissingNumber { after, .. } => after,
            Self::RowCount { .. } | Self::RowLength { .. } | Self::Proof(_) => None,
        }
    }

    /// The number of the wrong move, if the flaw lies in one.
    ///
    /// ```
    /// use doska::knight::{Answer, Board, Square, check};
    /// let board = Board::rectangle(5, 5, Square::new(0, 0)).unwrap();
    /// let path = Answer::Path(vec![Square::new(0, 0), Square::new(1, 1)]);
    /// assert_eq!(check(&board, &path, false).unwrap_err().number(), Some(2));
    /// ```
    pub fn number(&self) -> Option<u64> {
        match *self {
            Self::OffBoard { number, .. }
            | Self::OnWall { number, .. }
            | Self::NotAKnightMove { number, .. }
            | Self::Revisited { number, .. }
            | Self::MissingNumber { number, .. }
            | Self::RepeatedNumber { number, .. } => Some(number),
            _ => None,
        }
    }
}

impl Message for Flaw {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::RowCount { found, expected } => say!(lang, check_row_count, found, expected),
            Self::RowLength { row, found, expected } => {
                say!(lang, check_row_length, row, found, expected)
            }
            Self::WrongStart { square, start } => say!(lang, check_wrong_start, square, start),
            Self::OffBoard { number, square } => say!(lang, check_off_board, number, square),
            Self::OnWall { number, square } => say!(lang, check_on_wall, number, square),
            Self::NotAKnightMove { number, from, to } => {
                say!(lang, check_not_a_move, number, from, to)
            }
            Self::Revisited { number, square, earlier } => {
                say!(lang, check_revisited, number, square, earlier)
            }
            Self::MissingNumber { number, after: Some(after) } => {
                say!(lang, check_missing, number, after)
            }
            Self::MissingNumber { number, after: None } => say!(lang, check_missing_first, number),
            Self::RepeatedNumber { number, square, again } => {
                say!(lang, check_repeated, number, square, again)
            }
            Self::NumberedWall { square, value } => say!(lang, check_numbered_wall, square, value),
            Self::Unvisited { square, visited, free } => {
                say!(lang, check_unvisited, square, visited, free)
            }
            Self::NotClosed { last, start } => say!(lang, check_not_closed, last, start),
            Self::Proof(flaw) => flaw.message(lang),
        }
    }
}

display_in_english!(Flaw);

impl std::error::Error for Flaw {}

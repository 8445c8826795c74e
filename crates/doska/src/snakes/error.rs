//! Why a board is refused.

use doska_words::say;

use super::{MAX_JUMPS, MAX_SIDE, MAX_SQUARES};
use crate::lang::display_in_english;
use crate::{Lang, Message};

/// The part of the input that an error is about. Everything counts from 0, rows from the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A row of the matrix.
    Row(usize),
    /// A cell of the matrix: its row and column.
    Cell(usize, usize),
    /// A jump, by its position in the list.
    Jump(usize),
}

/// Why a board is refused.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's line describes its fields")]
pub enum BoardError {
    /// The board has no squares.
    Empty,
    /// The matrix has `side` rows, more than [`MAX_SIDE`].
    #[non_exhaustive]
    SideTooLong { side: usize },
    /// The board has more `squares` than [`MAX_SQUARES`].
    #[non_exhaustive]
    TooManySquares { squares: u64 },
    /// The list has more than [`MAX_JUMPS`] jumps.
    TooManyJumps,
    /// A `row` has this many `cells`, in a matrix of `side` rows.
    #[non_exhaustive]
    NotSquare { row: usize, cells: usize, side: usize },
    /// A jump leads to `target`, outside `first..=last`.
    #[non_exhaustive]
    TargetOffBoard { place: Place, target: i128, first: u64, last: u64 },
    /// A jump starts on a `square` past the `last`, or before the first.
    #[non_exhaustive]
    JumpOffBoard { place: Place, square: u64, last: u64 },
    /// The first `square` holds a jump.
    #[non_exhaustive]
    JumpOnFirst { place: Place, square: u64 },
    /// The last `square` holds a jump.
    #[non_exhaustive]
    JumpOnLast { place: Place, square: u64 },
    /// Two jumps lead from one `square` to different `targets`. The place is the later one's.
    #[non_exhaustive]
    TwoJumps { place: Place, square: u64, targets: [u64; 2] },
    /// The `start` is past the `last` square.
    #[non_exhaustive]
    StartOffBoard { start: u64, last: u64 },
    /// The die has no faces.
    NoFaces,
}

impl BoardError {
    /// The row, cell or jump at fault, when there is one.
    ///
    /// ```
    /// use doska::snakes::{Board, Place};
    /// let error = Board::from_rows(&[[-1, -1], [-1, 5]]).unwrap_err();
    /// assert_eq!(error.place(), Some(Place::Cell(1, 1)));
    /// ```
    pub fn place(&self) -> Option<Place> {
        match *self {
            Self::NotSquare { row, .. } => Some(Place::Row(row)),
            Self::TooManyJumps => Some(Place::Jump(MAX_JUMPS)),
            Self::TargetOffBoard { place, .. }
            | Self::JumpOffBoard { place, .. }
            | Self::JumpOnFirst { place, .. }
            | Self::JumpOnLast { place, .. }
            | Self::TwoJumps { place, .. } => Some(place),
            Self::Empty
            | Self::SideTooLong { .. }
            | Self::TooManySquares { .. }
            | Self::StartOffBoard { .. }
            | Self::NoFaces => None,
        }
    }
}

impl Message for BoardError {
    fn message(&self, lang: Lang) -> String {
        match *self {
            Self::Empty => say!(lang, snakes_empty),
            Self::SideTooLong { side } => say!(lang, snakes_side_too_long, side, limit = MAX_SIDE),
            Self::TooManySquares { squares } => {
                say!(lang, snakes_too_many_squares, squares, limit = MAX_SQUARES)
            }
            Self::TooManyJumps => say!(lang, snakes_too_many_jumps, limit = MAX_JUMPS),
            Self::NotSquare { row, cells, side } => {
                say!(lang, snakes_not_square, row, cells, rows = side)
            }
            Self::TargetOffBoard { place: Place::Cell(row, col), target, first, last } => {
                say!(lang, snakes_bad_cell, row, col, target, first, last)
            }
            Self::TargetOffBoard { target, first, last, .. } => {
                say!(lang, snakes_bad_target, target, first, last)
            }
            Self::JumpOffBoard { square, last, .. } => {
                say!(lang, snakes_jump_off_board, square, last)
            }
            Self::JumpOnFirst { square, .. } => say!(lang, snakes_jump_on_first, square),
            Self::JumpOnLast { square, .. } => say!(lang, snakes_jump_on_last, square),
            Self::TwoJumps { square, targets: [one, other], .. } => {
                say!(lang, snakes_two_jumps, square, one, other)
            }
            Self::StartOffBoard { start, last } => say!(lang, snakes_start_off_board, start, last),
            Self::NoFaces => say!(lang, snakes_no_faces),
        }
    }
}

display_in_english!(BoardError);

impl std::error::Error for BoardError {}

//! Why a board is refused.

use super::{MAX_JUMPS, MAX_SIDE, MAX_SQUARES};
use crate::lang::{display_in_english, plural};
use crate::{Lang, Message, tr};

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
            Self::Empty => tr!(lang, "the board has no squares", "на доске нет ни одной клетки"),
            Self::SideTooLong { side } => tr!(
                lang,
                "the board's side is {side}, and the limit is {MAX_SIDE}",
                "сторона доски равна {side}, а предел — {MAX_SIDE}"
            ),
            Self::TooManySquares { squares } => tr!(
                lang,
                "the board has {squares} squares, and the limit is {MAX_SQUARES}",
                "клеток на доске: {squares}, а предел — {MAX_SQUARES}"
            ),
            Self::TooManyJumps => tr!(
                lang,
                "the list is over the limit of {MAX_JUMPS} jumps",
                "в списке больше {MAX_JUMPS} переходов, а это предел"
            ),
            Self::NotSquare { row, cells, side } => {
                let cells =
                    plural(lang, cells as u64, ["cell", "cells"], ["клетка", "клетки", "клеток"]);
                let rows =
                    plural(lang, side as u64, ["row", "rows"], ["строка", "строки", "строк"]);
                tr!(
                    lang,
                    "the board must be square, but it has {rows} and board[{row}] has {cells}",
                    "доска должна быть квадратной, но в ней {rows}, а в board[{row}] {cells}"
                )
            }
            Self::TargetOffBoard { place: Place::Cell(row, col), target, first, last } => tr!(
                lang,
                "board[{row}][{col}] is {target}, but a cell holds -1 or a square from {first} to {last}",
                "в board[{row}][{col}] стоит {target}, а должно быть -1 или номер клетки от {first} до {last}"
            ),
            Self::TargetOffBoard { target, first, last, .. } => tr!(
                lang,
                "a jump leads to square {target}, but the squares run from {first} to {last}",
                "переход ведёт на клетку {target}, а номера клеток — от {first} до {last}"
            ),
            Self::JumpOffBoard { square, last, .. } => tr!(
                lang,
                "a jump starts on square {square}, but the squares run from 1 to {last}",
                "переход начинается на клетке {square}, а номера клеток — от 1 до {last}"
            ),
            Self::JumpOnFirst { square, .. } => tr!(
                lang,
                "square {square} is the first, so it cannot hold a jump",
                "клетка {square} — первая, на ней не может быть перехода"
            ),
            Self::JumpOnLast { square, .. } => tr!(
                lang,
                "square {square} is the last, so it cannot hold a jump",
                "клетка {square} — последняя, на ней не может быть перехода"
            ),
            Self::TwoJumps { square, targets: [one, other], .. } => tr!(
                lang,
                "square {square} holds two jumps, to {one} and to {other}",
                "на клетке {square} два перехода: на {one} и на {other}"
            ),
            Self::StartOffBoard { start, last } => tr!(
                lang,
                "the start is square {start}, but the last square is {last}",
                "старт на клетке {start}, а последняя клетка — {last}"
            ),
            Self::NoFaces => {
                tr!(
                    lang,
                    "a die needs at least one face",
                    "у кубика должна быть хотя бы одна грань"
                )
            }
        }
    }
}

display_in_english!(BoardError);

impl std::error::Error for BoardError {}

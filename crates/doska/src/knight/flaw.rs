//! What can be wrong with an answer.

use super::{ProofFlaw, Square};
use crate::lang::display_in_english;
use crate::{Lang, Message, tr};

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
            Self::RowCount { found, expected } => tr!(
                lang,
                "the number of rows is {found} in the answer and {expected} on the board",
                "строк в ответе: {found}, а на доске: {expected}"
            ),
            Self::RowLength { row, found, expected } => tr!(
                lang,
                "the length of row {row} is {found} in the answer and {expected} on the board",
                "длина строки {row} в ответе: {found}, а на доске: {expected}"
            ),
            Self::WrongStart { square, start } => tr!(
                lang,
                "the first move is on {square}, but the knight starts on {start}",
                "первый ход стоит на {square}, а конь начинает с {start}"
            ),
            Self::OffBoard { number, square } => tr!(
                lang,
                "move {number} lands on {square}, which is off the board",
                "ход {number} ведёт на {square}, за край доски"
            ),
            Self::OnWall { number, square } => tr!(
                lang,
                "move {number} lands on {square}, which is a wall",
                "ход {number} ведёт на {square}, а там стенка"
            ),
            Self::NotAKnightMove { number, from, to } => tr!(
                lang,
                "move {number}, from {from} to {to}, is not a knight's move",
                "ход {number}, с {from} на {to}, — не ход коня"
            ),
            Self::Revisited { number, square, earlier } => tr!(
                lang,
                "move {number} lands on {square}, which move {earlier} already visited",
                "ход {number} ведёт на {square}, где конь уже был на ходу {earlier}"
            ),
            Self::MissingNumber { number, after: Some(after) } => tr!(
                lang,
                "move {number} is missing: the tour breaks off on {after}",
                "нет хода {number}: обход обрывается на {after}"
            ),
            Self::MissingNumber { number, after: None } => tr!(
                lang,
                "move {number} is missing: it belongs on the knight's start",
                "нет хода {number}: он должен стоять на начальной клетке"
            ),
            Self::RepeatedNumber { number, square, again } => tr!(
                lang,
                "move {number} is written twice, on {square} and on {again}",
                "ход {number} записан дважды: на {square} и на {again}"
            ),
            Self::NumberedWall { square, value } => tr!(
                lang,
                "{square} is a wall, so it should hold 0, not {value}",
                "на {square} стенка, там должен стоять 0, а не {value}"
            ),
            Self::Unvisited { square, visited, free } => tr!(
                lang,
                "the path visits only {visited} of {free} squares, and never lands on {square}",
                "пройдено клеток: {visited} из {free}; на {square} конь не побывал"
            ),
            Self::NotClosed { last, start } => tr!(
                lang,
                "the tour is not closed: it ends on {last}, which is not a knight's move from \
                 the start {start}",
                "обход не замкнут: с последней клетки {last} нет хода на начальную {start}"
            ),
            Self::Proof(flaw) => flaw.message(lang),
        }
    }
}

display_in_english!(Flaw);

impl std::error::Error for Flaw {}

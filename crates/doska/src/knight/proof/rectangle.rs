//! Why a rectangle without walls has no tour, and the check of each such reason.

use doska_words::say;
use serde::{Deserialize, Serialize};

use crate::knight::{Board, Square};
use crate::{Lang, Message};

/// The most squares on which the checker tries every path.
const MAX_EXHAUSTED_SQUARES: u64 = 24;

/// Why a board without walls has no tour. It names its board and its question, and is accepted for
/// no other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct RectangleReason {
    /// What stands in the way.
    pub kind: Obstacle,
    /// The rows of the board.
    pub rows: u32,
    /// The columns of the board.
    pub cols: u32,
    /// The knight's start.
    pub start: Square,
    /// Whether only closed tours are ruled out.
    pub closed: bool,
}

/// What can stand in the way of a tour on a rectangle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Obstacle {
    /// A side is 1 or 2, so the board falls apart.
    TooNarrow,
    /// No move leads to or from the centre of a 3×3 board.
    LoneCentre,
    /// Both sides are odd, so one colour has a square more. A tour must start on it and end on it.
    OddBoard,
    /// A side is 4, so a tour must start and end on an outer line.
    InnerLine,
    /// A side is 4, so no tour is closed.
    FourLines,
    /// The board is so small that every path can be tried, and none is a tour.
    SmallBoard,
}

impl RectangleReason {
    /// The values of `kind` in the JSON.
    pub(crate) const KINDS: [&str; 6] =
        ["too-narrow", "lone-centre", "odd-board", "inner-line", "four-lines", "small-board"];

    /// Whether this proves that `board` has no tour, or with `closed` no closed one.
    pub(crate) fn holds(&self, board: &Board, closed: bool) -> bool {
        let Self { rows, cols, start, .. } = *self;
        let same_board = (rows, cols, start) == (board.rows(), board.cols(), board.start());
        // A board without any tour has no closed one, but not the other way round.
        let answers_question = closed || !self.closed;
        let is_inner = |side, line| side == 4 && matches!(line, 1 | 2);
        same_board
            && !board.has_walls()
            && answers_question
            && match self.kind {
                Obstacle::TooNarrow => rows.min(cols) <= 2 && (board.area() > 1 || self.closed),
                Obstacle::LoneCentre => (rows, cols) == (3, 3),
                Obstacle::OddBoard => board.area() % 2 == 1 && (self.closed || start.colour() == 1),
                Obstacle::InnerLine => is_inner(rows, start.row) || is_inner(cols, start.col),
                Obstacle::FourLines => self.closed && (rows == 4 || cols == 4),
                Obstacle::SmallBoard => {
                    board.area() <= MAX_EXHAUSTED_SQUARES
                        && !extends_to_tour(board, &mut vec![start], self.closed)
                }
            }
    }

    /// Whether the four lines of Pósa's argument are rows.
    pub(crate) fn by_rows(&self) -> bool {
        self.rows == 4 && (self.cols != 4 || matches!(self.start.row, 1 | 2))
    }

    pub(crate) fn is_outer(&self, square: Square) -> bool {
        matches!(if self.by_rows() { square.row } else { square.col }, 0 | 3)
    }
}

impl Message for RectangleReason {
    fn message(&self, lang: Lang) -> String {
        let Self { rows, cols, start, closed, kind } = *self;
        let fewer = u64::from(rows) * u64::from(cols) / 2;
        let more = fewer + 1;
        match kind {
            Obstacle::TooNarrow if rows.min(cols) == 1 || (rows, cols) == (2, 2) => {
                say!(lang, proof_no_room, rows, cols)
            }
            Obstacle::TooNarrow => say!(lang, proof_too_narrow, rows, cols),
            Obstacle::LoneCentre => say!(lang, proof_lone_centre),
            Obstacle::OddBoard if closed => say!(lang, proof_odd_closed, rows, cols, more, fewer),
            Obstacle::OddBoard => say!(lang, proof_odd_open, rows, cols, more, fewer, start),
            Obstacle::InnerLine | Obstacle::FourLines => {
                let closed = kind == Obstacle::FourLines;
                say!(lang, proof_four_lines, by_rows = self.by_rows(), closed, start)
            }
            Obstacle::SmallBoard => say!(lang, proof_small_board, rows, cols, start, closed),
        }
    }
}

impl std::fmt::Display for RectangleReason {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

/// Plain backtracking: whether some continuation of `path` is a tour.
fn extends_to_tour(board: &Board, path: &mut Vec<Square>, closed: bool) -> bool {
    let last = path[path.len() - 1];
    if path.len() as u64 == board.area() {
        return !closed || board.neighbours(last).any(|next| next == board.start());
    }
    board.neighbours(last).any(|next| {
        if path.contains(&next) {
            return false;
        }
        path.push(next);
        let found = extends_to_tour(board, path, closed);
        path.pop();
        found
    })
}

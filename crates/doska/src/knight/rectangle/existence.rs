//! Which rectangles have a tour, and from where.
//!
//! Closed tours follow Schwenk, "Which rectangular chessboards have a knight's tour?" (1991).

use crate::knight::{Board, Obstacle, RectangleReason, Square};

/// Why `board` has no tour, or `None` if it has one.
pub(in crate::knight) fn refute(board: &Board, closed: bool) -> Option<RectangleReason> {
    let (rows, cols, start) = (board.rows(), board.cols(), board.start());
    let kind = obstacle(rows, cols, start, closed)?;
    Some(RectangleReason { kind, rows, cols, start, closed })
}

pub(super) fn obstacle(rows: u32, cols: u32, start: Square, closed: bool) -> Option<Obstacle> {
    if rows > cols {
        return obstacle(cols, rows, Square::new(start.col, start.row), closed);
    }
    let is_odd = rows % 2 == 1 && cols % 2 == 1;
    let is_inner = |side, line| side == 4 && matches!(line, 1 | 2);
    match (rows, cols, start.into()) {
        (1, 1, _) if !closed => None,
        (1 | 2, ..) => Some(Obstacle::TooNarrow),
        (3, 3, _) => Some(Obstacle::LoneCentre),
        _ if is_odd && (closed || start.colour() == 1) => Some(Obstacle::OddBoard),
        (4, ..) | (_, 4, _) if closed => Some(Obstacle::FourLines),
        _ if is_inner(rows, start.row) || is_inner(cols, start.col) => Some(Obstacle::InnerLine),
        (3, 5 | 6, _) | (4, 4, _) | (3, 7, (1, 3)) | (3, 8, (1, 2 | 5)) => {
            Some(Obstacle::SmallBoard)
        }
        (3, 8, _) if closed => Some(Obstacle::SmallBoard),
        _ => None,
    }
}

//! Tours of rectangles without walls, as formulas.
//!
//! A small *start block* around the start is solved by search. The rest of the board is covered by
//! *ears*: paths through one small block each, which replace an edge at a corner of the block before
//! them. Ears repeat in *chains*, so a move number follows from a multiplication, and the whole
//! tour takes a few kilobytes on any board.
//!
//! ```text
//! ┌────┬────┬─────┬────┬────┐
//! │ ←  │ ←  │  ↑  │  → │  → │    A spine of ears runs up and down from the start block,
//! ├────┼────┼─────┼────┼────┤    and a chain runs left and right from each block of it.
//! │ ←  │ ←  │start│  → │  → │
//! ├────┼────┼─────┼────┼────┤
//! │ ←  │ ←  │  ↓  │  → │  → │
//! └────┴────┴─────┴────┴────┘
//! ```

mod assemble;
mod axis;
mod chain;
mod cut;
mod existence;
mod frame;
mod numbers;
mod piece;
mod search;
#[cfg(test)]
mod tests;

pub(super) use existence::refute;
pub(super) use numbers::Numbers;

use super::{Board, Square};
use cut::Cut;
use frame::{Frame, Point};
use piece::Piece;

/// A tour of a rectangle. Positions count its squares from 0.
#[derive(Clone, Debug)]
pub(super) struct Formula {
    rows: Cut,
    cols: Cut,
    /// The start block, with everything else hung on it.
    root: Piece,
}

impl Formula {
    /// Builds the tour of a board that [`refute`] has let through. It is closed whenever the
    /// board has a closed tour.
    pub(super) fn new(board: &Board) -> Self {
        let start = board.start();
        let rows = Cut::around(start.row, board.rows(), board.cols());
        let cols = Cut::around(start.col, board.cols(), board.rows());
        let in_block =
            Point::new((start.row - rows.before) as i32, (start.col - cols.before) as i32);
        Self { rows, cols, root: assemble::start_block(rows, cols, in_block) }
    }

    /// The move that lands on `square`, which must be on the board.
    pub(super) fn number(&self, square: Square) -> u64 {
        let point = self.frame().locate(Point::new(square.row as i32, square.col as i32));
        1 + self.root.position(point).expect("the pieces cover the board")
    }

    /// Fills `path` with the squares from position `first` on.
    pub(super) fn trace(&self, first: u64, path: &mut [Square]) {
        self.root.trace(first, self.frame(), path);
    }

    fn frame(&self) -> Frame {
        Frame::at(Point::new(self.rows.before as i32, self.cols.before as i32))
    }
}

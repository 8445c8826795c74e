//! A tour that was found.

use std::io::{self, Write};

use super::{Board, Square, print};

/// A knight's tour. Moves are numbered from 1, which is the start.
#[derive(Clone, Debug)]
pub struct Tour {
    rows: u32,
    cols: u32,
    attempts: Option<u64>,
    path: Vec<Square>,
    numbers: Vec<u32>,
}

impl Tour {
    pub(crate) fn listed(board: &Board, path: Vec<Square>, attempts: Option<u64>) -> Self {
        let mut numbers = vec![0; board.area() as usize];
        for (number, &square) in (1..).zip(&path) {
            numbers[board.index(square)] = number;
        }
        Self { rows: board.rows(), cols: board.cols(), attempts, path, numbers }
    }

    /// The rows of its board.
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The columns of its board.
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The number of squares visited.
    #[allow(clippy::len_without_is_empty, reason = "a tour holds at least its start")]
    pub fn len(&self) -> u64 {
        self.path.len() as u64
    }

    /// The walks that Warnsdorff's rule began, if it found this tour.
    pub fn attempts(&self) -> Option<u64> {
        self.attempts
    }

    /// The squares in move order.
    pub fn path(&self) -> impl Iterator<Item = Square> + '_ {
        self.path.iter().copied()
    }

    /// The move that lands on `square`; `None` for a wall or off the board.
    pub fn number(&self, square: Square) -> Option<u64> {
        (square.row < self.rows && square.col < self.cols)
            .then(|| self.numbers[square.row as usize * self.cols as usize + square.col as usize])
            .filter(|&number| number > 0)
            .map(u64::from)
    }

    /// Where move `number` lands.
    pub fn square(&self, number: u64) -> Option<Square> {
        self.path.get(usize::try_from(number.checked_sub(1)?).ok()?).copied()
    }

    /// Writes the move numbers into `grid`, row by row, with 0 for a wall.
    pub fn fill(&self, grid: &mut [u32]) {
        grid.copy_from_slice(&self.numbers);
    }

    /// Streams the move numbers in aligned columns.
    pub fn write_grid(&self, mut out: impl Write) -> io::Result<()> {
        print::grid(self, &mut out)
    }

    /// Streams a line `ROW,COL` per move.
    pub fn write_path(&self, mut out: impl Write) -> io::Result<()> {
        print::path(self, &mut out)
    }
}

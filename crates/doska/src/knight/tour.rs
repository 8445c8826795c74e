//! A tour that was found.

use std::io::{self, Write};

use super::rectangle::{Formula, Numbers};
use super::{Board, Square, print};
use crate::simd::Simd;

/// Squares that [`Tour::path`] works out at a time.
const PATH_BATCH: usize = 128;

/// A knight's tour. Moves are numbered from 1, which is the start.
///
/// The default method's tour of a board without walls is a formula of a few kilobytes, however large
/// the board. Any other tour is a list, of 12 bytes a square.
#[derive(Clone, Debug)]
pub struct Tour {
    rows: u32,
    cols: u32,
    attempts: Option<u64>,
    store: Store,
}

#[derive(Clone, Debug)]
pub(super) enum Store {
    Formula(Formula),
    Listed { path: Vec<Square>, numbers: Vec<u32> },
}

impl Tour {
    /// The tour of a rectangle that is known to have one.
    pub(super) fn by_formula(board: &Board) -> Self {
        let store = Store::Formula(Formula::new(board));
        Self { rows: board.rows(), cols: board.cols(), attempts: None, store }
    }

    pub(crate) fn listed(board: &Board, path: Vec<Square>, attempts: Option<u64>) -> Self {
        let mut numbers = vec![0; board.area() as usize];
        for (number, &square) in (1..).zip(&path) {
            numbers[board.index(square)] = number;
        }
        let store = Store::Listed { path, numbers };
        Self { rows: board.rows(), cols: board.cols(), attempts, store }
    }

    /// The rows of its board.
    ///
    /// ```
    /// # use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(3, 4, Square::new(0, 0)).unwrap();
    /// let outcome = solve(&board, &Options::default());
    /// assert_eq!(outcome.tour().unwrap().rows(), 3);
    /// ```
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The columns of its board.
    ///
    /// ```
    /// # use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(3, 4, Square::new(0, 0)).unwrap();
    /// let outcome = solve(&board, &Options::default());
    /// assert_eq!(outcome.tour().unwrap().cols(), 4);
    /// ```
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The number of squares visited.
    ///
    /// ```
    /// # use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(3, 4, Square::new(0, 0)).unwrap();
    /// let outcome = solve(&board, &Options::default());
    /// assert_eq!(outcome.tour().unwrap().len(), 12);
    /// ```
    #[allow(clippy::len_without_is_empty, reason = "a tour holds at least its start")]
    pub fn len(&self) -> u64 {
        match &self.store {
            Store::Formula(_) => self.area(),
            Store::Listed { path, .. } => path.len() as u64,
        }
    }

    /// If Warnsdorff's rule found this tour, the walks that it began, this one included.
    ///
    /// ```
    /// # use doska::knight::{Board, Method, Options, Square, solve};
    /// let board = Board::rectangle(8, 8, Square::new(0, 0)).unwrap();
    /// let mut options = Options::default();
    /// options.method = Method::Warnsdorff;
    /// assert!(solve(&board, &options).tour().unwrap().attempts() >= Some(1));
    /// ```
    pub fn attempts(&self) -> Option<u64> {
        self.attempts
    }

    /// The squares in move order, in constant memory.
    ///
    /// ```
    /// # use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(3, 4, Square::new(0, 0)).unwrap();
    /// let outcome = solve(&board, &Options::default());
    /// let path: Vec<Square> = outcome.tour().unwrap().path().collect();
    /// assert_eq!((path[0], path.len()), (board.start(), 12));
    /// ```
    pub fn path(&self) -> impl Iterator<Item = Square> + '_ {
        let mut batch = [Square::default(); PATH_BATCH];
        let len = self.len();
        (0..len).map(move |position| {
            let slot = (position % PATH_BATCH as u64) as usize;
            if slot == 0 {
                let count = (len - position).min(PATH_BATCH as u64) as usize;
                self.trace(position, &mut batch[..count]);
            }
            batch[slot]
        })
    }

    /// The move that lands on `square`, in constant time. `None` for a wall or off the board.
    ///
    /// ```
    /// # use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(1_000_000_000, 1_000_000_000, Square::new(0, 0)).unwrap();
    /// let outcome = solve(&board, &Options::default());
    /// let tour = outcome.tour().unwrap();
    /// let centre = Square::new(500_000_000, 500_000_000);
    /// assert_eq!(tour.square(tour.number(centre).unwrap()), Some(centre));
    /// ```
    pub fn number(&self, square: Square) -> Option<u64> {
        if square.row >= self.rows || square.col >= self.cols {
            return None;
        }
        match &self.store {
            Store::Formula(formula) => Some(formula.number(square)),
            Store::Listed { numbers, .. } => {
                let number =
                    numbers[square.row as usize * self.cols as usize + square.col as usize];
                (number > 0).then_some(number.into())
            }
        }
    }

    /// Where move `number` lands, in constant time. `None` outside `1..=len()`.
    ///
    /// ```
    /// # use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(3, 4, Square::new(0, 0)).unwrap();
    /// let outcome = solve(&board, &Options::default());
    /// let tour = outcome.tour().unwrap();
    /// assert_eq!(tour.square(1), Some(board.start()));
    /// assert_eq!(tour.square(13), None);
    /// ```
    pub fn square(&self, number: u64) -> Option<Square> {
        (1..=self.len()).contains(&number).then(|| {
            let mut square = [Square::default()];
            self.trace(number - 1, &mut square);
            square[0]
        })
    }

    /// Writes the move numbers into `grid`, row by row, with 0 for a wall, at about the speed of
    /// memory.
    ///
    /// # Panics
    /// If `grid` is not `rows() × cols()` long, or the last number does not fit in a `u32`.
    ///
    /// ```
    /// # use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(3, 4, Square::new(0, 0)).unwrap();
    /// let outcome = solve(&board, &Options::default());
    /// let mut grid = [0; 12];
    /// outcome.tour().unwrap().fill(&mut grid);
    /// assert_eq!((grid[0], grid.iter().sum()), (1, 78));
    /// ```
    pub fn fill(&self, grid: &mut [u32]) {
        assert_eq!(grid.len() as u64, self.area(), "the grid must be as large as the board");
        assert!(self.len() <= u32::MAX.into(), "the move numbers must fit in a u32");
        match &self.store {
            Store::Formula(formula) => Numbers::new(formula).fill(Simd::best(), 0, grid),
            Store::Listed { numbers, .. } => grid.copy_from_slice(numbers),
        }
    }

    /// Streams the move numbers in aligned columns, with 0 for a wall, in constant memory.
    ///
    /// ```
    /// # use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(3, 4, Square::new(0, 0)).unwrap();
    /// let outcome = solve(&board, &Options::default());
    /// let mut text = Vec::new();
    /// outcome.tour().unwrap().write_grid(&mut text)?;
    /// assert!(text.starts_with(b" 1 "));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn write_grid(&self, mut out: impl Write) -> io::Result<()> {
        print::grid(self, &mut out)
    }

    /// Streams a line `ROW,COL` per move, in constant memory.
    ///
    /// ```
    /// # use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(3, 4, Square::new(0, 0)).unwrap();
    /// let outcome = solve(&board, &Options::default());
    /// let mut text = Vec::new();
    /// outcome.tour().unwrap().write_path(&mut text)?;
    /// assert!(text.starts_with(b"0,0\n"));
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn write_path(&self, mut out: impl Write) -> io::Result<()> {
        print::path(self, &mut out)
    }

    /// All squares of its board, walls included.
    pub(super) fn area(&self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    pub(super) fn store(&self) -> &Store {
        &self.store
    }

    /// Fills `out` with the squares of the path, skipping the `first` ones.
    pub(super) fn trace(&self, first: u64, out: &mut [Square]) {
        match &self.store {
            Store::Formula(formula) => formula.trace(first, out),
            Store::Listed { path, .. } => out.copy_from_slice(&path[first as usize..][..out.len()]),
        }
    }
}

//! A validated board.

use super::checks::{cell_off_board, check_jump, check_side, check_start, sorted_jumps};
use super::table::{self, Table};
use super::{BoardError, MAX_SIDE, MAX_SQUARES, Place};

/// A board with its start and its die. Squares are numbered from 1; a start of 0 is the place
/// just before the first square.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    squares: u64,
    start: u64,
    die: u64,
    pub(super) jumps: Jumps,
}

/// How the jumps are kept. It follows from their density alone, and decides the solver.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Jumps {
    Dense(Table),
    /// Pairs of squares, sorted by the first.
    Sparse(Vec<(u64, u64)>),
}

const DEFAULT_DIE: u64 = 6;

/// The sparse solver spends about as long on a jump as the dense one does on this many squares.
const SQUARES_PER_JUMP: u64 = 32;

fn is_dense(squares: u64, jumps: usize) -> bool {
    squares <= (jumps as u64 * SQUARES_PER_JUMP).min((MAX_SIDE * MAX_SIDE) as u64)
}

impl Board {
    /// A board from its n×n matrix, top row first, played from square 1 with a six-sided die.
    ///
    /// Squares run from the bottom left, the rows going right and left by turns. A cell holds -1
    /// or the square that it sends the piece to; the first and last squares must hold -1.
    /// n is from 1 to [`MAX_SIDE`]. Takes O(n²) time and 4 bytes a square.
    ///
    /// ```
    /// let board = doska::snakes::Board::from_rows(&[[-1, -1], [-1, 3]])?;
    /// assert_eq!(board.jump(2), Some(3));
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn from_rows(rows: &[impl AsRef<[i64]>]) -> Result<Self, BoardError> {
        let side = rows.len();
        check_side(side)?;
        if let Some(row) = rows.iter().position(|row| row.as_ref().len() != side) {
            return Err(BoardError::NotSquare { row, cells: rows[row].as_ref().len(), side });
        }
        let mut cells = Vec::with_capacity(side * side);
        for row in rows {
            // 0 is no square, so a number too wide for a cell is refused with the others.
            cells.extend(row.as_ref().iter().map(|&cell| i32::try_from(cell).unwrap_or(0)));
        }
        Self::from_cells(side, cells, 1).map_err(|mut error| {
            if let BoardError::TargetOffBoard { place: Place::Cell(row, col), target, .. } =
                &mut error
            {
                *target = rows[*row].as_ref()[*col].into();
            }
            error
        })
    }

    /// Like [`Self::from_rows`], but takes over `side * side` cells, row by row from the top.
    pub(crate) fn from_cells(
        side: usize,
        mut cells: Vec<i32>,
        start: u64,
    ) -> Result<Self, BoardError> {
        check_side(side)?;
        assert_eq!(cells.len(), side * side, "the caller checks the lengths of the rows");
        let squares = cells.len() as u64;
        check_start(start, squares)?;
        table::unwind(side, &mut cells);
        let (table, in_range) = Table::new(cells);
        if !in_range && let Some(error) = cell_off_board(side, &table) {
            return Err(error);
        }
        let place = |square| {
            let (row, col) = table::row_and_col(square, side, side);
            Place::Cell(row, col)
        };
        if table.jump(squares).is_some() {
            return Err(BoardError::JumpOnLast { place: place(squares), square: squares });
        }
        if start == 1 && table.jump(1).is_some() {
            return Err(BoardError::JumpOnFirst { place: place(1), square: 1 });
        }
        let jumps = if is_dense(squares, table.jump_count()) {
            Jumps::Dense(table)
        } else {
            Jumps::Sparse(table.jumps().collect())
        };
        Ok(Self { squares, start, die: DEFAULT_DIE, jumps })
    }

    /// A board from pairs `(from, to)`, in any order, with a six-sided die.
    ///
    /// The last square holds no jump, and square 1 holds none when it is the start. From a start
    /// of 0, a jump may lead back to 0. There may be up to [`MAX_SQUARES`] squares and
    /// [`MAX_JUMPS`](super::MAX_JUMPS) jumps. Takes O(j log j) time and O(j) memory for j jumps.
    ///
    /// ```
    /// let board = doska::snakes::Board::from_jumps(100, 0, [(1, 38), (98, 78)])?;
    /// assert_eq!(board.fewest_throws(), Some(12));
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn from_jumps(
        squares: u64,
        start: u64,
        jumps: impl IntoIterator<Item = (u64, u64)>,
    ) -> Result<Self, BoardError> {
        match squares {
            0 => return Err(BoardError::Empty),
            1..=MAX_SQUARES => check_start(start, squares)?,
            _ => return Err(BoardError::TooManySquares { squares }),
        }
        let mut given = Vec::new();
        for (index, jump) in jumps.into_iter().enumerate() {
            check_jump(index, jump, start, squares)?;
            given.push(jump);
        }
        let list = sorted_jumps(given)?;
        let jumps = if is_dense(squares, list.len()) {
            Jumps::Dense(Table::from_list(squares, &list))
        } else {
            Jumps::Sparse(list)
        };
        Ok(Self { squares, start, die: DEFAULT_DIE, jumps })
    }

    /// The same board with a die that shows 1 to `faces`. Any number but 0 will do.
    ///
    /// ```
    /// let board = doska::snakes::Board::from_jumps(100, 1, [])?.with_die(20)?;
    /// assert_eq!(board.fewest_throws(), Some(5));
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn with_die(self, faces: u64) -> Result<Self, BoardError> {
        if faces == 0 { Err(BoardError::NoFaces) } else { Ok(Self { die: faces, ..self }) }
    }

    /// The same board with the piece on another square, from 0 to the last. A jump there does not
    /// fire, since no throw has landed on it.
    ///
    /// ```
    /// let board = doska::snakes::Board::from_jumps(100, 1, [(94, 2)])?.with_start(94)?;
    /// assert_eq!(board.fewest_throws(), Some(1));
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn with_start(self, start: u64) -> Result<Self, BoardError> {
        check_start(start, self.squares)?;
        Ok(Self { start, ..self })
    }

    /// The number of squares, which is also the square to reach.
    ///
    /// ```
    /// assert_eq!(doska::snakes::Board::from_rows(&[[-1; 3]; 3])?.squares(), 9);
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn squares(&self) -> u64 {
        self.squares
    }

    /// The square that the piece starts on.
    ///
    /// ```
    /// assert_eq!(doska::snakes::Board::from_rows(&[[-1; 3]; 3])?.start(), 1);
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn start(&self) -> u64 {
        self.start
    }

    /// The number of faces on the die.
    ///
    /// ```
    /// assert_eq!(doska::snakes::Board::from_rows(&[[-1; 3]; 3])?.die(), 6);
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn die(&self) -> u64 {
        self.die
    }

    /// Where the jump on a square leads, if it holds one. Takes O(log j) time at most.
    ///
    /// ```
    /// let board = doska::snakes::Board::from_jumps(100, 1, [(4, 14)])?;
    /// assert_eq!((board.jump(4), board.jump(5)), (Some(14), None));
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn jump(&self, square: u64) -> Option<u64> {
        match &self.jumps {
            Jumps::Dense(table) => table.jump(square),
            Jumps::Sparse(list) => {
                list.binary_search_by_key(&square, |&(from, _)| from).ok().map(|at| list[at].1)
            }
        }
    }

    /// Every jump as `(from, to)`, in the order of `from`.
    ///
    /// ```
    /// let board = doska::snakes::Board::from_jumps(100, 1, [(16, 6), (4, 14)])?;
    /// assert_eq!(board.jumps().collect::<Vec<_>>(), [(4, 14), (16, 6)]);
    /// # Ok::<(), doska::snakes::BoardError>(())
    /// ```
    pub fn jumps(&self) -> impl Iterator<Item = (u64, u64)> {
        let (table, list) = match &self.jumps {
            Jumps::Dense(table) => (Some(table), &[][..]),
            Jumps::Sparse(list) => (None, &list[..]),
        };
        table.into_iter().flat_map(Table::jumps).chain(list.iter().copied())
    }
}

//! A validated board: its size, its walls and where the knight starts.

use doska_words::say;

use super::Square;
use super::square::MOVES;
use crate::lang::display_in_english;
use crate::{Lang, Message};

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: u32 = 1_000_000_000;

/// The most squares that a search may hold in memory: 4096 × 4096. It bounds boards with walls
/// and Warnsdorff's rule.
pub const MAX_SEARCH_SQUARES: u64 = 1 << 24;

/// A rectangle with a start and perhaps walls. The knight jumps over walls but never lands on one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    rows: u32,
    cols: u32,
    start: Square,
    /// A bit per square, row by row; empty when there are no walls.
    walls: Vec<u64>,
    wall_count: u64,
}

impl Board {
    /// A board without walls, with sides from 1 to [`MAX_SIDE`]. It takes constant time and memory.
    ///
    /// ```
    /// use doska::knight::{Board, Square};
    /// assert!(Board::rectangle(8, 8, Square::new(7, 0)).is_ok());
    /// assert!(Board::rectangle(8, 8, Square::new(8, 0)).is_err());
    /// ```
    pub fn rectangle(rows: u32, cols: u32, start: Square) -> Result<Self, BoardError> {
        if rows == 0 || cols == 0 {
            return Err(BoardError::Empty);
        }
        if rows > MAX_SIDE || cols > MAX_SIDE {
            return Err(BoardError::SideTooLong { rows, cols });
        }
        if start.row >= rows || start.col >= cols {
            return Err(BoardError::StartOffBoard { start, rows, cols });
        }
        Ok(Self { rows, cols, start, walls: Vec::new(), wall_count: 0 })
    }

    /// A board with these walls, which may repeat. If there is one at all, the board may have at
    /// most [`MAX_SEARCH_SQUARES`] squares, and takes a bit for each.
    ///
    /// ```
    /// use doska::knight::{Board, Square};
    /// let ring = Board::with_walls(3, 3, Square::new(0, 0), [Square::new(1, 1)])?;
    /// assert_eq!(ring.free_squares(), 8);
    /// # Ok::<(), doska::knight::BoardError>(())
    /// ```
    pub fn with_walls(
        rows: u32,
        cols: u32,
        start: Square,
        walls: impl IntoIterator<Item = Square>,
    ) -> Result<Self, BoardError> {
        let mut board = Self::rectangle(rows, cols, start)?;
        for wall in walls {
            board.add_wall(wall)?;
        }
        Ok(board)
    }

    fn add_wall(&mut self, wall: Square) -> Result<(), BoardError> {
        let Self { rows, cols, start, .. } = *self;
        if !self.contains(wall) {
            return Err(BoardError::WallOffBoard { wall, rows, cols });
        }
        if wall == start {
            return Err(BoardError::StartOnWall { start });
        }
        if self.walls.is_empty() {
            if self.area() > MAX_SEARCH_SQUARES {
                return Err(BoardError::TooLargeForWalls { rows, cols });
            }
            self.walls = vec![0; self.area().div_ceil(64) as usize];
        }
        self.wall_count += u64::from(self.is_free(wall));
        let index = self.index(wall);
        self.walls[index / 64] |= 1 << (index % 64);
        Ok(())
    }

    /// The number of rows.
    ///
    /// ```
    /// # use doska::knight::{Board, Square};
    /// assert_eq!(Board::rectangle(3, 4, Square::new(0, 0)).unwrap().rows(), 3);
    /// ```
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    ///
    /// ```
    /// # use doska::knight::{Board, Square};
    /// assert_eq!(Board::rectangle(3, 4, Square::new(0, 0)).unwrap().cols(), 4);
    /// ```
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// Where the knight starts.
    ///
    /// ```
    /// # use doska::knight::{Board, Square};
    /// assert_eq!(Board::rectangle(3, 4, Square::new(1, 0)).unwrap().start().row, 1);
    /// ```
    pub fn start(&self) -> Square {
        self.start
    }

    /// Whether the knight may land on `square`: it is on the board and is not a wall.
    ///
    /// ```
    /// # use doska::knight::{Board, Square};
    /// let board = Board::with_walls(3, 3, Square::new(0, 0), [Square::new(1, 1)]).unwrap();
    /// assert!(board.is_free(Square::new(0, 1)));
    /// assert!(!board.is_free(Square::new(1, 1)) && !board.is_free(Square::new(3, 0)));
    /// ```
    #[inline]
    pub fn is_free(&self, square: Square) -> bool {
        self.contains(square)
            && (self.walls.is_empty() || {
                let index = self.index(square);
                self.walls[index / 64] >> (index % 64) & 1 == 0
            })
    }

    /// How many squares a tour must visit, the start included.
    ///
    /// ```
    /// # use doska::knight::{Board, Square};
    /// assert_eq!(Board::rectangle(8, 8, Square::new(0, 0)).unwrap().free_squares(), 64);
    /// ```
    pub fn free_squares(&self) -> u64 {
        self.area() - self.wall_count
    }

    /// The walls, row by row.
    ///
    /// ```
    /// # use doska::knight::{Board, Square};
    /// let board = Board::with_walls(3, 3, Square::new(0, 0), [Square::new(1, 1)]).unwrap();
    /// assert!(board.walls().eq([Square::new(1, 1)]));
    /// ```
    pub fn walls(&self) -> impl Iterator<Item = Square> + '_ {
        self.walls.iter().enumerate().flat_map(move |(word, &bits)| {
            std::iter::successors(Some(bits), |&rest| Some(rest & rest.wrapping_sub(1)))
                .take_while(|&rest| rest != 0)
                .map(move |rest| self.square_at(word * 64 + rest.trailing_zeros() as usize))
        })
    }

    /// The free squares, row by row.
    pub(crate) fn free(&self) -> impl Iterator<Item = Square> + '_ {
        (0..self.rows)
            .flat_map(|row| (0..self.cols).map(move |col| Square::new(row, col)))
            .filter(|&square| self.is_free(square))
    }

    pub(crate) fn has_walls(&self) -> bool {
        self.wall_count > 0
    }

    /// All squares, walls included.
    pub(crate) fn area(&self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    #[inline]
    pub(crate) fn contains(&self, square: Square) -> bool {
        square.row < self.rows && square.col < self.cols
    }

    /// The place of `square` in a table laid out row by row.
    #[inline]
    pub(crate) fn index(&self, square: Square) -> usize {
        square.row as usize * self.cols as usize + square.col as usize
    }

    /// The inverse of [`Self::index`].
    #[inline]
    pub(crate) fn square_at(&self, index: usize) -> Square {
        let cols = self.cols as usize;
        Square::new((index / cols) as u32, (index % cols) as u32)
    }

    /// The free squares one move from `square`.
    #[inline]
    pub(crate) fn neighbours(&self, square: Square) -> impl Iterator<Item = Square> + '_ {
        MOVES
            .iter()
            .map(move |&(down, right)| {
                let row = square.row.wrapping_add_signed(down);
                Square::new(row, square.col.wrapping_add_signed(right))
            })
            .filter(|&next| self.is_free(next))
    }
}

/// Why a board was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields hand back the values given")]
pub enum BoardError {
    /// It has no rows or no columns.
    Empty,
    /// A side is longer than [`MAX_SIDE`].
    #[non_exhaustive]
    SideTooLong { rows: u32, cols: u32 },
    /// It has walls and more than [`MAX_SEARCH_SQUARES`] squares.
    #[non_exhaustive]
    TooLargeForWalls { rows: u32, cols: u32 },
    /// The start is off the board.
    #[non_exhaustive]
    StartOffBoard { start: Square, rows: u32, cols: u32 },
    /// The start is a wall.
    #[non_exhaustive]
    StartOnWall { start: Square },
    /// A wall is off the board.
    #[non_exhaustive]
    WallOffBoard { wall: Square, rows: u32, cols: u32 },
}

impl Message for BoardError {
    fn message(&self, lang: Lang) -> String {
        match *self {
            Self::Empty => say!(lang, knight_empty),
            Self::SideTooLong { rows, cols } => {
                say!(lang, knight_side_too_long, rows, cols, limit = MAX_SIDE)
            }
            Self::TooLargeForWalls { rows, cols } => {
                say!(lang, knight_too_large_for_walls, rows, cols, limit = MAX_SEARCH_SQUARES)
            }
            Self::StartOffBoard { start, rows, cols } => {
                say!(lang, knight_start_off_board, start, rows, cols)
            }
            Self::StartOnWall { start } => say!(lang, knight_start_on_wall, start),
            Self::WallOffBoard { wall, rows, cols } => {
                say!(lang, knight_wall_off_board, wall, rows, cols)
            }
        }
    }
}

display_in_english!(BoardError);

impl std::error::Error for BoardError {}

//! A knight's board in a form that is easy to edit and to walk. Both knight problems use it.

use std::fmt;

use doska::knight::{Board, Square};

pub(crate) const MOVES: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

/// A board whose squares are indexed row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Field {
    pub(crate) rows: usize,
    pub(crate) cols: usize,
    pub(crate) start: usize,
    pub(crate) is_free: Vec<bool>,
}

impl Field {
    pub(crate) fn rectangle(rows: usize, cols: usize, (row, col): (usize, usize)) -> Self {
        Self { rows, cols, start: row * cols + col, is_free: vec![true; rows * cols] }
    }

    /// Reads what `Display` writes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::from_lines(&text.split_ascii_whitespace().skip(2).collect::<Vec<_>>())
    }

    pub(crate) fn from_lines(lines: &[&str]) -> Option<Self> {
        let (rows, cols, cells) = (lines.len(), lines.first()?.len(), lines.concat());
        let is_free = cells.bytes().map(|cell| cell != b'X').collect();
        (cells.len() == rows * cols).then_some(Self {
            rows,
            cols,
            start: cells.find('K')?,
            is_free,
        })
    }

    pub(crate) fn from_engine(board: &Board) -> Self {
        let start = (board.start().row as usize, board.start().col as usize);
        let mut field = Self::rectangle(board.rows() as usize, board.cols() as usize, start);
        for wall in board.walls() {
            field.is_free[wall.row as usize * field.cols + wall.col as usize] = false;
        }
        field
    }

    pub(crate) fn to_engine(&self) -> Option<Board> {
        let square = |index| Square::new((index / self.cols) as u32, (index % self.cols) as u32);
        let walls = (0..self.area()).filter(|&index| !self.is_free[index]).map(square);
        Board::with_walls(self.rows as u32, self.cols as u32, square(self.start), walls).ok()
    }

    pub(crate) fn area(&self) -> usize {
        self.is_free.len()
    }

    pub(crate) fn free_squares(&self) -> usize {
        self.is_free.iter().filter(|&&is_free| is_free).count()
    }

    /// The row and the column.
    pub(crate) fn place(&self, square: usize) -> (usize, usize) {
        (square / self.cols, square % self.cols)
    }

    /// The free squares one move from `square`.
    pub(crate) fn neighbours(&self, square: usize) -> impl Iterator<Item = usize> {
        let (row, col) = self.place(square);
        MOVES.into_iter().filter_map(move |(down, right)| {
            let row = row.checked_add_signed(down).filter(|&row| row < self.rows)?;
            let col = col.checked_add_signed(right).filter(|&col| col < self.cols)?;
            Some(row * self.cols + col).filter(|&to| self.is_free[to])
        })
    }

    /// The board's rows in `.`, `X` and `K`.
    fn lines(&self) -> Vec<String> {
        let letter = |square| match self.is_free[square] {
            _ if square == self.start => 'K',
            true => '.',
            false => 'X',
        };
        let line = |row| (row * self.cols..(row + 1) * self.cols).map(letter).collect();
        (0..self.rows).map(line).collect()
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}\n{}", self.rows, self.cols, self.lines().join("\n"))
    }
}

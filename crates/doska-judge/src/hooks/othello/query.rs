//! A board, a square and a colour, in a form that is easy to edit.

use std::fmt;

/// A row and a column. It may lie off the board.
pub(super) type Place = (i32, i32);

/// Where a careless walk really looks when it means this place.
pub(super) type Fold = fn(Place) -> Place;

pub(super) const DIRECTIONS: [Place; 8] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

/// What a square holds, as the mover sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Cell {
    Empty,
    Own,
    Other,
}

/// The question whether a move is legal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Query {
    cells: [Cell; 64],
    pub(super) square: Place,
    pub(super) is_black: bool,
}

pub(super) fn is_on_board((row, col): Place) -> bool {
    (0..8).contains(&row) && (0..8).contains(&col)
}

/// Every square, row by row.
pub(super) fn places() -> impl Iterator<Item = Place> {
    (0..64).map(|index| (index / 8, index % 8))
}

/// The place `steps` steps away.
pub(super) fn step((row, col): Place, (down, right): Place, steps: i32) -> Place {
    (row + down * steps, col + right * steps)
}

/// The squares from `square`, itself left out, to the edge.
pub(super) fn ray(square: Place, direction: Place) -> impl Iterator<Item = Place> {
    (1..8).map(move |steps| step(square, direction, steps)).take_while(|&place| is_on_board(place))
}

impl Query {
    pub(super) fn empty(square: Place, is_black: bool) -> Self {
        Self { cells: [Cell::Empty; 64], square, is_black }
    }

    /// Reads what `Display` writes.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let words: Vec<_> = text.split_ascii_whitespace().collect();
        let [rows @ .., row, col, color] = words.as_slice() else { return None };
        let mut query = Self::empty((row.parse().ok()?, col.parse().ok()?), *color == "B");
        for (cell, letter) in query.cells.iter_mut().zip(rows.iter().flat_map(|row| row.chars())) {
            *cell = match letter {
                '.' => Cell::Empty,
                _ if color.starts_with(letter) => Cell::Own,
                _ => Cell::Other,
            };
        }
        (rows.len() == 8 && is_on_board(query.square)).then_some(query)
    }

    /// `None` off the board.
    pub(super) fn get(&self, place: Place) -> Option<Cell> {
        is_on_board(place).then(|| self.cells[(place.0 * 8 + place.1) as usize])
    }

    /// Does nothing off the board or on the square of the move, which stays empty.
    pub(super) fn set(&mut self, place: Place, cell: Cell) {
        if is_on_board(place) && place != self.square {
            self.cells[(place.0 * 8 + place.1) as usize] = cell;
        }
    }

    pub(super) fn discs(&self) -> impl Iterator<Item = Place> {
        places().filter(|&place| self.get(place) != Some(Cell::Empty))
    }

    /// `.`, `B` or `W`.
    pub(super) fn letter(&self, cell: Cell) -> char {
        match cell {
            Cell::Empty => '.',
            _ if (cell == Cell::Own) == self.is_black => 'B',
            _ => 'W',
        }
    }

    /// The board's letters, a row at a time.
    pub(super) fn rows(&self) -> impl Iterator<Item = [char; 8]> {
        self.cells.as_chunks().0.iter().map(|row: &[Cell; 8]| row.map(|cell| self.letter(cell)))
    }
}

impl fmt::Display for Query {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut board = String::with_capacity(72);
        for row in self.rows() {
            board.extend(row);
            board.push('\n');
        }
        writeln!(f, "{board}{} {} {}", self.square.0, self.square.1, self.letter(Cell::Own))
    }
}

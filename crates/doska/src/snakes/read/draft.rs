//! A matrix whose last row may be yet to come, and the board that it becomes.

use super::ReadOptions;
use super::against_rules;
use super::fit::{self, Fit};
use super::rows::{Row, Rows};
use crate::snakes::{Board, BoardError, MAX_SIDE, Place};
use crate::text::row::{Extent, has_spare_delimiter};
use crate::text::size::SizeLine;
use crate::text::{Fault, Reading, Refusal, fault, numbers};

/// The most rows of one board, with room for a blank row of a spreadsheet after each.
const MAX_LINES: usize = 2 * MAX_SIDE + 8;

#[derive(Default)]
pub(super) struct Draft<'a> {
    pub(super) size: Option<SizeLine<'a>>,
    pub(super) rows: Rows<'a>,
    /// The bad cell of a line beside the rows. It is to blame if a row is missing.
    pub(super) suspect: Option<Refusal<'a>>,
    /// Whether a line of words beside the rows could have been one of them.
    pub(super) may_lack_a_row: bool,
    /// Whether a blank row came among the others, so that one more does not end the board.
    pub(super) is_spaced: bool,
    /// How many rows have values, the fewest values in one, and the most cells.
    filled: usize,
    fewest_values: usize,
    most_cells: usize,
}

impl<'a> Draft<'a> {
    pub(super) fn new(size: Option<SizeLine<'a>>, suspect: Option<Refusal<'a>>) -> Self {
        Self { size, suspect, ..Self::default() }
    }

    /// Counts the row that was pushed last.
    pub(super) fn count(&mut self, extent: Extent, row: &'a str) -> Reading<'a, ()> {
        if extent.filled > 0 {
            let values = if extent.end == extent.filled { extent.filled } else { 0 };
            self.fewest_values =
                if self.filled == 0 { values } else { self.fewest_values.min(values) };
            self.most_cells = self.most_cells.max(extent.cells);
            self.filled += 1;
        }
        if self.filled > MAX_SIDE + 1 || self.rows.rows.len() > MAX_LINES {
            return Err(Fault::too_many_rows(MAX_SIDE).at(row));
        }
        Ok(())
    }

    pub(super) fn has_values(&self) -> bool {
        self.filled > 0
    }

    /// Whether it has values, or enough rows of empty cells to be a board without jumps.
    pub(super) fn has_begun(&self) -> bool {
        let rows = &self.rows.rows;
        self.has_values() || rows.last().is_some_and(|row| row.extent.cells <= rows.len())
    }

    /// Whether the values form a square, with at most `spare` empty cells after each row.
    pub(super) fn is_complete(&self, spare: usize) -> bool {
        let side = self.filled;
        let is_stated = self.size.is_some_and(|size| size.rows == side as u64);
        (side > 1 || is_stated) && self.fewest_values == side && self.most_cells <= side + spare
    }

    /// The place of its only number, if it is no more than that.
    pub(super) fn lone_number(&self) -> Option<&'a str> {
        match (self.size, &self.rows.rows[..]) {
            (Some(size), []) => Some(size.place),
            (None, [row]) if row.extent.cells == 1 => Some(row.place()),
            _ => None,
        }
    }

    /// The board among lines, which may have margins, labels and empty cells.
    pub(super) fn fit(&self) -> Reading<'a, Fit<'a>> {
        let rows = &self.rows.rows;
        let is_short = rows.first().is_none_or(|row| rows.len() < row.extent.cells);
        let suspect = self.suspect.clone().filter(|_| is_short);
        let size = self.size.or_else(|| self.size_without_last_delimiters());
        fit::fit(&self.rows, size).map_err(|refusal| suspect.unwrap_or(refusal))
    }

    /// The size of a square whose every row has a comma or a semicolon after its last cell.
    fn size_without_last_delimiters(&self) -> Option<SizeLine<'a>> {
        let rows = &self.rows.rows;
        let side = rows.len();
        let is_one_too_wide = |row: &Row| has_spare_delimiter(row.text, row.extent, side);
        (side > 1 && !self.may_lack_a_row && rows.iter().all(is_one_too_wide)).then(|| SizeLine {
            place: rows[0].place(),
            rows: side as u64,
            cols: side as u64,
        })
    }

    /// Closes up the cells in place. Faults of the whole board point at `place`.
    pub(super) fn into_board(
        self,
        fit: &Fit<'a>,
        options: &ReadOptions,
        place: &'a str,
    ) -> Reading<'a, Board> {
        let (mut cells, side) = (self.rows.cells, fit.len());
        for (index, (row, margin)) in fit.iter().enumerate() {
            let from = row.first + margin;
            if from != index * side {
                cells.copy_within(from..from + side, index * side);
            }
        }
        cells.truncate(side * side);
        cells.shrink_to_fit();
        let matrix = cells.len() as u64;
        if let Some(option) = options.squares.filter(|&option| option != matrix) {
            return Err(fault!(Conflict, squares_differ, option, matrix).at(place));
        }
        Board::from_cells(side, cells, options.start.unwrap_or(1))
            .map_err(|error| blame(error, fit, place))
    }
}

/// Points at the cell that the rules refuse.
fn blame<'a>(mut error: BoardError, fit: &Fit<'a>, board: &'a str) -> Refusal<'a> {
    let cell = match error.place() {
        Some(Place::Cell(row, col)) => fit[row].0.written().nth(fit[row].1 + col),
        _ => None,
    };
    // The buffer does not hold numbers too wide for a cell.
    if let (BoardError::TargetOffBoard { target, .. }, Some(Ok(written))) =
        (&mut error, cell.map(numbers::parse))
    {
        *target = written.into();
    }
    against_rules(error).at(cell.unwrap_or(board))
}

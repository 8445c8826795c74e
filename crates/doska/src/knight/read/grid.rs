//! Gathers a board row by row, keeping only its walls and its start.

use super::SquareName;
use super::against_rules;
use super::symbols::{Role, Symbols};
use crate::knight::{Board, BoardError, MAX_SEARCH_SQUARES, Square};
use crate::text::letters::{EMPTY, Letters};
use crate::text::row::{Extent, is_indented};
use crate::text::size::SizeLine;
use crate::text::{Fault, MAX_ROWS, Reading, fault};

pub(super) struct Grid<'a> {
    first: Letters<'a>,
    extent: Extent,
    rows: u32,
    walls: Vec<Square>,
    start: Option<(Square, &'a str)>,
    has_free: bool,
    /// The first empty cell at the side of the board.
    margin: Option<&'a str>,
}

impl<'a> Grid<'a> {
    /// A board as wide as its first row, which is yet to be pushed.
    pub(super) fn new(first: Letters<'a>, extent: Extent) -> Self {
        Self {
            first,
            extent,
            rows: 0,
            walls: Vec::new(),
            start: None,
            has_free: false,
            margin: None,
        }
    }

    pub(super) fn cols(&self) -> usize {
        self.extent.filled
    }

    pub(super) fn rows(&self) -> usize {
        self.rows as usize
    }

    pub(super) fn push(
        &mut self,
        row: Letters<'a>,
        extent: Extent,
        mut cells: impl Iterator<Item = (&'a str, char)>,
        symbols: &Symbols,
    ) -> Reading<'a, ()> {
        row.check_spacing()?;
        self.check_width(row, extent)?;
        if self.rows() == MAX_ROWS {
            return Err(Fault::too_many_rows(MAX_ROWS).at(row.text));
        }
        let (rows, cols) = (self.rows + 1, self.cols() as u32);
        let is_huge = u64::from(rows) * u64::from(cols) > MAX_SEARCH_SQUARES;
        let too_large = || against_rules(BoardError::TooLargeForWalls { rows, cols }).at(row.text);
        if is_huge && !self.walls.is_empty() {
            return Err(too_large());
        }
        let mut square = Square::new(self.rows, 0);
        cells.try_for_each(|(place, c)| {
            match (symbols.role(c), self.start) {
                (Some(Role::Free), _) => self.has_free = true,
                (Some(Role::Wall), _) if is_huge => return Err(too_large()),
                (Some(Role::Wall), _) => self.walls.push(square),
                (Some(Role::Start), None) => self.start = Some((square, place)),
                (Some(Role::Start), Some((first, _))) => {
                    return Err(fault!(Rule, second_start, first).at(place));
                }
                (None, _) => {
                    self.margin.get_or_insert(place);
                    return Ok(());
                }
            }
            square.col += 1;
            Ok(())
        })?;
        self.rows = rows;
        Ok(())
    }

    /// Turns a board of one row into a board of one column.
    pub(super) fn stand_upright(&mut self) {
        (self.rows, self.extent) = (self.cols() as u32, Extent::full(1));
        for square in self.walls.iter_mut().chain(self.start.as_mut().map(|(square, _)| square)) {
            *square = Square::new(square.col, 0);
        }
    }

    fn check_width(&self, row: Letters<'a>, extent: Extent) -> Reading<'a, ()> {
        let is_shifted = extent.start != self.extent.start && !is_indented(row.text);
        if !extent.has_gaps() && !is_shifted && extent.filled == self.cols() {
            return Ok(());
        }
        // An empty cell is to blame if the other row has a value in its column.
        let empty_within = |row: Letters<'a>, other: Extent| {
            let mut cells = row.cells().take(other.end).skip(other.start);
            cells.find(|&(_, c)| c == EMPTY).filter(|_| extent.cells == self.extent.cells)
        };
        let empty = empty_within(row, extent)
            .or_else(|| empty_within(row, self.extent))
            .or_else(|| empty_within(self.first, extent));
        Err(match empty {
            Some((place, _)) => free_or_wall().at(place),
            None => Fault::ragged(extent.filled, self.cols()).at(row.place()),
        })
    }

    pub(super) fn finish(
        self,
        size: Option<SizeLine<'a>>,
        option: Option<SquareName>,
    ) -> Reading<'a, Board> {
        // A sheet that marks only the walls and the knight has lost its outer free squares.
        if let Some(place) = self.margin.filter(|_| !self.has_free) {
            return Err(free_or_wall().at(place));
        }
        let place = self.first.place();
        if let Some(size) = size {
            size.check_rows(self.rows())?;
            size.check_cols(self.cols(), place)?;
        }
        let (rows, cols) = (self.rows, self.cols() as u32);
        let option = option.map(|name| name.within(rows, cols)).transpose();
        let start = match (self.start, option.map_err(|fault| fault.at(place))?) {
            (Some((marked, place)), Some(option)) if marked != option => {
                return Err(
                    fault!(Conflict, start_differs, marked, option; start_differs_hint).at(place)
                );
            }
            (Some((start, _)), _) | (None, Some(start)) => start,
            (None, None) => return Err(fault!(Missing, no_start; no_start_hint).at(place)),
        };
        Board::with_walls(rows, cols, start, self.walls)
            .map_err(|error| against_rules(error).at(place))
    }
}

/// An empty cell that no option gives a role.
pub(super) fn free_or_wall() -> Fault {
    fault!(Ambiguous, free_or_wall; free_or_wall_hint)
}

//! The rows of one matrix, read into a single buffer that the board then takes over.

use super::scan::{self, Gaps};
use crate::snakes::MAX_SIDE;
use crate::text::row::{self, Extent};
use crate::text::{Reading, fault, numbers};

pub(super) const NO_JUMP: i32 = -1;

/// The longest row, with room for labels and a spreadsheet's margins.
const MAX_CELLS: usize = MAX_SIDE + 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Row<'a> {
    pub(super) text: &'a str,
    in_list: bool,
    pub(super) extent: Extent,
    /// Where its cells start in the buffer.
    pub(super) first: usize,
}

impl<'a> Row<'a> {
    /// Each cell as it is written.
    pub(super) fn written(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let delimiter = match self.in_list {
            true => self.text.contains(',').then_some(','),
            false => row::delimiter(self.text),
        };
        numbers::cells(self.text, delimiter)
    }

    /// The row without the space around it, to point at.
    pub(super) fn place(&self) -> &'a str {
        row::place(self.text)
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub(super) struct Rows<'a> {
    pub(super) rows: Vec<Row<'a>>,
    /// An empty cell is [`NO_JUMP`], and a number too wide for a cell is 0, which is no square.
    pub(super) cells: Vec<i32>,
}

impl<'a> Rows<'a> {
    /// Adds a row, or fails at its first cell that is not a number and adds nothing.
    pub(super) fn push(&mut self, text: &'a str, in_list: bool) -> Reading<'a, Extent> {
        let row = self.start_row(text, in_list);
        let extent = match self.scan(&row) {
            Some(extent) => extent,
            None => self.parse(&row).inspect_err(|_| self.cells.truncate(row.first))?,
        };
        self.rows.push(Row { extent, ..row });
        Ok(extent)
    }

    pub(super) fn start_row(&self, text: &'a str, in_list: bool) -> Row<'a> {
        let text = if in_list { numbers::without_last_comma(text) } else { text };
        Row { text, in_list, extent: Extent::default(), first: self.cells.len() }
    }

    /// The fast way to [`Self::parse`], for the rows that it can take.
    pub(super) fn scan(&mut self, row: &Row<'a>) -> Option<Extent> {
        let delimiter = if row.in_list { None } else { row::delimiter(row.text) }.unwrap_or(',');
        let gaps = Gaps { delimiter: delimiter as u8, any_space: row.in_list };
        let before_last = row.text.strip_suffix(delimiter).filter(|_| !row.in_list);
        let text = before_last.unwrap_or(row.text);
        let mut extent = Extent::full(scan::plain_row(text, gaps, MAX_CELLS - 1, &mut self.cells)?);
        if before_last.is_some() {
            extent.push(false);
            self.cells.push(NO_JUMP);
        }
        Some(extent)
    }

    pub(super) fn parse(&mut self, row: &Row<'a>) -> Reading<'a, Extent> {
        let mut extent = Extent::default();
        for cell in row.written() {
            if extent.cells == MAX_CELLS {
                return Err(fault!(Limit, too_many_cells, limit = MAX_SIDE).at(cell));
            }
            self.cells.push(match cell {
                "" if !row.in_list => NO_JUMP,
                _ => i32::try_from(numbers::parse(cell)?).unwrap_or(0),
            });
            extent.push(!cell.is_empty());
        }
        Ok(extent)
    }

    pub(super) fn pop(&mut self) {
        if let Some(row) = self.rows.pop() {
            self.cells.truncate(row.first);
        }
    }

    /// Makes room for a square of rows like the first, as far as `bytes` of text could fill it.
    pub(super) fn reserve(&mut self, bytes: usize) {
        if let [first] = self.rows[..] {
            let cells = first.extent.cells;
            let slack = scan::STRIDE.min(first.text.len()) + 64;
            self.cells.reserve_exact((cells * cells).min(bytes / 2) + slack);
        }
    }

    /// The cells of `row` from its first value to its last.
    pub(super) fn values(&self, row: &Row) -> &[i32] {
        &self.cells[row.first + row.extent.start..row.first + row.extent.end]
    }
}

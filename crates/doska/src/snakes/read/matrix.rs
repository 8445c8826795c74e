//! Reads the matrices of a file, as lists or as lines.

use super::ReadOptions;
use super::fault::Fault;
use super::fit::{Fit, every_cell, fit};
use super::rows::Rows;
use crate::snakes::{Board, BoardError, MAX_SIDE, Place};
use crate::text::chars::offset;
use crate::text::size::SizeLine;
use crate::text::{
    self, Cause, Cells, ErrorKind, List, Piece, Pieces, Reading, Refusal, numbers, row,
};

/// The most rows of one board, with room for a blank row of a spreadsheet after each.
const MAX_LINES: usize = 2 * MAX_SIDE + 8;

/// Reads from 1 to `most` boards.
pub(super) fn read<'a>(
    text: &'a str,
    options: &ReadOptions,
    most: usize,
) -> Reading<'a, Vec<Board>> {
    let mut reader =
        Reader { text, options, most, boards: Vec::new(), draft: Draft::default(), bare: None };
    let mut pieces = Pieces::new(text, Cells::Numbers, MAX_SIDE);
    while let Some(piece) = pieces.next()? {
        let has_begun =
            !reader.boards.is_empty() || reader.draft.filled > 0 || reader.draft.is_bare_square();
        if has_begun && pieces.skip_remark(&piece)? {
            reader.finish()?;
            continue;
        }
        match piece {
            Piece::Line(line) => reader.line(line)?,
            Piece::List(list) => reader.list(&list)?,
            Piece::Before(_) | Piece::After(_) => {}
        }
    }
    reader.finish()?;
    if let Some(bare) = reader.bare.take().filter(|_| reader.boards.is_empty()) {
        reader.build(bare)?;
    }
    if reader.boards.is_empty() {
        return Err(text::Fault::NoBoard.at(&text[..0]));
    }
    Ok(reader.boards)
}

struct Reader<'a, 'o> {
    text: &'a str,
    options: &'o ReadOptions,
    most: usize,
    boards: Vec<Board>,
    draft: Draft<'a>,
    /// Rows of empty cells alone, which are a board only if the file has no other.
    bare: Option<Draft<'a>>,
}

/// A board whose last row may be yet to come.
#[derive(Default)]
struct Draft<'a> {
    size: Option<SizeLine<'a>>,
    rows: Rows<'a>,
    /// The rows with values.
    filled: usize,
    /// Whether a blank line came among them, so that one more does not end the board.
    is_spaced: bool,
    /// The bad cell of a line beside the rows. It is to blame if a row is missing.
    suspect: Option<Refusal<'a>>,
}

impl Draft<'_> {
    /// Whether the rows are a square with no cell empty but, perhaps, one after the last.
    fn is_complete(&self, spare_cells: usize) -> bool {
        let side = self.filled;
        let mut rows =
            self.rows.rows.iter().rev().map(|row| row.extent).filter(|row| row.filled > 0);
        let is_stated = self.size.is_some_and(|size| size.rows == side as u64);
        (side > 1 || is_stated)
            && rows
                .all(|row| row.filled == side && row.end == side && row.cells <= side + spare_cells)
    }

    fn is_bare_square(&self) -> bool {
        self.filled == 0
            && self.rows.rows.last().is_some_and(|row| row.extent.cells <= self.rows.rows.len())
    }
}

impl<'a> Reader<'a, '_> {
    fn line(&mut self, line: &'a str) -> Reading<'a, ()> {
        let line = row::unframed(row::without_tail(line, true));
        let extent = match self.draft.rows.push(line, false) {
            Ok(extent) => extent,
            Err(refusal) => return self.words(line, refusal),
        };
        let is_blank = extent.filled == 0;
        let ends_board = !self.draft.is_spaced
            && is_blank
            && self.draft.is_complete(usize::from(extent.cells == 0));
        if extent.cells == 0 || ends_board {
            self.draft.rows.pop();
            self.draft.is_spaced |= self.draft.filled > 0;
            return if ends_board { self.finish() } else { Ok(()) };
        }
        // No board starts with a row of one or two squares' numbers: its last square holds -1.
        let is_padded = extent.filled < extent.cells
            && (extent.cells > 3
                || line.trim_end().ends_with([',', ';'])
                || line.starts_with(['\t', ',', ';'])
                || line.ends_with("\t\t"));
        if extent.filled <= 2
            && !is_padded
            && let Some(size) = SizeLine::read(line)?.filter(|size| size.rows > 0)
        {
            let row = self.draft.rows.rows.pop();
            if self.draft.filled == 0 || self.draft.is_complete(1) {
                self.draft.rows.rows.extend(row);
                self.draft.rows.pop();
                return self.size(size);
            }
            self.draft.rows.rows.extend(row);
        }
        self.draft.filled += usize::from(!is_blank);
        if self.draft.filled > MAX_SIDE + 1 || self.draft.rows.rows.len() > MAX_LINES {
            return Err(text::Fault::TooManyRows { limit: MAX_SIDE }.at(line));
        }
        self.draft.rows.reserve(self.text.len() - offset(self.text, line));
        Ok(())
    }

    fn size(&mut self, size: SizeLine<'a>) -> Reading<'a, ()> {
        self.finish()?;
        self.draft.size = Some(size);
        Ok(())
    }

    /// Takes a line that is not all numbers: a title, or a row with a bad cell.
    fn words(&mut self, line: &'a str, bad_cell: Refusal<'a>) -> Reading<'a, ()> {
        if bad_cell.kind() == ErrorKind::Limit {
            return Err(bad_cell);
        }
        if let Some(size) = SizeLine::read(line)? {
            return self.size(size);
        }
        if row::is_rule(line) {
            return Ok(());
        }
        let cells =
            || numbers::cells(line, row::delimiter(line)).filter(|cell| !cell.is_empty()).take(64);
        let numbers = || cells().filter_map(|cell| numbers::parse(cell).ok());
        let has_no_jump = numbers().any(|number| number == -1);
        if has_no_jump && 2 * numbers().count() > cells().count() {
            return Err(bad_cell);
        }
        let width = self.draft.rows.rows.last().map(|row| row.extent.cells);
        let is_suspect = has_no_jump
            || cells().any(numbers::starts_as_number) && !text::chars::has_word(line)
            || (self.draft.filled > 0
                && width == Some(numbers::cells(line, row::delimiter(line)).count()));
        let suspect = is_suspect.then_some(bad_cell);
        if self.draft.filled > 0 || self.draft.is_bare_square() {
            self.draft.suspect = suspect.clone().or(self.draft.suspect.take());
            self.finish()?;
        }
        self.draft = Draft { size: self.draft.size, suspect, ..Draft::default() };
        Ok(())
    }

    fn list(&mut self, list: &List<'a>) -> Reading<'a, ()> {
        if self.draft.filled > 0 {
            self.finish()?;
        }
        let mut draft = Draft { size: std::mem::take(&mut self.draft).size, ..Draft::default() };
        let side = list.rows.len();
        for &text in &list.rows {
            if draft.rows.push(text, true)?.cells == 0 {
                return Err(text::Fault::Ragged { cells: 0, expected: side }.at(text));
            }
            draft.rows.reserve(self.text.len() - offset(self.text, text));
        }
        let fit = every_cell(&draft.rows.rows, draft.size)?;
        self.add(draft.rows.cells, &fit, list.open)
    }

    /// Ends the board that is being read, if there is one.
    fn finish(&mut self) -> Reading<'a, ()> {
        let draft = std::mem::take(&mut self.draft);
        let lone_number = match (draft.size, &draft.rows.rows[..]) {
            (Some(size), []) => Some(size.place),
            (None, [row]) if row.extent.cells == 1 => Some(row.place()),
            _ => None,
        };
        if let Some(place) = lone_number.filter(|_| !self.boards.is_empty()) {
            return Err(Fault::StrayNumber.at(place));
        }
        if draft.filled > 0 || draft.size.is_some() {
            return self.build(draft);
        }
        if !draft.rows.rows.is_empty() {
            self.bare = Some(draft);
        } else if let Some(suspect) =
            draft.suspect.filter(|_| self.boards.is_empty() && self.bare.is_none())
        {
            return Err(suspect);
        }
        Ok(())
    }

    fn build(&mut self, draft: Draft<'a>) -> Reading<'a, ()> {
        let width = draft.rows.rows.first().map_or(usize::MAX, |row| row.extent.cells);
        let fit = fit(&draft.rows, draft.size).map_err(|refusal| {
            draft.suspect.filter(|_| draft.rows.rows.len() < width).unwrap_or(refusal)
        })?;
        let place = fit.first().map_or(&self.text[..0], |(row, _)| row.place());
        self.add(draft.rows.cells, &fit, place)
    }

    fn add(&mut self, mut cells: Vec<i32>, fit: &Fit<'a>, place: &'a str) -> Reading<'a, ()> {
        if self.boards.len() == self.most {
            let fault =
                if self.most == 1 { text::Fault::SecondBoard } else { text::Fault::TooManyPuzzles };
            return Err(fault.at(place));
        }
        let side = fit.len();
        for (index, (row, margin)) in fit.iter().enumerate() {
            let from = row.first + margin;
            if from != index * side {
                cells.copy_within(from..from + side, index * side);
            }
        }
        cells.truncate(side * side);
        cells.shrink_to_fit();
        let matrix = cells.len() as u64;
        if let Some(option) = self.options.squares.filter(|&option| option != matrix) {
            return Err(Fault::SquaresDiffer { option, matrix }.at(place));
        }
        let board = Board::from_cells(side, cells, self.options.start.unwrap_or(1));
        self.boards.push(board.map_err(|error| blame(error, fit, place))?);
        Ok(())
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
    Fault::Board(error).at(cell.unwrap_or(board))
}

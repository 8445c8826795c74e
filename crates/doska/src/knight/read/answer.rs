//! Reads a tour that is a grid of move numbers or a path.

use super::margins::{self, EMPTY};
use super::{SquareName, path};
use crate::knight::{Answer, Board, Square};
use crate::text::chars::{fold, has_word};
use crate::text::size::{SizeLine, Written};
use crate::text::{
    Cells, ErrorKind, Excerpt, Fault, MAX_ROWS, Piece, Pieces, Reading, Refusal, fault, letters,
    numbers, row,
};

pub(super) fn read<'a>(text: &'a str, board: &Board) -> Reading<'a, Answer> {
    let mut reader = Reader { board, form: None, row: Vec::new(), words: None };
    let mut pieces = Pieces::new(text, Cells::Numbers, MAX_ROWS);
    while let Some(piece) = pieces.next()? {
        match piece {
            Piece::Line(line) => {
                reader.line(line)?;
                if let (Some(Answer::Path(path)), None) = (&mut reader.form, &reader.words) {
                    pieces.skip(path::read_plain_lines(pieces.rest(), path));
                }
            }
            Piece::List(list) if reader.form.is_some() => {
                return Err(fault!(Ambiguous, second_answer).at(list.open));
            }
            Piece::List(list) => {
                for &row in &list.rows {
                    reader.read_row(numbers::list_cells(row))?;
                    reader.keep_row(row)?;
                }
            }
            Piece::Before(_) | Piece::After(_) => {}
        }
    }
    match reader.form.take() {
        // One pair for a board two squares wide reads the same either way, but for `0,0`.
        Some(Answer::Grid(rows)) if board.cols() == 2 && is_path(&rows, board) => {
            let square = |row: &Vec<i64>| Square::new(row[0] as u32, row[1] as u32);
            Ok(Answer::Path(rows.iter().map(square).collect()))
        }
        Some(Answer::Grid(rows)) => Ok(Answer::Grid(margins::without_labels(rows, board))),
        Some(answer) => Ok(answer),
        None => Err(reader.words.unwrap_or_else(|| fault!(Missing, no_answer).at(&text[..0]))),
    }
}

/// On a board two squares wide, a tour has fewer squares than the board has rows.
fn is_path(rows: &[Vec<i64>], board: &Board) -> bool {
    let is_square =
        |row: &Vec<i64>| row.len() == 2 && row.iter().all(|&value| u32::try_from(value).is_ok());
    let is_start = rows[0] == [board.start().row, board.start().col].map(i64::from);
    rows.iter().all(is_square)
        && (rows.len() != board.rows() as usize || (rows.len() == 1 && is_start))
}

struct Reader<'a, 'b> {
    board: &'b Board,
    /// The answer so far. Its first row decides between a grid and a path.
    form: Option<Answer>,
    row: Vec<i64>,
    /// Why the last line of words is not a row. A row after it makes that an error.
    words: Option<Refusal<'a>>,
}

impl<'a> Reader<'a, '_> {
    fn line(&mut self, whole: &'a str) -> Reading<'a, ()> {
        if self.form.is_none() && self.is_size_line(whole)? {
            return Ok(());
        }
        let is_grid = matches!(self.form, Some(Answer::Grid(_)));
        if is_grid && self.read_plain_row(whole) {
            return self.keep_row(whole);
        }
        if !is_grid && let Some(words) = path::spaced_pairs(whole) {
            return self.keep_squares(words);
        }
        // In a path an arrow joins two squares.
        let line = row::unframed(if is_grid { row::without_tail(whole, false) } else { whole });
        let bad_cell = match self.read_row(numbers::cells(line, row::delimiter(line))) {
            Ok(()) if self.row.is_empty() => return Ok(()),
            Ok(()) => return self.keep_row(line),
            Err(bad_cell) => bad_cell,
        };
        if bad_cell.kind() == ErrorKind::Limit {
            return Err(bad_cell);
        }
        if row::is_rule(line) || letters::is_column_header(line) {
            return Ok(());
        }
        if !is_grid && let Some(words) = path::squares(whole) {
            return self.keep_squares(words);
        }
        let start = line.trim_start();
        if start.starts_with("No tour") {
            return Err(fault!(Missing, reason_in_words; reason_in_words_hint).at(start));
        }
        if self.is_like_a_row(line) {
            return Err(bad_cell);
        }
        if self.form.is_some() || !has_word(line) {
            self.words.get_or_insert(bad_cell);
        }
        Ok(())
    }

    /// Whether a line with a bad cell is too much like a row to be a title.
    fn is_like_a_row(&self, line: &str) -> bool {
        let cells = || numbers::cells(line, row::delimiter(line));
        let numbers = cells().filter(|cell| numbers::starts_as_number(cell)).count();
        let is_pair = cells().count() == 2 && row::delimiter(line).is_some() && numbers == 1;
        let is_mostly_numbers = 2 * numbers > cells().count();
        is_pair
            || is_mostly_numbers
                && (self.form.is_some() || numbers + 1 >= self.board.cols() as usize)
    }

    /// A first line that gives the board's size or its number of squares is no part of the tour.
    fn is_size_line(&self, line: &'a str) -> Reading<'a, bool> {
        let (rows, cols) = (u64::from(self.board.rows()), u64::from(self.board.cols()));
        let is_count = cols > 1 && line.trim().parse() == Ok(self.board.free_squares());
        let is_size = |size: SizeLine| (size.rows, size.cols) == (rows, cols) && cols > 2;
        Ok(is_count || SizeLine::read(line)?.is_some_and(is_size))
    }

    /// The fast way to [`Self::read_row`], for a line of digits and spaces. Whether it is one.
    fn read_plain_row(&mut self, line: &str) -> bool {
        self.row.clear();
        let mut rest = line.as_bytes();
        loop {
            rest = &rest[rest.iter().take_while(|&&byte| byte == b' ').count()..];
            match numbers::short(rest) {
                Some((value, after @ ([] | [b' ', ..]))) => {
                    self.row.push(value.into());
                    rest = after;
                }
                _ => return rest.is_empty() && !self.row.is_empty(),
            }
        }
    }

    /// Reads numbers and marks for walls.
    fn read_row(&mut self, cells: impl Iterator<Item = &'a str>) -> Reading<'a, ()> {
        self.row.clear();
        let mut has_empty = false;
        for cell in cells {
            let mut chars = cell.chars().map(fold);
            self.row.push(match (chars.next(), chars.next()) {
                (None, _) => EMPTY,
                (Some('X' | '#' | '*' | '.' | '-'), None) => 0,
                _ => numbers::parse(cell)?,
            });
            has_empty |= cell.is_empty();
        }
        if has_empty {
            margins::trim(&mut self.row, self.form.as_ref(), self.board);
        }
        Ok(())
    }

    fn keep_row(&mut self, place: &'a str) -> Reading<'a, ()> {
        self.check_no_words()?;
        let is_path = self.row.len() == 2 && self.board.cols() != 2;
        let empty = || if is_path { Answer::Path(Vec::new()) } else { Answer::Grid(Vec::new()) };
        match (self.form.get_or_insert_with(empty), &self.row[..]) {
            (Answer::Grid(rows), _) if rows.len() == MAX_ROWS => {
                Err(Fault::too_many_rows(MAX_ROWS).at(place))
            }
            (Answer::Grid(rows), row) => {
                rows.push(row.to_vec());
                Ok(())
            }
            (_, &[row, col]) => self.keep_square(Written::Numbers { row, col }, place),
            _ => Err(Fault::not_a_square(place).at(place)),
        }
    }

    fn keep_squares(&mut self, words: Vec<&'a str>) -> Reading<'a, ()> {
        self.check_no_words()?;
        words
            .into_iter()
            .filter_map(|word| Some((Written::read(word)?, word)))
            .try_for_each(|(written, word)| self.keep_square(written, word))
    }

    fn keep_square(&mut self, written: Written, place: &'a str) -> Reading<'a, ()> {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        let off_board =
            || fault!(Rule, square_off_board, found = Excerpt::new(place), rows, cols).at(place);
        let square = SquareName(written).square(rows).ok_or_else(off_board)?;
        if let Answer::Path(path) = self.form.get_or_insert(Answer::Path(Vec::new())) {
            path.push(square);
        }
        Ok(())
    }

    fn check_no_words(&mut self) -> Reading<'a, ()> {
        self.words.take().filter(|_| self.form.is_some()).map_or(Ok(()), Err)
    }
}

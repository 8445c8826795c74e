//! Finds where each matrix of a file begins and ends.

use super::ReadOptions;
use super::draft::Draft;
use super::fit::{Fit, every_cell};
use crate::snakes::{Board, MAX_SIDE};
use crate::text::chars::{has_word, is_bracket, is_delimiter, is_padding, offset};
use crate::text::size::SizeLine;
use crate::text::{
    Cells, ErrorKind, Fault, List, Piece, Pieces, Reading, Refusal, fault, numbers, row,
};

/// How many of a line's words tell a title from a mistyped row.
const TELLING_WORDS: usize = 64;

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
        let has_begun = !reader.boards.is_empty() || reader.draft.has_begun();
        if has_begun && pieces.skip_remark(&piece)? {
            reader.finish()?;
            continue;
        }
        match piece {
            Piece::Line(line) => reader.line(line)?,
            Piece::List(list) => reader.list(&list)?,
            Piece::Before(text) | Piece::After(text)
                if is_like_a_row(row::without_tail(text, true)) =>
            {
                return Err(fault!(Shape, row_outside_list).at(text.trim_start_matches([',', ' '])));
            }
            Piece::Before(_) | Piece::After(_) => {}
        }
    }
    reader.finish()?;
    if reader.boards.is_empty() {
        let bare = reader.bare.take().ok_or_else(|| Fault::no_board().at(&text[..0]))?;
        reader.add_lines(bare)?;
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

impl<'a> Reader<'a, '_> {
    fn line(&mut self, line: &'a str) -> Reading<'a, ()> {
        let line = row::bare(line, true);
        if let Some(size) = SizeLine::read(line)?.filter(|size| self.is_size(size, line)) {
            self.finish()?;
            self.draft.size = Some(size);
            return Ok(());
        }
        let extent = match self.draft.rows.push(line, false) {
            Ok(extent) => extent,
            Err(bad_cell) => return self.words(line, bad_cell),
        };
        if extent.filled == 0 {
            // Under rows that end in an empty cell, a row of empty cells may be the board's.
            let is_blank = extent.cells == 0;
            if !self.draft.is_spaced && self.draft.is_complete(usize::from(is_blank)) {
                self.draft.rows.pop();
                return self.finish();
            }
            self.draft.is_spaced |= self.draft.has_values();
            if is_blank {
                self.draft.rows.pop();
                return Ok(());
            }
        }
        self.draft.rows.reserve(self.text.len() - offset(self.text, line));
        self.draft.count(extent, line)
    }

    /// No board starts with one or two squares' numbers alone, since its top row holds a -1.
    /// With empty cells beside them it may, which is settled when all its rows are known.
    fn is_size(&self, size: &SizeLine, line: &str) -> bool {
        let cells = || numbers::cells(line, row::delimiter(line));
        let may_be_row = cells().any(str::is_empty)
            && cells().all(|cell| cell.is_empty() || numbers::parse(cell).is_ok());
        size.rows > 0 && !may_be_row && (!self.draft.has_values() || self.draft.is_complete(1))
    }

    /// Takes a line that is not all numbers: a title, or a row with a bad cell.
    fn words(&mut self, line: &'a str, bad_cell: Refusal<'a>) -> Reading<'a, ()> {
        if bad_cell.kind() == ErrorKind::Limit || is_like_a_row(line) {
            return Err(bad_cell);
        }
        if row::is_rule(line) {
            return Ok(());
        }
        let cells = || numbers::cells(line, row::delimiter(line));
        let row_above = self.draft.rows.rows.last().filter(|_| self.draft.has_values());
        let is_suspect = words(line).any(is_no_jump)
            || (words(line).any(numbers::starts_as_number) && !has_word(line))
            || cells().next() == Some("")
            || row_above.is_some_and(|row| row.extent.cells == cells().count());
        let suspect = is_suspect.then_some(bad_cell);
        let is_delimited = line.contains([',', ';']);
        if self.draft.has_begun() {
            self.draft.suspect = suspect.clone().or(self.draft.suspect.take());
            self.draft.may_lack_a_row |= is_delimited;
            self.finish()?;
        }
        self.draft = Draft::new(self.draft.size, suspect);
        self.draft.may_lack_a_row = is_delimited;
        Ok(())
    }

    fn list(&mut self, list: &List<'a>) -> Reading<'a, ()> {
        if self.draft.has_values() {
            self.finish()?;
        }
        let mut draft = Draft::new(std::mem::take(&mut self.draft).size, None);
        for &text in &list.rows {
            if draft.rows.push(text, true)?.cells == 0 {
                return Err(Fault::ragged(0, list.rows.len()).at(text));
            }
            draft.rows.reserve(self.text.len() - offset(self.text, text));
        }
        let fit = every_cell(&draft.rows.rows, draft.size)?;
        self.add(draft, &fit, list.open)
    }

    /// Ends the board that is being read, if there is one.
    fn finish(&mut self) -> Reading<'a, ()> {
        let draft = std::mem::take(&mut self.draft);
        if let Some(place) = draft.lone_number().filter(|_| !self.boards.is_empty()) {
            return Err(fault!(Ambiguous, stray_number; stray_number_hint).at(place));
        }
        if draft.has_values() || draft.size.is_some() {
            return self.add_lines(draft);
        }
        if !draft.rows.rows.is_empty() {
            self.bare = Some(draft);
        } else if self.boards.is_empty() && self.bare.is_none() {
            return draft.suspect.map_or(Ok(()), Err);
        }
        Ok(())
    }

    fn add_lines(&mut self, draft: Draft<'a>) -> Reading<'a, ()> {
        let fit = draft.fit()?;
        let place = fit.first().map_or(&self.text[..0], |(row, _)| row.place());
        self.add(draft, &fit, place)
    }

    fn add(&mut self, draft: Draft<'a>, fit: &Fit<'a>, place: &'a str) -> Reading<'a, ()> {
        match self.most {
            most if self.boards.len() < most => {
                self.boards.push(draft.into_board(fit, self.options, place)?)
            }
            1 => return Err(Fault::second_board().at(place)),
            _ => return Err(Fault::too_many_puzzles().at(place)),
        }
        Ok(())
    }
}

/// Whether `text` is mostly numbers, with a -1 among them. Such a line is never skipped.
fn is_like_a_row(text: &str) -> bool {
    let numbers = words(text).filter(|word| numbers::parse(word).is_ok()).count();
    numbers > 1 && 2 * numbers > words(text).count() && words(text).any(is_no_jump)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c| is_padding(c) || is_delimiter(c) || is_bracket(c) || c == '=')
        .filter(|word| !word.is_empty())
        .take(TELLING_WORDS)
}

fn is_no_jump(word: &str) -> bool {
    matches!(numbers::parse(word), Ok(-1))
}

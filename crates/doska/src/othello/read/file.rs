//! Goes through a file, and pairs each board with its queries.

use super::board::{self, Row};
use super::fields::Fields;
use crate::othello::Board;
use crate::text::letters::{self, Letters};
use crate::text::size::SizeLine;
use crate::text::{Cells, Fault, List, Piece, Pieces, Reading, Refusal, fault, row};

/// Far more rows than a board has, so that an error can count them.
const MAX_ROWS: usize = 1000;

/// Calls `take` for each query, and once with no fields for a board that has none.
pub(super) fn read<'a>(
    text: &'a str,
    take: impl FnMut(Board, &Fields<'a>) -> Reading<'a, ()>,
) -> Reading<'a, ()> {
    let mut reader = Reader {
        take,
        current: None,
        ahead: None,
        fields_lead: false,
        rows: Vec::new(),
        suspect: None,
        size: None,
    };
    let mut pieces = Pieces::new(text, Cells::Letters, MAX_ROWS);
    while let Some(piece) = pieces.next()? {
        let has_begun = reader.current.is_some() || reader.filled_rows() > 0;
        if has_begun && pieces.skip_remark(&piece)? {
            reader.end_rows()?;
            continue;
        }
        match piece {
            Piece::Line(line) => reader.line(line)?,
            Piece::List(list) => reader.list(&list)?,
            Piece::Before(text) => reader.lead(text)?,
            // In a list of JSON objects, the next one may start before the next board.
            Piece::After(text) => match text.split_once('}').filter(|(_, next)| next.contains('{'))
            {
                Some((own, next)) => reader.fields(own).and_then(|()| reader.lead(next))?,
                None => reader.fields(text)?,
            },
        }
    }
    reader.end_rows()?;
    let Some((board, query)) = reader.current else {
        return Err(reader.suspect.unwrap_or_else(|| Fault::no_board().at(&text[..0])));
    };
    [Some(query), reader.ahead].iter().flatten().try_for_each(|query| (reader.take)(board, query))
}

struct Reader<'a, Take> {
    take: Take,
    /// The last board, and the query about it that is being read.
    current: Option<(Board, Fields<'a>)>,
    /// Fields for a board that is yet to come.
    ahead: Option<Fields<'a>>,
    /// Whether the file puts fields before their boards.
    fields_lead: bool,
    rows: Vec<Row<'a>>,
    /// The bad cell of a line beside the rows. It is to blame if a row is missing.
    suspect: Option<Refusal<'a>>,
    size: Option<SizeLine<'a>>,
}

impl<'a, Take: FnMut(Board, &Fields<'a>) -> Reading<'a, ()>> Reader<'a, Take> {
    fn line(&mut self, whole: &'a str) -> Reading<'a, ()> {
        let line = row::bare(whole, true);
        let is_rule = row::is_rule(line);
        if let Some(read) = board::from_one_line(line).filter(|read| !is_rule || read.is_ok()) {
            let (board, rest) = read?;
            // A rule of 64 dashes has no side to move.
            if !is_rule || self.current.is_none() && self.rows.is_empty() {
                self.end_rows()?;
                self.begin(board, line)?;
                return self.fields(rest.split(';').next().unwrap_or(rest));
            }
        }
        match Row::read(line) {
            Ok(row) if is_rule && self.is_underline(&row) => Ok(()),
            Ok(row) if row.extent.cells == 0 && !row.has_label() => {
                if self.filled_rows() >= 8 {
                    self.end_rows()
                } else {
                    Ok(())
                }
            }
            Ok(row) if self.is_row(&row) => self.row(row),
            _ if is_rule || letters::is_column_header(line) && line.len() > 7 => Ok(()),
            Ok(_) => self.words(whole),
            Err(odd_cell) => {
                let likeness = Letters::new(line).likeness(board::is_cell);
                if likeness.symbols > 4 && 2 * likeness.symbols > likeness.cells {
                    return Err(board::unknown(odd_cell));
                }
                let is_suspect =
                    likeness.cells == 8 && (likeness.symbols > 0 || self.filled_rows() > 0);
                self.suspect = is_suspect.then(|| board::unknown(odd_cell)).or(self.suspect.take());
                self.words(whole)
            }
        }
    }

    /// Whether a line of dashes is too long or too short to be an empty row, even a mistyped one.
    fn is_underline(&self, row: &Row) -> bool {
        row.extent.filled > 9 || row.extent.cells < 7 && self.rows.is_empty()
    }

    /// `B` alone is a colour, and so is `B,,,,,,,` under a whole board.
    fn is_row(&self, row: &Row) -> bool {
        let is_sparse = row.extent.cells > row.extent.filled && row.extent.cells > 4;
        let rows_above = self.rows.iter().filter(|row| row.extent.filled > 0).count();
        row.extent.filled > 2
            || is_sparse && (row.extent.filled == 0 && !row.has_label() || rows_above < 8)
    }

    fn row(&mut self, row: Row<'a>) -> Reading<'a, ()> {
        if row.extent.filled == 0 && self.rows.iter().filter(|row| row.is_full()).count() >= 8 {
            return self.end_rows();
        }
        if self.rows.len() == MAX_ROWS {
            return Err(Fault::too_many_rows(8).at(self.rows[8].letters.place()));
        }
        self.rows.push(row);
        Ok(())
    }

    fn filled_rows(&self) -> usize {
        self.rows.iter().filter(|row| row.extent.filled > 0).count()
    }

    fn words(&mut self, line: &'a str) -> Reading<'a, ()> {
        self.end_rows()?;
        if self.current.is_some() {
            return self.fields(line);
        }
        // One number may count the queries, so only two make a size.
        let is_size = |size: &SizeLine| !size.place.bytes().all(|byte| byte.is_ascii_digit());
        self.size = SizeLine::read(line)?.filter(is_size).or(self.size);
        self.lead(line)
    }

    fn list(&mut self, list: &List<'a>) -> Reading<'a, ()> {
        if list.is_one_row() {
            return self.row(Row::read(list.inside).map_err(board::unknown)?);
        }
        self.end_rows()?;
        self.begin(board::from_list(list)?, list.open)
    }

    /// Makes a board of the rows so far.
    fn end_rows(&mut self) -> Reading<'a, ()> {
        let is_blank = self.filled_rows() == 0 && (self.rows.len() < 8 || self.current.is_some());
        let rows = std::mem::take(&mut self.rows);
        let Some(last) = rows.last().filter(|_| !is_blank) else { return Ok(()) };
        let suspect = self.suspect.take().filter(|_| rows.len() < 8);
        let board = board::from_lines(&rows).map_err(|refusal| suspect.unwrap_or(refusal))?;
        self.begin(board, last.letters.place())
    }

    fn begin(&mut self, board: Board, place: &'a str) -> Reading<'a, ()> {
        if let Some(size) = self.size.take() {
            size.check_rows(8)?;
            size.check_cols(8, place)?;
        }
        let query = self.ahead.take().unwrap_or(Fields::empty(place));
        match self.current.replace((board, query)) {
            Some((board, query)) => (self.take)(board, &query),
            None => Ok(()),
        }
    }

    /// Reads what can only be about the next board.
    fn lead(&mut self, text: &'a str) -> Reading<'a, ()> {
        let Some(fields) = Fields::read(text, true)? else { return Ok(()) };
        self.fields_lead = true;
        self.hold(fields)
    }

    fn hold(&mut self, fields: Fields<'a>) -> Reading<'a, ()> {
        let ahead = self.ahead.get_or_insert(Fields::empty(fields.place));
        if ahead.merge(fields) {
            Ok(())
        } else {
            Err(fault!(Ambiguous, queries_before_board).at(fields.place))
        }
    }

    fn fields(&mut self, text: &'a str) -> Reading<'a, ()> {
        let (Some(fields), Some((board, query))) = (Fields::read(text, false)?, &mut self.current)
        else {
            return Ok(());
        };
        if self.ahead.is_none() && query.merge(fields) {
            Ok(())
        } else if self.ahead.is_some() || self.fields_lead && fields.is_named {
            self.hold(fields)
        } else {
            (self.take)(*board, &std::mem::replace(query, fields))
        }
    }
}

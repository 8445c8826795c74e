//! Tells a board's rows from the lines around them.
//!
//! A knight's board may have any shape, so a mistyped first or last row that passed for a title
//! would leave another valid board. A line is skipped only if it is nothing like a row.

use super::ReadOptions;
use super::grid::{Grid, free_or_wall};
use super::layout;
use super::symbols::{Role, Symbols};
use crate::knight::Board;
use crate::text::chars::{first_char, has_word, is_padding};
use crate::text::letters::{self, EMPTY, Label, Letters};
use crate::text::row::{self, Extent};
use crate::text::size::SizeLine;
use crate::text::{Cells, Excerpt, Fault, List, MAX_ROWS, Piece, Pieces, Reading, Refusal, fault};

pub(super) fn read<'a>(text: &'a str, options: &ReadOptions) -> Reading<'a, Board> {
    let symbols = Symbols::new(options).map_err(|fault| fault.at(&text[..0]))?;
    let mut reader = Reader {
        symbols,
        grid: None,
        typed: Vec::new(),
        has_rows: false,
        size: None,
        above: None,
        below: None,
        is_closed: false,
        is_column: false,
        labels: Labels::default(),
    };
    let mut pieces = Pieces::new(text, Cells::Letters, MAX_ROWS);
    while let Some(piece) = pieces.next()? {
        if reader.has_rows && pieces.skip_remark(&piece)? {
            reader.is_closed = true;
            continue;
        }
        match piece {
            Piece::Line(line) => reader.line(line, pieces.rest())?,
            Piece::List(list) => reader.list(&list)?,
            Piece::Before(_) | Piece::After(_) => {}
        }
    }
    let (grid, may_be_short) = match reader.grid {
        Some(grid) => (Some(grid), false),
        None => layout::arrange(&reader.typed, reader.size, &reader.symbols)?,
    };
    let Some(mut grid) = grid else {
        return Err(match (reader.above, reader.size) {
            (Some(line), _) if !has_word(line.row.text) => unknown(line.odd_cell),
            (_, Some(size)) => {
                fault!(Shape, size_rows, promised = size.rows, rows = 0).at(size.place)
            }
            _ => Fault::no_board().at(&text[..0]),
        });
    };
    for line in [reader.above, reader.below].into_iter().flatten() {
        line.check(grid.cols(), &reader.symbols)?;
        if may_be_short {
            line.check_short(&reader.symbols)?;
        }
    }
    if reader.is_column && grid.rows() == 1 {
        grid.stand_upright();
    }
    reader.labels.check(grid.rows())?;
    grid.finish(reader.size, options.start)
}

struct Reader<'a> {
    symbols: Symbols,
    grid: Option<Grid<'a>>,
    /// The rows in its place if a space is a square, since only all of them show the columns.
    typed: Vec<Letters<'a>>,
    has_rows: bool,
    size: Option<SizeLine<'a>>,
    /// The nearest lines that are not rows.
    above: Option<Title<'a>>,
    below: Option<Title<'a>>,
    /// Whether a row would now begin a second board.
    is_closed: bool,
    /// Whether the first row is a list of single characters. Alone, that is a list of rows.
    is_column: bool,
    labels: Labels<'a>,
}

impl<'a> Reader<'a> {
    fn line(&mut self, line: &'a str, below: &'a str) -> Reading<'a, ()> {
        let row = self.cells(line);
        let line = row.text;
        if !self.has_rows && self.size.is_none() && !self.is_row(row, below) {
            self.size = SizeLine::read(line)?;
            if self.size.is_some() {
                self.typed.clear();
                return Ok(());
            }
        }
        let odd_cell = match self.measure(row) {
            Ok(extent) => return self.push(row, extent),
            Err(odd_cell) => odd_cell,
        };
        if row::is_rule(line) || letters::is_column_header(line) || self.is_heading(line) {
            return Ok(());
        }
        if let Some((label, cells)) = letters::split_label(line).filter(|_| !self.symbols.has('1'))
            && let Ok(extent @ Extent { filled: 3.., .. }) = self.measure(Letters::new(cells))
        {
            self.labels.push(label)?;
            return self.push(Letters::new(cells), extent);
        }
        let title = Title { row, odd_cell };
        if self.has_rows {
            self.below.get_or_insert(title);
        } else {
            self.above = Some(title);
            self.typed.clear();
        }
        Ok(())
    }

    fn cells(&self, line: &'a str) -> Letters<'a> {
        let line = row::unframed(row::without_tail(line, false));
        Letters::new(line).keeping_spaces(self.symbols.has_empty())
    }

    /// With digits for cells, `10 10` is a size, unless the next row is as wide or there is none.
    fn is_row(&self, row: Letters<'a>, below: &'a str) -> bool {
        let width = |row| self.measure(row).ok().map(|extent| extent.filled);
        let Some(own) = width(row).filter(|_| is_marked(row)) else { return false };
        let lines = || below.split(['\n', '\r']).map(|line| self.cells(line));
        if self.symbols.role(EMPTY) == Some(Role::Wall) {
            // Rows may then differ in width, so a size has to count them.
            let rows = lines().filter(|&line| is_marked(line) && width(line).is_some()).count();
            let size =
                SizeLine::read(row.text).ok().flatten().filter(|_| !row.place().starts_with('0'));
            if size.is_none_or(|size| size.rows != rows as u64 || size.cols == 0) {
                return true;
            }
        }
        lines().map(width).find(|&next| next != Some(0)).is_none_or(|next| next == Some(own))
    }

    /// Whether `line` is a Markdown heading, whose marks are no walls.
    fn is_heading(&self, line: &str) -> bool {
        let words =
            line.strip_prefix('#').and_then(|rest| rest.trim_start_matches('#').strip_prefix(' '));
        words.is_some_and(|words| {
            let likeness = Letters::new(words).likeness(|c| self.symbols.has(c));
            !self.has_rows && has_word(words) && 2 * likeness.symbols < likeness.cells
        })
    }

    fn list(&mut self, list: &List<'a>) -> Reading<'a, ()> {
        if list.is_one_row() {
            let row = Letters::in_list(list.inside);
            self.is_column = !self.has_rows;
            return self.push(row, self.measure(row).map_err(unknown)?);
        }
        if self.has_rows {
            return Err(Fault::second_board().at(list.open));
        }
        for &text in &list.rows {
            let row =
                Letters::in_list(text).keeping_spaces(list.quoted && self.symbols.has_empty());
            match self.measure(row).map_err(unknown)? {
                Extent { filled: 0, .. } => return Err(free_or_wall().at(text)),
                extent => self.push(row, extent)?,
            }
        }
        (self.above, self.is_closed) = (None, true);
        Ok(())
    }

    fn measure(&self, row: Letters<'a>) -> Result<Extent, &'a str> {
        let extent = row.measure(|c| self.symbols.has(c))?;
        Ok(if self.symbols.has_empty() { Extent::full(extent.cells) } else { extent })
    }

    fn push(&mut self, row: Letters<'a>, extent: Extent) -> Reading<'a, ()> {
        let is_past_end = self.is_closed || self.below.is_some();
        if self.symbols.has_empty() && !is_past_end {
            if self.typed.len() == MAX_ROWS {
                return Err(Fault::too_many_rows(MAX_ROWS).at(row.text));
            }
            self.has_rows |= is_marked(row);
            self.typed.push(row);
            return Ok(());
        }
        if !is_marked(row) {
            return Ok(());
        }
        self.has_rows = true;
        let grid = self.grid.get_or_insert_with(|| Grid::new(row, extent));
        if let Some(title) = self.below {
            title.check(grid.cols(), &self.symbols)?;
        }
        if is_past_end {
            return Err(Fault::second_board().at(row.place()));
        }
        grid.push(row, extent, row.cells(), &self.symbols)
    }
}

/// A line that is not a row as it stands.
#[derive(Clone, Copy)]
struct Title<'a> {
    row: Letters<'a>,
    odd_cell: &'a str,
}

impl<'a> Title<'a> {
    /// Fails if this may be a mistyped row of a board `cols` wide.
    fn check(self, cols: usize, symbols: &Symbols) -> Reading<'a, ()> {
        let likeness = self.row.likeness(|c| symbols.has(c));
        let mut kinds = Vec::new();
        let is_varied =
            self.row.cells().filter(|&(_, c)| !is_padding(c) && !symbols.has(c)).any(|(_, c)| {
                if !kinds.contains(&c) {
                    kinds.push(c);
                }
                kinds.len() > 2
            });
        let is_row = 2 * likeness.symbols > likeness.cells
            || likeness.longest_run >= cols.max(3)
            || (likeness.cells == cols && !is_varied)
            || (likeness.symbols > 0
                && !has_word(self.row.text)
                && (likeness.cells == cols || likeness.cells > 2 && !is_varied));
        if is_row { Err(unknown(self.odd_cell)) } else { Ok(()) }
    }

    /// Fails if this may be a mistyped row of any width.
    fn check_short(self, symbols: &Symbols) -> Reading<'a, ()> {
        let is_row = self.row.likeness(|c| symbols.has(c)).symbols > 0 && !has_word(self.row.text);
        if is_row { Err(unknown(self.odd_cell)) } else { Ok(()) }
    }
}

/// The numbers beside the rows. They are labels only if every row has one and they count up or down.
#[derive(Default)]
struct Labels<'a> {
    first: Option<Label<'a>>,
    count: usize,
    last: usize,
}

impl<'a> Labels<'a> {
    fn push(&mut self, label: Label<'a>) -> Reading<'a, ()> {
        let first = *self.first.get_or_insert(label);
        let is_next = label.number.abs_diff(first.number) == self.count
            && label.number.abs_diff(self.last) == 1;
        if self.count > 0 && !is_next {
            return Err(unknown(first.place));
        }
        (self.count, self.last) = (self.count + 1, label.number);
        Ok(())
    }

    fn check(&self, rows: usize) -> Reading<'a, ()> {
        match self.first {
            Some(first) if self.count != rows || rows < 3 => Err(unknown(first.place)),
            _ => Ok(()),
        }
    }
}

fn is_marked(row: Letters<'_>) -> bool {
    row.cells().any(|(_, c)| c != EMPTY)
}

fn unknown(cell: &str) -> Refusal<'_> {
    let cell = first_char(cell);
    fault!(Syntax, unknown_symbol, found = Excerpt::new(cell); unknown_symbol_hint).at(cell)
}

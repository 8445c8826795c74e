//! Tells a board's rows from the lines around them.

use super::ReadOptions;
use super::around::{Labels, Title, unknown};
use super::grid::{Grid, free_or_wall};
use super::layout;
use super::symbols::Symbols;
use crate::knight::Board;
use crate::text::chars::{has_word, offset};
use crate::text::letters::{self, EMPTY, Label, Letters};
use crate::text::row::{self, Extent};
use crate::text::size::SizeLine;
use crate::text::{Cells, Fault, List, MAX_ROWS, Piece, Pieces, Reading, fault};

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
        if let Some((label, row, extent)) = self.labelled(line) {
            self.labels.push(label)?;
            return self.push(row, extent);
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
        let line = row::bare(line, false);
        Letters::new(line).keeping_spaces(self.symbols.has_empty())
    }

    /// A row of a diagram, and the number beside it.
    fn labelled(&self, line: &'a str) -> Option<(Label<'a>, Letters<'a>, Extent)> {
        let (label, mut cells) = letters::split_label(line).filter(|_| !self.symbols.has('1'))?;
        let has_gaps = self.symbols.is_empty_a_wall();
        if has_gaps {
            // One space parts the number from the row, and the rest are walls.
            let start = offset(line, cells);
            let spaces = line[..start].trim_end_matches(' ').len();
            cells = &line[start.min(spaces + 1)..start + cells.len()];
        }
        let row = Letters::new(cells).keeping_spaces(has_gaps);
        let is_row = |extent: &Extent| extent.filled > 2 || has_gaps && is_marked(row);
        Some((label, row, self.measure(row).ok().filter(is_row)?))
    }

    /// With digits for cells, `10 10` is a size, unless the next row is as wide or there is none.
    fn is_row(&self, row: Letters<'a>, below: &'a str) -> bool {
        let width = |row| self.measure(row).ok().map(|extent| extent.filled);
        let Some(own) = width(row).filter(|_| is_marked(row)) else { return false };
        let lines = || below.split(['\n', '\r']).map(|line| self.cells(line));
        if self.symbols.is_empty_a_wall() {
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

fn is_marked(row: Letters<'_>) -> bool {
    row.cells().any(|(_, c)| c != EMPTY)
}

//! From rows of cells to a board.

use crate::othello::{Board, Color, Square};
use crate::text::chars::{fold, is_padding, is_space, offset, split_while};
use crate::text::letters::{self, EMPTY, Label, Letters};
use crate::text::numbers::digits;
use crate::text::row::{Extent, has_spare_delimiter};
use crate::text::{Excerpt, Fault, List, Reading, Refusal, fault, sheet};

const SIDE: usize = 8;
const CELLS: usize = SIDE * SIDE;

/// The disc that `c` stands for, or `None` for an empty square, if it is a cell at all.
pub(in crate::othello) fn cell(c: char) -> Option<Option<Color>> {
    match fold(c) {
        '.' | '-' | '_' | EMPTY => Some(None),
        'B' | 'X' | '*' | '●' | '⚫' => Some(Some(Color::Black)),
        'W' | 'O' | '○' | '⚪' => Some(Some(Color::White)),
        _ => None,
    }
}

pub(super) fn is_cell(c: char) -> bool {
    cell(c).is_some()
}

pub(super) fn unknown(place: &str) -> Refusal<'_> {
    fault!(Syntax, not_a_disc, found = Excerpt::new(place)).at(place)
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub(super) letters: Letters<'a>,
    pub(super) extent: Extent,
    label: Option<Label<'a>>,
}

impl<'a> Row<'a> {
    /// Reads a line of cells, with or without its number. Fails with the first thing that is no cell.
    pub(super) fn read(line: &'a str) -> Result<Self, &'a str> {
        let (label, cells) =
            letters::split_label(line).map_or((None, line), |(label, cells)| (Some(label), cells));
        let letters = Letters::new(cells);
        Ok(Self { letters, extent: letters.measure(is_cell)?, label })
    }

    pub(super) fn has_label(&self) -> bool {
        self.label.is_some()
    }

    /// Whether it spells out all of its eight cells.
    pub(super) fn is_full(&self) -> bool {
        self.extent.filled == SIDE && !self.extent.has_gaps()
    }

    /// Its eight cells. A spreadsheet may leave any of them empty.
    fn cells(self, margins: bool) -> Reading<'a, impl Iterator<Item = (&'a str, char)>> {
        self.letters.check_spacing()?;
        let margin = match self.extent {
            extent if margins && self.is_full() => extent.start,
            Extent { cells: SIDE, .. } => 0,
            extent => {
                let cells =
                    if extent.has_gaps() || !margins { extent.cells } else { extent.filled };
                return Err(fault!(Shape, not_8_cells, cells).at(self.letters.place()));
            }
        };
        Ok(self.letters.cells().skip(margin).take(SIDE))
    }
}

/// The board in a run of lines, among which may be a spreadsheet's blank rows.
pub(super) fn from_lines<'a>(rows: &[Row<'a>]) -> Reading<'a, Board> {
    let rows = &without_last_delimiters(rows)[..];
    let is_empty = |row: &Row| row.extent.filled == 0 && !row.has_label();
    // A board that spells out its empty squares has no row of empty cells.
    let is_written_out =
        rows.iter().any(Row::is_full) && rows.iter().all(|row| row.is_full() || is_empty(row));
    let filled = rows.iter().filter(|row| !is_empty(row)).count();
    let is_written_out =
        is_written_out && filled >= SIDE || rows.iter().filter(|row| row.is_full()).count() == SIDE;
    let kept: Vec<Row> = rows
        .iter()
        .filter(|row| !is_empty(row) || (row.extent.cells == SIDE && !is_written_out))
        .copied()
        .collect();
    let has_margins = kept.iter().all(|row| row.extent.cells <= SIDE || row.is_full());
    for row in &kept {
        row.cells(has_margins || row.is_full()).map(drop)?;
    }
    let height = SIDE.clamp(filled, kept.len());
    if height != SIDE {
        let blamed =
            kept.iter().filter(|row| !is_empty(row)).nth(SIDE).or(kept.last()).unwrap_or(&rows[0]);
        return Err(fault!(Shape, not_8_rows, rows = height).at(blamed.letters.place()));
    }
    let spare = || Fault::spare_rows(kept.len() - SIDE).at(kept[0].letters.text);
    let picked =
        sheet::pick_rows(&kept.iter().map(is_empty).collect::<Vec<_>>(), SIDE).ok_or_else(spare)?;
    let rows: Vec<Row> = picked.into_iter().map(|row| kept[row]).collect();
    check_labels(&rows)?;
    let mut builder = Builder::default();
    for row in rows {
        builder.extend(row.cells(true)?)?;
    }
    Ok(builder.board)
}

/// Drops the ninth cell of a sheet whose every row has a comma or a semicolon after its eighth.
fn without_last_delimiters<'a>(rows: &[Row<'a>]) -> Vec<Row<'a>> {
    let is_one_too_wide = |row: &Row| has_spare_delimiter(row.letters.text, row.extent, SIDE);
    let mut rows = rows.to_vec();
    if rows.iter().filter(|row| row.extent.filled > 0).all(is_one_too_wide) {
        rows.iter_mut().filter(|row| is_one_too_wide(row)).for_each(|row| row.extent.cells = SIDE);
    }
    rows
}

fn check_labels<'a>(rows: &[Row<'a>]) -> Reading<'a, ()> {
    let Some(any) = rows.iter().find_map(|row| row.label) else { return Ok(()) };
    let Some(first) = rows[0].label.filter(|first| first.number <= 1) else {
        return Err(fault!(Ambiguous, labels_out_of_order).at(any.place));
    };
    match rows
        .iter()
        .zip(first.number..)
        .find(|(row, number)| row.label.is_none_or(|label| label.number != *number))
    {
        Some((row, _)) => Err(fault!(Ambiguous, labels_out_of_order)
            .at(row.label.map_or(row.letters.place(), |label| label.place))),
        None => Ok(()),
    }
}

pub(super) fn from_list<'a>(list: &List<'a>) -> Reading<'a, Board> {
    let mut builder = Builder::default();
    for &text in list.rows.iter().take(SIDE) {
        let letters = Letters::in_list(text);
        let row = Row { letters, extent: letters.measure(is_cell).map_err(unknown)?, label: None };
        builder.extend(row.cells(false)?)?;
    }
    match list.rows.len() {
        SIDE => Ok(builder.board),
        rows => Err(fault!(Shape, not_8_rows, rows).at(list.rows.get(SIDE).unwrap_or(&list.open))),
    }
}

/// The side of a board as GGS writes it, `8 … *`, `[8 … *]` or `BO[8 … *]`, and the text from its
/// cells on. `None` unless they are as many as the side promises, with a colour after them.
pub(in crate::othello) fn ggs_side(text: &str) -> Option<(u32, &str)> {
    let text = text.trim_start_matches(is_padding);
    let inside = text.strip_prefix("BO[").or(text.strip_prefix('[')).unwrap_or(text);
    let (side, cells) = digits(inside.trim_start());
    let side = side.parse().ok().filter(|side| (4..=26).contains(side))?;
    let mut written = cells.chars().filter(|&c| !is_space(c)).take_while(|&c| is_cell(c));
    let turn = cell(written.nth((side * side) as usize)?)?;
    turn.map(|_| (side, cells))
}

/// Reads a board that stands on one line, as in OBF and GGS, and returns what follows it.
/// `None` if the line does not start with more cells than any row has.
pub(super) fn from_one_line(line: &str) -> Option<Reading<'_, (Board, &str)>> {
    let line = match ggs_side(line) {
        Some((8, cells)) => cells,
        Some((side, _)) => return Some(Err(fault!(Shape, not_8_by_8, side).at(line.trim()))),
        None => line,
    };
    let line = line.trim_start_matches(is_padding);
    let mut builder = Builder::default();
    let mut rest = line;
    while builder.cells < CELLS {
        let (group, after) = split_while(rest, |c| c != EMPTY && is_cell(c));
        let cells = group.chars().count();
        if builder.cells == 0 && cells > 4 * SIDE && !matches!(cells, 64 | 65) {
            return Some(Err(match after.chars().next().filter(|c| c.is_alphanumeric()) {
                Some(c) => unknown(&after[..c.len_utf8()]),
                None => fault!(Shape, not_64_cells, cells).at(group),
            }));
        }
        if cells != SIDE && (builder.cells > 0 || cells < CELLS) {
            return None;
        }
        // The side to move may follow the last cell without a space.
        let group = &group[..group.char_indices().nth(CELLS).map_or(group.len(), |(at, _)| at)];
        if let Err(refusal) = builder.extend(Letters::new(group).cells()) {
            return Some(Err(refusal));
        }
        rest = &line[offset(line, group) + group.len()..];
        rest = rest.trim_start_matches(|c| is_padding(c) || matches!(c, '/' | ','));
    }
    Some(Ok((builder.board, rest)))
}

#[derive(Default)]
struct Builder<'a> {
    board: Board,
    cells: usize,
    /// How each colour is written.
    symbols: [Option<(&'a str, char)>; 2],
}

impl<'a> Builder<'a> {
    fn extend(&mut self, mut cells: impl Iterator<Item = (&'a str, char)>) -> Reading<'a, ()> {
        cells.try_for_each(|(place, c)| {
            let square = Square::new((self.cells / SIDE) as u8, (self.cells % SIDE) as u8);
            self.cells += 1;
            let (Some(square), Some(Some(color))) = (square, cell(c)) else { return Ok(()) };
            let &mut (one, symbol) = self.symbols[color as usize].get_or_insert((place, fold(c)));
            if symbol != fold(c) {
                let (one, other) = (Excerpt::new(one), Excerpt::new(place));
                return Err(fault!(Ambiguous, two_symbols, one, other).at(place));
            }
            self.board.set(square, Some(color));
            Ok(())
        })
    }
}

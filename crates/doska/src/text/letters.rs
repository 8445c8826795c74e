//! Rows of one-character cells, and the labels around a diagram.

use super::chars::{first_char, fold, is_delimiter, is_padding, is_quote, is_space};
use super::numbers::digits;
use super::row::{self, Extent};
use super::{Fault, Reading, fault};

/// What an empty cell of a spreadsheet reads as.
pub(crate) const EMPTY: char = ' ';

/// The cells of a row, which may stand together or apart.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Letters<'a> {
    pub(crate) text: &'a str,
    delimiter: Option<char>,
    spaces_are_cells: bool,
}

impl<'a> Letters<'a> {
    pub(crate) fn new(text: &'a str) -> Self {
        let delimiter = row::delimiter(text).or_else(|| text.contains('│').then_some('│'));
        Self { text, delimiter, spaces_are_cells: false }
    }

    /// The row of a list, where a comma may follow the last cell and tabs only indent.
    pub(crate) fn in_list(text: &'a str) -> Self {
        let text = super::numbers::without_last_comma(text);
        Self { text, delimiter: text.contains(',').then_some(','), spaces_are_cells: false }
    }

    /// Takes each space for an empty cell, unless the row has a delimiter.
    pub(crate) fn keeping_spaces(self, keep: bool) -> Self {
        Self { spaces_are_cells: keep && self.delimiter.is_none(), ..self }
    }

    pub(crate) fn keeps_spaces(self) -> bool {
        self.spaces_are_cells
    }

    /// Whether each cell's column is known even if a row has fewer cells than the others.
    pub(crate) fn has_columns(self) -> bool {
        let is_one = |field: &str| field.trim_matches(is_padding).chars().nth(1).is_none();
        self.spaces_are_cells || self.fields().all(is_one)
    }

    /// Each cell's place and character.
    pub(crate) fn cells(self) -> impl Iterator<Item = (&'a str, char)> {
        self.fields().flat_map(move |field| {
            let is_empty = self.delimiter.is_some() && field.chars().all(is_padding);
            let values = field
                .char_indices()
                .filter(move |&(_, c)| {
                    !is_padding(c) || (self.spaces_are_cells && c.is_whitespace())
                })
                .flat_map(move |(at, c)| {
                    let place = &field[at..at + c.len_utf8()];
                    match c {
                        // Word processors join three dots into one character.
                        '…' => std::iter::repeat_n((place, '.'), 3),
                        _ => std::iter::repeat_n((place, if is_space(c) { EMPTY } else { c }), 1),
                    }
                });
            is_empty.then_some((field, EMPTY)).into_iter().chain(values)
        })
    }

    /// The row without the space around it, to point at.
    pub(crate) fn place(self) -> &'a str {
        row::place(self.text)
    }

    fn fields(self) -> impl Iterator<Item = &'a str> {
        self.text.split(move |c| Some(c) == self.delimiter)
    }

    /// The extent of the row, or the first cell that is no symbol.
    pub(crate) fn measure(self, is_symbol: impl Fn(char) -> bool) -> Result<Extent, &'a str> {
        let mut extent = Extent::default();
        self.cells().try_for_each(|(place, c)| {
            extent.push(c != EMPTY);
            if c == EMPTY || is_symbol(c) { Ok(()) } else { Err(place) }
        })?;
        Ok(extent)
    }

    /// Refuses a row whose cells stand apart but for some, since it may have lost or gained one.
    pub(crate) fn check_spacing(self) -> Reading<'a, ()> {
        if let Some(at) = self.text.find("' ... '") {
            return Err(Fault::elided().at(&self.text[at + 2..at + 5]));
        }
        let values = || {
            self.fields()
                .map(|field| field.trim_matches(is_padding))
                .filter(|value| !value.is_empty())
        };
        if matches!(self.delimiter, None | Some('\t')) || values().nth(1).is_none() {
            return Ok(());
        }
        match values().find(|&value| value != first_char(value) || value == "…") {
            Some(dots @ ("..." | "…")) if self.text.contains(is_quote) => {
                Err(Fault::elided().at(dots))
            }
            Some(value) => Err(fault!(Syntax, crowded_cell).at(value)),
            None => Ok(()),
        }
    }

    /// How many cells have a value, how many of those are symbols, and the most symbols in a run.
    pub(crate) fn likeness(self, is_symbol: impl Fn(char) -> bool) -> Likeness {
        let mut likeness = Likeness::default();
        let mut run = 0;
        for (_, c) in self.cells().filter(|&(_, c)| c != EMPTY) {
            run = if is_symbol(c) { run + 1 } else { 0 };
            likeness.cells += 1;
            likeness.symbols += usize::from(run > 0);
            likeness.longest_run = likeness.longest_run.max(run);
        }
        likeness
    }
}

/// How much a line looks like a row.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Likeness {
    pub(crate) cells: usize,
    pub(crate) symbols: usize,
    pub(crate) longest_run: usize,
}

/// The number beside a row of a diagram.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Label<'a> {
    pub(crate) place: &'a str,
    pub(crate) number: usize,
}

/// Takes a row's number off its left side, its right side or both.
pub(crate) fn split_label(line: &str) -> Option<(Label<'_>, &str)> {
    let is_border = |c| is_delimiter(c) || matches!(c, ':' | '│');
    let (left, rest) = digits(line.trim_start_matches(is_padding));
    let rest = match left {
        "" => line,
        _ => {
            let rest = rest.trim_start_matches(|c| c != '\t' && is_padding(c));
            rest.strip_prefix(is_border).unwrap_or(rest)
        }
    };
    let trimmed = rest.trim_end_matches(is_padding);
    let (row, right) =
        trimmed.split_at(trimmed.trim_end_matches(|c: char| c.is_ascii_digit()).len());
    let (place, row) = match (left, right) {
        (_, "") => (left, rest),
        _ if left.is_empty() || left == right => {
            let row = row.trim_end_matches(' ');
            (right, row.strip_suffix([',', ';', '\t']).unwrap_or(row))
        }
        _ => return None,
    };
    let row = row.trim_end_matches(' ').strip_suffix(['|', '│']).unwrap_or(row);
    Some((Label { place, number: place.parse().ok()? }, row))
}

/// Whether `line` names the columns: `a b c …`, `0 1 2 …` or `1 2 3 …`.
pub(crate) fn is_column_header(line: &str) -> bool {
    let names = || Letters::new(line).cells().map(|(_, c)| fold(c)).filter(|&c| c != EMPTY);
    let counts_from = |first: char| names().zip(first..).all(|(name, next)| name == next);
    names().nth(2).is_some() && ['A', '0', '1'].into_iter().any(counts_from)
}

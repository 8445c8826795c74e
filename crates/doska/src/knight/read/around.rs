//! The titles and row numbers around a board.
//!
//! A knight's board may have any shape, so a mistyped first or last row that passed for a title
//! would leave another valid board. A line is skipped only if it is nothing like a row.

use super::symbols::Symbols;
use crate::text::chars::{first_char, has_word, is_padding};
use crate::text::letters::{Label, Letters};
use crate::text::{Excerpt, Reading, Refusal, fault};

/// A line that is not a row as it stands.
#[derive(Clone, Copy)]
pub(super) struct Title<'a> {
    pub(super) row: Letters<'a>,
    pub(super) odd_cell: &'a str,
}

impl<'a> Title<'a> {
    /// Fails if this may be a mistyped row of a board `cols` wide.
    pub(super) fn check(self, cols: usize, symbols: &Symbols) -> Reading<'a, ()> {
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
    pub(super) fn check_short(self, symbols: &Symbols) -> Reading<'a, ()> {
        let is_row = self.row.likeness(|c| symbols.has(c)).symbols > 0 && !has_word(self.row.text);
        if is_row { Err(unknown(self.odd_cell)) } else { Ok(()) }
    }
}

/// The numbers beside the rows. They are labels only if every row has one and they count up or down.
#[derive(Default)]
pub(super) struct Labels<'a> {
    first: Option<Label<'a>>,
    count: usize,
    last: usize,
}

impl<'a> Labels<'a> {
    pub(super) fn push(&mut self, label: Label<'a>) -> Reading<'a, ()> {
        let first = *self.first.get_or_insert(label);
        let is_next = label.number.abs_diff(first.number) == self.count
            && label.number.abs_diff(self.last) == 1;
        if self.count > 0 && !is_next {
            return Err(unknown(first.place));
        }
        (self.count, self.last) = (self.count + 1, label.number);
        Ok(())
    }

    pub(super) fn check(&self, rows: usize) -> Reading<'a, ()> {
        match self.first {
            Some(first) if self.count != rows || rows < 3 => Err(unknown(first.place)),
            _ => Ok(()),
        }
    }
}

pub(super) fn unknown(cell: &str) -> Refusal<'_> {
    let cell = first_char(cell);
    fault!(Syntax, unknown_symbol, found = Excerpt::new(cell); unknown_symbol_hint).at(cell)
}

//! What rows of numbers and rows of letters have in common.

use super::chars::{is_delimiter, is_minus, is_padding, is_space, split_while};

/// `line` without a trailing comment, or an arrow and the answer after it.
pub(crate) fn without_tail(line: &str, hash_starts_comment: bool) -> &str {
    let bytes = line.as_bytes();
    let ascii = memchr::memchr3_iter(b'#', b'/', b'>', bytes).find_map(|at| match bytes[at..] {
        [b'#', ..] if hash_starts_comment && is_comment(&line[at..]) => Some(at),
        [b'/', b'/' | b'*', ..] => Some(at),
        [b'>', ..] if line[..at].ends_with(['-', '=']) => Some(at - 1),
        _ => None,
    });
    let line = &line[..ascii.unwrap_or(line.len())];
    // 0xE2 is the first byte of every arrow.
    let arrow = memchr::memchr_iter(0xe2, line.as_bytes())
        .find(|&at| line[at..].starts_with(['→', '⇒', '⟶', '➞', '➜']));
    &line[..arrow.unwrap_or(line.len())]
}

/// Whether the `#` that `text` starts with opens a comment, and not a cell such as `#N/A`.
pub(crate) fn is_comment(text: &str) -> bool {
    let (name, rest) = split_while(&text[1..], char::is_uppercase);
    name.is_empty() || !rest.starts_with(['/', '!', '?'])
}

/// The cells of a line such as `{-1, 9, -1},` or `| K | . |`.
pub(crate) fn unframed(line: &str) -> &str {
    let trimmed = line.trim_matches(is_space);
    if let Some(inside) = trimmed.strip_prefix('|').and_then(|rest| rest.strip_suffix('|')) {
        return inside;
    }
    let line = match trimmed.trim_end_matches([',', ';']).strip_suffix([']', '}', ')']) {
        Some(row) => row.trim_end_matches([']', '}', ')']),
        None => line,
    };
    line.trim_start_matches(is_space).strip_prefix(['[', '{', '(']).unwrap_or(line)
}

/// The character between the cells of a row. Beside semicolons or tabs, a comma is a decimal one.
pub(crate) fn delimiter(row: &str) -> Option<char> {
    let has = |text: &str, byte: u8| memchr::memchr(byte, text.as_bytes()).is_some();
    let inside = row.trim_matches(is_space);
    if has(row, b'|') {
        Some('|')
    } else if has(row, b';') {
        Some(';')
    } else if has(row, b',') && (!has(inside, b'\t') || inside.contains(",\t")) {
        Some(',')
    } else {
        has(row, b'\t').then_some('\t')
    }
}

/// A line's cells, without the brackets around them or a comment after them.
pub(crate) fn bare(line: &str, hash_starts_comment: bool) -> &str {
    unframed(without_tail(line, hash_starts_comment))
}

/// A row without the space around it, to point at.
pub(crate) fn place(row: &str) -> &str {
    row.trim_matches([' ', '\n', '\r'])
}

/// Whether the empty cells before a row's values are only tabs that indent it.
pub(crate) fn is_indented(row: &str) -> bool {
    !row.contains([',', ';', '|', '│']) && !row.trim().contains('\t')
}

/// Whether `row` has `side` cells and a comma or a semicolon after them, which makes one more.
pub(crate) fn has_spare_delimiter(row: &str, extent: Extent, side: usize) -> bool {
    extent.cells == side + 1 && row.trim_end().ends_with([',', ';'])
}

/// Whether `line` is an underline, a table's border or a Markdown fence.
pub(crate) fn is_rule(line: &str) -> bool {
    if line.starts_with("```") && line[3..].trim_end().chars().all(char::is_alphabetic) {
        return true;
    }
    let is_stroke = |c| is_minus(c) || matches!(c, '=' | '+' | '~' | '─'..='╿');
    let is_gap = |c| is_padding(c) || is_delimiter(c) || c == ':';
    line.chars().all(|c| is_stroke(c) || is_gap(c))
        && line.chars().filter(|&c| is_stroke(c)).nth(2).is_some()
}

/// Where a row's values lie among its cells, some of which may be empty.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Extent {
    /// All the cells.
    pub(crate) cells: usize,
    /// The cells with a value.
    pub(crate) filled: usize,
    /// The first of those, and the cell after the last.
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl Extent {
    pub(crate) fn full(cells: usize) -> Self {
        Self { cells, filled: cells, start: 0, end: cells }
    }

    /// Counts one more cell.
    pub(crate) fn push(&mut self, is_filled: bool) {
        if is_filled {
            if self.filled == 0 {
                self.start = self.cells;
            }
            self.filled += 1;
            self.end = self.cells + 1;
        }
        self.cells += 1;
    }

    /// Whether an empty cell lies between two values.
    pub(crate) fn has_gaps(self) -> bool {
        self.end - self.start > self.filled
    }
}

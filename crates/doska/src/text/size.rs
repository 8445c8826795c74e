//! Sizes and the names of squares.

use super::chars::{fold, is_bracket, is_delimiter, is_one_of, is_padding, is_space, split_while};
use super::numbers::{self, digits};
use super::{Reading, fault};

/// A line such as `8`, `8 8`, `8x8` or `n = 8` above a board.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SizeLine<'a> {
    pub(crate) place: &'a str,
    pub(crate) rows: u64,
    pub(crate) cols: u64,
}

impl<'a> SizeLine<'a> {
    /// `None` if `line` is anything else.
    pub(crate) fn read(line: &'a str) -> Reading<'a, Option<Self>> {
        let place = line.trim_matches(is_gap);
        let (name, rest) = split_while(place, char::is_alphabetic);
        let size = match rest.trim_start_matches(is_space).strip_prefix(['=', ':']) {
            Some(size) if is_one_of(name, &["n", "size", "размер"]) => {
                size.trim_start_matches(is_gap)
            }
            _ => place,
        };
        let (rows, rest) = number(size);
        let (cols, rest) = match rest {
            "" => (rows, rest),
            _ => number(rest.trim_start_matches(|c| is_gap(c) || is_times(c))),
        };
        if rows.is_empty() || cols.is_empty() || !rest.is_empty() {
            return Ok(None);
        }
        let side = |cell| numbers::parse(cell).map(i64::unsigned_abs);
        Ok(Some(Self { place, rows: side(rows)?, cols: side(cols)? }))
    }

    pub(crate) fn check_rows(&self, found: usize) -> Reading<'a, ()> {
        if self.rows == found as u64 {
            return Ok(());
        }
        Err(fault!(Shape, size_rows, promised = self.rows, rows = found).at(self.place))
    }

    pub(crate) fn check_cols(&self, found: usize, row: &'a str) -> Reading<'a, ()> {
        if self.cols == found as u64 {
            return Ok(());
        }
        Err(fault!(Shape, size_cols, promised = self.cols, cells = found).at(row))
    }
}

/// Splits off the digits that `text` starts with, and the `.0` of a float.
fn number(text: &str) -> (&str, &str) {
    let (whole, rest) = digits(text);
    let zeros = rest.strip_prefix(".0").filter(|_| !whole.is_empty());
    (whole, zeros.map_or(rest, |zeros| zeros.trim_start_matches('0')))
}

fn is_gap(c: char) -> bool {
    is_padding(c) || is_delimiter(c)
}

pub(crate) fn is_times(c: char) -> bool {
    fold(c) == 'X' || c == '*'
}

/// A square as it was written. Nothing is checked against a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Written {
    /// `ROW,COL`, from 0.
    Numbers { row: i64, col: i64 },
    /// `d3`: the letter counts from 0, the number from 1.
    Name { letter: u8, number: i64 },
}

impl Written {
    pub(crate) fn read(text: &str) -> Option<Self> {
        let text = text.trim_matches(|c| is_padding(c) || is_bracket(c));
        Self::name(text).or_else(|| {
            let mut cells = numbers::cells(text, text.chars().find(|&c| is_delimiter(c)));
            let mut next = || numbers::parse(cells.next()?).ok();
            let (row, col) = (next()?, next()?);
            cells.next().is_none().then_some(Self::Numbers { row, col })
        })
    }

    pub(crate) fn name(word: &str) -> Option<Self> {
        let mut chars = word.chars();
        // A small Cyrillic `в` looks like no Latin letter, and Russians may mean `c` by it.
        let letter =
            chars.next().filter(|&c| c != 'в').map(fold).filter(char::is_ascii_uppercase)?;
        let (number, "") = digits(chars.as_str()) else { return None };
        Some(Self::Name { letter: letter as u8 - b'A', number: number.parse().ok()? })
    }
}

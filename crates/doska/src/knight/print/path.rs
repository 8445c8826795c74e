//! The squares in move order, as lines or as a JSON list.

use std::io::{self, Write};

use super::BATCH;
use crate::knight::{Square, Tour};

/// The most coordinates whose text is remembered.
const REMEMBERED: u32 = 1 << 14;
/// The bytes copied for a coordinate, whatever its length.
const COPIED: usize = 16;
/// Two coordinates of nine digits, and their punctuation.
const LONGEST_SQUARE: usize = 22;

pub(in crate::knight) fn path(tour: &Tour, out: &mut dyn Write) -> io::Result<()> {
    stream(tour, *b"\n", b"\n", out)
}

pub(in crate::knight) fn json_path(tour: &Tour, out: &mut dyn Write) -> io::Result<()> {
    out.write_all(b"[[")?;
    stream(tour, *b"],[", b"]]", out)
}

/// Writes `ROW,COL` for every move, with `between` between them and `end` after the last.
fn stream<const N: usize>(
    tour: &Tour,
    between: [u8; N],
    end: &[u8],
    out: &mut dyn Write,
) -> io::Result<()> {
    let batch = tour.len().min(BATCH as u64) as usize;
    let mut squares = vec![Square::default(); batch];
    let mut text = vec![0; batch * LONGEST_SQUARE + COPIED];
    let (mut rows, mut cols) = (Coordinates::new(tour.rows()), Coordinates::new(tour.cols()));
    for first in (0..tour.len()).step_by(batch) {
        let left = tour.len() - first;
        let squares = &mut squares[..left.min(batch as u64) as usize];
        tour.trace(first, squares);
        let mut len = 0;
        for square in &*squares {
            len += rows.write(square.row, &mut text[len..]);
            text[len] = b',';
            len += 1 + cols.write(square.col, &mut text[len + 1..]);
            text[len..][..N].copy_from_slice(&between);
            len += N;
        }
        let is_last = left == squares.len() as u64;
        out.write_all(&text[..if is_last { len - N } else { len }])?;
    }
    out.write_all(end)
}

/// The text of recent coordinates. A knight stays in one neighbourhood, so most of them recur.
struct Coordinates(Vec<Spelled>);

#[derive(Clone, Copy)]
struct Spelled {
    digits: [u8; COPIED],
    len: u32,
    value: u32,
}

impl Spelled {
    fn new(value: u32) -> Self {
        let mut buffer = itoa::Buffer::new();
        let text = buffer.format(value).as_bytes();
        let mut digits = [0; COPIED];
        digits[..text.len()].copy_from_slice(text);
        Self { digits, len: text.len() as u32, value }
    }
}

impl Coordinates {
    fn new(side: u32) -> Self {
        Self(vec![Spelled::new(0); side.next_power_of_two().min(REMEMBERED) as usize])
    }

    /// Writes `value` at the start of `text`, and returns its length.
    #[inline]
    fn write(&mut self, value: u32, text: &mut [u8]) -> usize {
        let slot = value as usize & (self.0.len() - 1);
        let spelled = &mut self.0[slot];
        if spelled.value != value {
            *spelled = Spelled::new(value);
        }
        text[..COPIED].copy_from_slice(&spelled.digits);
        spelled.len as usize
    }
}

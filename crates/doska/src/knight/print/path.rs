//! The squares in move order, as lines or as a JSON list.

use std::io::{self, Write};

use super::{BATCH, GROUPS};
use crate::knight::{Square, Tour};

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
    let mut text = vec![0; batch * LONGEST_SQUARE];
    for first in (0..tour.len()).step_by(batch) {
        let left = tour.len() - first;
        let squares = &mut squares[..left.min(batch as u64) as usize];
        tour.trace(first, squares);
        let len = write_squares(squares, between, &mut text);
        let is_last = left == squares.len() as u64;
        out.write_all(&text[..if is_last { len - N } else { len }])?;
    }
    out.write_all(end)
}

/// Writes each square followed by `between`, and returns the bytes used.
fn write_squares<const N: usize>(squares: &[Square], between: [u8; N], text: &mut [u8]) -> usize {
    let mut len = 0;
    for square in squares {
        let room = &mut text[len..len + LONGEST_SQUARE];
        let comma = write_coordinate(square.row, room);
        room[comma] = b',';
        let used = comma + 1 + write_coordinate(square.col, &mut room[comma + 1..]);
        room[used..used + N].copy_from_slice(&between);
        len += used + N;
    }
    len
}

/// Writes a number of up to nine digits, and returns its length. It may scribble on eight bytes.
#[inline(always)]
fn write_coordinate(value: u32, text: &mut [u8]) -> usize {
    const EIGHT_DIGITS: u32 = 100_000_000;
    let group = |value: u32| u64::from(u32::from_le_bytes(GROUPS[value as usize]));
    let padded = |value: u32| group(value / 10_000) | group(value % 10_000) << 32;
    let digits = match value {
        ..10_000 => group(0) | group(value) << 32,
        10_000..EIGHT_DIGITS => padded(value),
        _ => {
            text[0] = b'0' + (value / EIGHT_DIGITS) as u8;
            text[1..9].copy_from_slice(&padded(value % EIGHT_DIGITS).to_le_bytes());
            return 9;
        }
    };
    // The first digit is the lowest byte. The last one stays even if it is a zero.
    let zeros = ((digits ^ u64::from_le_bytes(*b"00000000")) | 1 << 56).trailing_zeros() / 8;
    text[..8].copy_from_slice(&(digits >> (8 * zeros)).to_le_bytes());
    8 - zeros as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use doska_random::Random;

    #[test]
    fn coordinates_match_plain_formatting() {
        let mut random = Random::new(1);
        for power in (0..=9).map(|digits| 10_u64.pow(digits)) {
            for value in (0..200).map(|_| random.below(power)).chain([power / 10, power - 1]) {
                let mut text = [0; 9];
                let len = write_coordinate(value as u32, &mut text);
                assert_eq!(&text[..len], value.to_string().as_bytes());
            }
        }
    }
}

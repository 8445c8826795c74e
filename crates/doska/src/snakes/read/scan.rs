//! The fast way through a plain row of a matrix, 64 bytes at a time.
//!
//! Each class of byte becomes a bit mask, and shifts check the grammar of the whole block at once.
//! A `-1` then costs nothing more, and only the jumps are converted. Whatever is not plain is left
//! to the general reader, which also words the errors. The vectors are of 16 bytes, which every
//! 64-bit processor has; the instructions that count bits are chosen at run time.

use wide::u8x16;

use super::rows::NO_JUMP;
use crate::simd::Simd;

const BLOCK: usize = 64;

/// How many cells are made ready at a time.
pub(super) const STRIDE: usize = 512;

/// What stands between the numbers of a row.
#[derive(Clone, Copy)]
pub(super) struct Gaps {
    pub(super) delimiter: u8,
    /// Whether tabs and line ends are spaces, as they are inside brackets.
    pub(super) any_space: bool,
}

/// Appends the cells of `row` and returns their count, if each is `-1` or up to eight digits, none
/// is empty, and there are at most `limit`. Otherwise leaves `cells` as they were.
pub(super) fn plain_row(
    row: &str,
    gaps: Gaps,
    limit: usize,
    cells: &mut Vec<i32>,
) -> Option<usize> {
    let start = cells.len();
    let end = Simd::best().run(
        #[inline(always)]
        || scan(row.as_bytes(), gaps, start + limit, cells),
    );
    cells.truncate(end.unwrap_or(start));
    Some(end? - start)
}

#[inline(always)]
fn scan(row: &[u8], gaps: Gaps, limit: usize, cells: &mut Vec<i32>) -> Option<usize> {
    let (blocks, tail) = row.as_chunks::<BLOCK>();
    let mut last = [b' '; BLOCK];
    last[..tail.len()].copy_from_slice(tail);

    let mut grammar = Grammar { token: 0, minus: 0, awaits_number: true };
    let mut count = cells.len();
    for index in 0..=blocks.len() {
        let masks = Masks::of(blocks.get(index).unwrap_or(&last), gaps);
        let starts = grammar.starts(&masks)?;
        if cells.len() < count + BLOCK / 2 {
            if count > limit {
                return None;
            }
            cells.resize(count + STRIDE.min(row.len()) + BLOCK / 2, NO_JUMP);
        }
        let block_cells = &mut cells[count..count + BLOCK / 2];
        let mut jumps = starts & masks.digit;
        while jumps != 0 {
            let cells_before = (starts & !jumps & (jumps - 1)).count_ones() as usize;
            let at = index * BLOCK + jumps.trailing_zeros() as usize;
            block_cells[cells_before % (BLOCK / 2)] = number(row, at)?;
            jumps &= jumps - 1;
        }
        count += starts.count_ones() as usize;
    }
    // A cut-off minus, or a delimiter at the very end, leaves the grammar waiting.
    (grammar.minus >> 63 == 0 && !grammar.awaits_number && count <= limit).then_some(count)
}

/// A bit per byte of a block.
#[derive(Default)]
struct Masks {
    digit: u64,
    one: u64,
    minus: u64,
    delimiter: u64,
    space: u64,
}

impl Masks {
    #[inline(always)]
    fn of(block: &[u8; BLOCK], gaps: Gaps) -> Self {
        let mut masks = Self::default();
        for (index, &bytes) in block.as_chunks::<16>().0.iter().enumerate() {
            let bytes = u8x16::from(bytes);
            let equal = |byte| bytes.simd_eq(u8x16::splat(byte));
            let within = |first: u8, last: u8| {
                let above = bytes - u8x16::splat(first);
                above.min(u8x16::splat(last - first)).simd_eq(above)
            };
            let bits = |lanes: u8x16| u64::from(lanes.to_bitmask()) << (16 * index);
            let controls =
                within(b'\t', b'\r') & u8x16::splat(if gaps.any_space { 0xff } else { 0 });
            masks.digit |= bits(within(b'0', b'9'));
            masks.one |= bits(equal(b'1'));
            masks.minus |= bits(equal(b'-'));
            masks.delimiter |= bits(equal(gaps.delimiter));
            masks.space |= bits(equal(b' ') | controls);
        }
        masks
    }
}

/// What the block before leaves for the next one to check.
struct Grammar {
    token: u64,
    minus: u64,
    /// No number has come since the last delimiter, or since the start of the row.
    awaits_number: bool,
}

impl Grammar {
    /// Where the numbers of a block start, if it is plain.
    #[inline(always)]
    fn starts(&mut self, masks: &Masks) -> Option<u64> {
        let token = masks.digit | masks.minus;
        let starts = token & !(token << 1 | self.token >> 63);
        let after_minus = masks.minus << 1 | self.minus >> 63;
        let after_minus_one = masks.minus << 2 | self.minus >> 62;
        // The sum carries each bit over the spaces, to the next byte that is not one.
        let after_delimiter = masks.delimiter << 1 | u64::from(self.awaits_number);
        let (next_value, ran_off) = after_delimiter.overflowing_add(masks.space);
        let wrong = !(token | masks.delimiter | masks.space)
            | (masks.minus & !starts)
            | (after_minus & !masks.one)
            | (after_minus_one & token)
            | (next_value & masks.delimiter);
        let awaits_number = ran_off || masks.delimiter >> 63 == 1;
        *self = Self { token, minus: masks.minus, awaits_number };
        (wrong == 0).then_some(starts)
    }
}

/// The number that starts at `at`, converted eight digits at once.
#[inline(always)]
fn number(row: &[u8], at: usize) -> Option<i32> {
    const EACH: u64 = 0x0101_0101_0101_0101;
    let Some(&[ref bytes @ .., next]) = row[at..].first_chunk::<9>() else {
        return Some(last_number(&row[at..]));
    };
    let values = u64::from_le_bytes(*bytes) ^ (u64::from(b'0') * EACH);
    // Adding 0x76 sets the top bit of every byte above 9.
    let others = (values.wrapping_add(0x76 * EACH) | values) & (0x80 * EACH);
    if others == 0 && next.is_ascii_digit() {
        return None;
    }
    let digits = values << (64 - (others.trailing_zeros() & !7));
    let pairs = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    Some((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as i32)
}

#[cold]
fn last_number(tail: &[u8]) -> i32 {
    let digits = tail.iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold(0, |value, digit| value * 10 + i32::from(digit - b'0'))
}

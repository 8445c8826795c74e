//! The move numbers, in aligned columns.

use std::io::{self, Write};

use super::digits;
use super::{BATCH, GROUPS};
use crate::knight::Tour;
use crate::knight::rectangle::Numbers;
use crate::knight::tour::Store;
use crate::knight::word::Word;
use crate::simd::Simd;

/// Room after the text for stores that are wider than a cell.
const SLACK: usize = 32;

pub(in crate::knight) fn grid(tour: &Tour, out: &mut dyn Write) -> io::Result<()> {
    let simd = Simd::best();
    let short_cells = |numbers: &[u32], width, text: &mut [u8]| {
        let done = digits::write_cells(simd, numbers, width, text);
        write_cells(&numbers[done..], width, &mut text[done * (width + 1)..]);
    };
    match tour.store() {
        Store::Listed { numbers, .. } => {
            let copy = |first, batch: &mut [u32]| {
                batch.copy_from_slice(&numbers[first as usize..][..batch.len()]);
            };
            stream(tour, copy, short_cells, out)
        }
        Store::Formula(formula) if tour.len() <= u32::MAX.into() => {
            let mut numbers = Numbers::new(formula);
            stream(tour, |first, batch| numbers.fill(simd, first, batch), short_cells, out)
        }
        Store::Formula(formula) => {
            let mut numbers = Numbers::<u64>::new(formula);
            stream(tour, |first, batch| numbers.fill(simd, first, batch), write_cells, out)
        }
    }
}

fn stream<T: Word>(
    tour: &Tour,
    mut fill: impl FnMut(u64, &mut [T]),
    cells: impl Fn(&[T], usize, &mut [u8]),
    out: &mut dyn Write,
) -> io::Result<()> {
    let (area, cols) = (tour.area(), tour.cols() as usize);
    let width = tour.len().ilog10() as usize + 1;
    let cell = width + 1;
    let batch = area.min(BATCH as u64) as usize;
    let mut numbers = vec![T::default(); batch];
    let mut text = vec![0; batch * cell + SLACK];
    for first in (0..area).step_by(batch) {
        let count = (area - first).min(batch as u64) as usize;
        fill(first, &mut numbers[..count]);
        cells(&numbers[..count], width, &mut text);
        let first_row_end = cols - 1 - (first % cols as u64) as usize;
        for row_end in (first_row_end..count).step_by(cols) {
            text[row_end * cell + width] = b'\n';
        }
        out.write_all(&text[..count * cell])?;
    }
    Ok(())
}

/// Writes each number right-aligned in `width` bytes and followed by a space, on any processor.
fn write_cells<T: Word>(numbers: &[T], width: usize, text: &mut [u8]) {
    text[..numbers.len() * (width + 1)].fill(b' ');
    for (&number, cell) in numbers.iter().zip(text.chunks_exact_mut(width + 1)) {
        let (mut rest, mut end) = (number.into(), width);
        while rest >= 1000 {
            cell[end - 4..end].copy_from_slice(&GROUPS[(rest % 10_000) as usize]);
            (rest, end) = (rest / 10_000, end - 4);
        }
        while rest > 0 || end == width {
            cell[end - 1] = GROUPS[rest as usize][3];
            (rest, end) = (rest / 10, end - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use doska_random::Random;

    /// Zero, both sides of every power of ten, and random numbers of every length.
    fn samples(most: u64) -> Vec<u64> {
        let mut random = Random::new(most);
        let powers = || (0..=most.ilog10()).map(|digits| 10_u64.pow(digits));
        let mut numbers = vec![most];
        numbers.extend(powers().flat_map(|power| [power - 1, power]));
        for bound in powers().chain([most]) {
            numbers.extend((0..300).map(|_| random.below(bound)));
        }
        numbers
    }

    fn plain_cells(numbers: &[u64], width: usize) -> Vec<u8> {
        numbers.iter().flat_map(|number| format!("{number:width$} ").into_bytes()).collect()
    }

    #[test]
    fn portable_cells_match_plain_formatting() {
        for width in 1..=19 {
            let numbers = samples(10_u64.pow(width as u32) - 1);
            let mut text = vec![0; numbers.len() * (width + 1)];
            write_cells(&numbers, width, &mut text);
            assert_eq!(text, plain_cells(&numbers, width), "width {width}");
        }
    }

    #[test]
    fn vector_cells_match_plain_formatting() {
        for width in 1..=10 {
            let most = (10_u64.pow(width as u32) - 1).min(u32::MAX.into());
            let numbers = [samples(most), (0..=most.min(10_010)).collect()].concat();
            let short: Vec<_> = numbers.iter().map(|&number| number as u32).collect();
            let mut text = vec![0; numbers.len() * (width + 1) + SLACK];
            let done = digits::write_cells(Simd::best(), &short, width, &mut text);
            text.truncate(done * (width + 1));
            assert_eq!(text, plain_cells(&numbers[..done], width), "width {width}");
        }
    }
}

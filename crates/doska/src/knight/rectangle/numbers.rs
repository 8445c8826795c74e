//! The grid of move numbers, in bulk.
//!
//! Where ears repeat, a number and the one 8 squares on always differ by the same step. So the
//! formula is asked once per kind of square, and vector additions do the rest.

use super::Formula;
use super::axis::Axis;
use super::cut::EAR_DEPTH;
use crate::knight::Square;
use crate::knight::word::Word;
use crate::simd::Simd;

const LANES: usize = EAR_DEPTH as usize;
/// Rows this short cost more to set up than to fill, so whole bands of them repeat instead.
const SHORT_ROW: u32 = 128;
/// The squares in such a band: enough for a long loop, and few enough for the first cache.
const BAND: u64 = 1024;

/// Fills any stretch of a tour's grid, counted row by row.
pub(in crate::knight) struct Numbers<T> {
    /// The rows; just one, if the whole grid is treated as a single line.
    rows: Axis,
    line: Axis,
    /// For each kind of row, a seed per kind of square in the line.
    seeds: Vec<Seeds<T>>,
    /// The seeds of the row in hand.
    current: Vec<T>,
}

/// The numbers in the first period, and what they gain with each period.
#[derive(Default)]
struct Seeds<T> {
    first: Vec<T>,
    per_period_down: Vec<T>,
    per_period_along: Vec<T>,
}

impl<T: Word> Numbers<T> {
    pub(in crate::knight) fn new(formula: &Formula) -> Self {
        let cols = u64::from(formula.cols.side());
        let (rows, line) = if formula.cols.side() <= SHORT_ROW {
            let ear = u64::from(EAR_DEPTH) * cols;
            (Axis::single(), Axis::new(formula.rows, cols, BAND / ear * ear))
        } else {
            let axis = |cut| Axis::new(cut, 1, EAR_DEPTH.into());
            (axis(formula.rows), axis(formula.cols))
        };
        let number = |row: u64, along: u64| {
            formula.number(Square::new((row + along / cols) as u32, (along % cols) as u32))
        };
        let seeds_of_row = |(row, next_row): (u64, Option<u64>)| {
            let mut seeds = Seeds::default();
            for (along, next_along) in line.kinds() {
                let here = number(row, along);
                let gain = |there: Option<u64>| T::wrap(there.unwrap_or(here).wrapping_sub(here));
                seeds.first.push(T::wrap(here));
                seeds.per_period_down.push(gain(next_row.map(|row| number(row, along))));
                seeds.per_period_along.push(gain(next_along.map(|along| number(row, along))));
            }
            seeds
        };
        let seeds: Vec<_> = rows.kinds().map(seeds_of_row).collect();
        Self { current: seeds[0].first.clone(), rows, line, seeds }
    }

    /// Writes the numbers of the squares from index `first` on.
    pub(in crate::knight) fn fill(&mut self, simd: Simd, first: u64, out: &mut [T]) {
        // A period is 256 bits, and wider vectors measure slower.
        simd.narrow().run(
            #[inline(always)]
            || self.fill_rows(first, out),
        );
    }

    #[inline(always)]
    fn fill_rows(&mut self, first: u64, mut out: &mut [T]) {
        let Self { rows, line, seeds, current } = self;
        let (mut row, mut along) = (first / line.len(), first % line.len());
        while !out.is_empty() {
            let (kind, periods) = rows.classify(row);
            let seeds = &seeds[kind];
            advance(&seeds.first, &seeds.per_period_down, periods, current);
            for part in &line.parts {
                if along < part.span.end && !out.is_empty() {
                    let count = (part.span.end - along).min(out.len() as u64);
                    let (stretch, rest) = out.split_at_mut(count as usize);
                    let (first, steps) =
                        (&current[part.kinds()], &seeds.per_period_along[part.kinds()]);
                    repeat(first, steps, along - part.span.start, stretch);
                    (along, out) = (along + count, rest);
                }
            }
            (row, along) = (row + 1, 0);
        }
    }
}

/// Fills `out` from `offset` of the sequence `first`, `first + steps`, `first + 2·steps`, …
#[inline(always)]
fn repeat<T: Word>(first: &[T], steps: &[T], offset: u64, out: &mut [T]) {
    let period = first.len();
    let (mut periods, phase) = (offset / period as u64, (offset % period as u64) as usize);
    let (ragged, mut out) = out.split_at_mut((period - phase).min(out.len()));
    advance(&first[phase..], &steps[phase..], periods, ragged);
    periods += 1;

    if let Ok(steps) = <[T; LANES]>::try_from(steps) {
        let mut lanes = steps;
        advance(first, &steps, periods, &mut lanes);
        let (vectors, rest) = out.as_chunks_mut::<LANES>();
        periods += vectors.len() as u64;
        for vector in vectors {
            *vector = lanes;
            lanes = std::array::from_fn(|lane| lanes[lane].plus(steps[lane]));
        }
        out = rest;
    }
    for (periods, chunk) in (periods..).zip(out.chunks_mut(period)) {
        advance(first, steps, periods, chunk);
    }
}

/// Sets `out` to `first + periods·steps`.
#[inline(always)]
fn advance<T: Word>(first: &[T], steps: &[T], periods: u64, out: &mut [T]) {
    let periods = T::wrap(periods);
    for ((out, &first), &step) in out.iter_mut().zip(first).zip(steps) {
        *out = first.plus(step.times(periods));
    }
}

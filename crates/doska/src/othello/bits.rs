//! All moves at once on bitboards, by shifts alone.
//!
//! With no table and no branch, a loop over positions vectorises, a position to a lane. That is
//! why everything is `inline(always)`: it must compile with its caller's instruction set.

/// Columns b to g. A disc on the edge cannot flip sideways, and without it no run wraps round.
const INNER: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// Repeats `$body` for the number and the step of each direction, so that shifts are constants.
macro_rules! each_direction {
    (|$number:pat_param, $step:ident| $body:expr) => {
        each_direction!($number, $step, $body, [0 1, 1 -1, 2 8, 3 -8, 4 7, 5 -7, 6 9, 7 -9])
    };
    ($number:pat_param, $step:ident, $body:expr, [$($n:literal $s:literal),*]) => {
        $({
            let ($number, $step): (usize, i32) = ($n, $s);
            $body;
        })*
    };
}

pub(super) use each_direction;

/// Moves every bit by `step` places.
#[inline(always)]
pub(super) fn shift(bits: u64, step: i32) -> u64 {
    if step > 0 { bits << step } else { bits >> -step }
}

/// The opponent's discs that follow one of `own` without a gap, going by `step`.
#[inline(always)]
pub(super) fn runs(own: u64, other: u64, step: i32) -> u64 {
    let other = if step.abs() == 8 { other } else { other & INNER };
    if step == 1 {
        // A carry runs along a row by itself.
        return other & !other.wrapping_add(own << 1 & other);
    }
    // Written so that opposite directions share this term.
    let pairs = other & other << step.abs();
    let pairs = if step > 0 { pairs } else { shift(pairs, step) };
    let mut run = other & shift(own, step);
    run |= other & shift(run, step);
    run |= pairs & shift(run, 2 * step);
    run | pairs & shift(run, 2 * step)
}

/// The legal moves of `own`.
#[inline(always)]
pub(super) fn moves(own: u64, other: u64) -> u64 {
    let mut ends = 0;
    each_direction!(|_, step| ends |= shift(runs(own, other, step), step));
    ends & !(own | other)
}

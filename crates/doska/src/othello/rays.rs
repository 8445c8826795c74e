//! One move on bitboards, from a table of the rays that leave each square.
//!
//! Along a ray the bit numbers only rise or only fall, so the first square that is not the
//! opponent's is the lowest or the highest bit of a mask. Nothing here branches.

use std::hint::select_unpredictable;

use super::{Direction, Square};

/// The squares in line with one square. Aligned, so that a move reads one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Rays {
    rising: [u64; 4],
    falling: [u64; 4],
}

const RISING: [Direction; 4] =
    [Direction::Right, Direction::DownRight, Direction::Down, Direction::DownLeft];
const FALLING: [Direction; 4] =
    [Direction::Left, Direction::UpLeft, Direction::Up, Direction::UpRight];

static RAYS: [Rays; 64] = {
    let mut table = [Rays { rising: [0; 4], falling: [0; 4] }; 64];
    let mut index = 0;
    while index < 64 {
        table[index] = Rays { rising: rays(index, RISING, 7), falling: rays(index, FALLING, 7) };
        index += 1;
    }
    table
};

static NEIGHBOURS: [u64; 64] = {
    let mut table = [0; 64];
    let mut index = 0;
    while index < 64 {
        let ([a, b, c, d], [e, f, g, h]) = (rays(index, RISING, 1), rays(index, FALLING, 1));
        table[index] = a | b | c | d | e | f | g | h;
        index += 1;
    }
    table
};

/// The squares up to `length` steps from square number `index`, in each of `directions`.
const fn rays(index: usize, directions: [Direction; 4], length: u32) -> [u64; 4] {
    let mut rays = [0_u64; 4];
    let mut at = 0;
    while at < 4 {
        let mut square = Square::lowest(1 << index).unwrap();
        while rays[at].count_ones() < length {
            let Some(next) = directions[at].step(square) else { break };
            rays[at] |= next.bit();
            square = next;
        }
        at += 1;
    }
    rays
}

#[inline]
pub(super) fn is_legal(own: u64, other: u64, square: Square) -> bool {
    let Rays { rising, falling } = &RAYS[square.index()];
    // A ray flips when a disc that can close it comes before any square that breaks it.
    let closers = own & !NEIGHBOURS[square.index()];
    let breakers = !(closers | other);
    let mut closed = 0;
    for ray in rising {
        closed |= ray & (ray & breakers).wrapping_sub(1);
    }
    let mut legal = closed & closers != 0;
    for ray in falling {
        legal |= ray & closers > ray & breakers;
    }
    legal & ((own | other) & square.bit() == 0)
}

#[inline(always)]
pub(super) fn flips(own: u64, other: u64, square: Square) -> u64 {
    let Rays { rising, falling } = &RAYS[square.index()];
    // Each line runs up to and including its first square that is not the opponent's.
    let if_closed = |line: u64| select_unpredictable(line & own != 0, line, 0);
    let mut lines = 0;
    for ray in rising {
        let stops = ray & !other;
        lines |= if_closed(ray & (stops ^ stops.wrapping_sub(1)));
    }
    for ray in falling {
        let stops = ray & !other;
        lines |= if_closed(ray & i64::MIN.wrapping_shr(stops.leading_zeros()) as u64);
    }
    if (own | other) & square.bit() == 0 { lines & other } else { 0 }
}

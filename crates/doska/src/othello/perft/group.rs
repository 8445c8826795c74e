//! Playing a move in many positions at once, a position to a vector lane.
//!
//! Each loop over the lanes is free of branches and look-ups, so the compiler vectorises it at
//! whatever width [`Simd::run`] allows. The source is the same for every instruction set.

use crate::othello::bits::{self, each_direction, shift};
use crate::simd::Simd;

/// Positions in a group: several of the widest vectors, yet a [`Player`] fits in the first cache.
pub(super) const LANES: usize = 32;

type Lanes = [u64; LANES];

/// Positions, as the discs of the side to move and of the other side.
#[derive(Clone)]
pub(super) struct Group {
    own: Lanes,
    other: Lanes,
    len: usize,
}

impl Group {
    pub(super) const EMPTY: Self = Self { own: [0; LANES], other: [0; LANES], len: 0 };

    pub(super) fn len(&self) -> usize {
        self.len
    }

    pub(super) fn push(&mut self, own: u64, other: u64) {
        (self.own[self.len], self.other[self.len]) = (own, other);
        self.len += 1;
    }

    pub(super) fn clear(&mut self) {
        self.len = 0;
    }
}

/// The positions after one move in each lane.
#[repr(align(64))]
pub(super) struct Children {
    pub(super) own: Lanes,
    pub(super) other: Lanes,
    /// The number of moves, or 1 for a pass.
    pub(super) choices: Lanes,
}

/// Plays a group's moves one after another, with the work that they share done once.
#[repr(align(64))]
pub(super) struct Player {
    simd: Simd,
    own: Lanes,
    other: Lanes,
    unplayed: Lanes,
    /// For each direction, the discs that flip if a move reaches them, because the mover's disc
    /// closes their run. Then those that end two such discs in a row, and four.
    exposed: [[Lanes; 3]; 8],
    children: Children,
}

impl Player {
    pub(super) fn new(simd: Simd) -> Box<Self> {
        let zeros = [0; LANES];
        Box::new(Self {
            simd,
            own: zeros,
            other: zeros,
            unplayed: zeros,
            exposed: [[zeros; 3]; 8],
            children: Children { own: zeros, other: zeros, choices: zeros },
        })
    }

    /// Starts on the positions of `group`.
    pub(super) fn load(&mut self, group: &Group) {
        self.simd.run(
            #[inline(always)]
            || {
                (self.own, self.other) = (group.own, group.other);
                self.find_moves();
            },
        );
    }

    /// Plays the next move of each lane. A lane with none passes.
    pub(super) fn play_next(&mut self) -> &Children {
        self.simd.run(
            #[inline(always)]
            || {
                self.flip();
                self.count_replies();
            },
        );
        &self.children
    }

    #[inline(always)]
    fn find_moves(&mut self) {
        for lane in 0..LANES {
            let (own, other) = (self.own[lane], self.other[lane]);
            let mut ends = 0;
            each_direction!(|direction, step| {
                let ones = bits::runs(own, other, -step);
                let twos = ones & shift(ones, step);
                let fours = twos & shift(twos, 2 * step);
                let exposed = &mut self.exposed[direction];
                (exposed[0][lane], exposed[1][lane], exposed[2][lane]) = (ones, twos, fours);
                ends |= shift(ones, -step);
            });
            self.unplayed[lane] = ends & !(own | other);
        }
    }

    #[inline(always)]
    fn flip(&mut self) {
        for lane in 0..LANES {
            let played = self.unplayed[lane] & self.unplayed[lane].wrapping_neg();
            self.unplayed[lane] ^= played;
            let mut taken = played;
            each_direction!(|direction, step| {
                let [ones, twos, fours] = &self.exposed[direction];
                taken |= if step == 1 {
                    ones[lane] & !ones[lane].wrapping_add(played << 1)
                } else {
                    let mut line = played | ones[lane] & shift(played, step);
                    line |= twos[lane] & shift(line, 2 * step);
                    line | fours[lane] & shift(line, 4 * step)
                };
            });
            self.children.own[lane] = self.other[lane] & !taken;
            self.children.other[lane] = self.own[lane] | taken;
        }
    }

    #[inline(always)]
    fn count_replies(&mut self) {
        let Children { own, other, choices } = &mut self.children;
        for lane in 0..LANES {
            choices[lane] = bits::moves(own[lane], other[lane]).count_ones().max(1).into();
        }
    }
}

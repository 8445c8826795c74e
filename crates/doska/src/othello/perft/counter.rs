//! The walk over the tree, arranged so that vectors are always full.
//!
//! A position waits until [`LANES`] of them have the same depth left and the same number of
//! moves. Then each lane plays its first move, its second, and so on, and no lane idles.

use super::group::{Group, LANES, Player};
use crate::othello::Position;
use crate::simd::Simd;

/// One thread's count.
pub(super) struct Counter<'a> {
    simd: Simd,
    depth: usize,
    /// Unfilled groups, by the depth left and then by the number of moves.
    waiting: Vec<Vec<Group>>,
    /// Players that are not in use. They are too large to make afresh for each group.
    #[allow(clippy::vec_box, reason = "taking one must not copy it")]
    spare: Vec<Box<Player>>,
    leaves: u128,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Counter<'a> {
    /// Counts `depth` plies below each root, where `depth` is at least 2.
    pub(super) fn new(simd: Simd, depth: u32, cancelled: &'a dyn Fn() -> bool) -> Self {
        let depth = depth as usize;
        Self {
            simd,
            depth,
            waiting: vec![Vec::new(); depth + 1],
            spare: Vec::new(),
            leaves: 0,
            cancelled,
        }
    }

    pub(super) fn add_root(&mut self, root: &Position) {
        let (own, other) = root.board().sides(root.turn());
        self.add(self.depth, root.moves().len().max(1), own, other);
    }

    /// Expands the groups that never filled, and returns the leaves below all roots.
    pub(super) fn finish(mut self) -> u128 {
        for depth in (2..=self.depth).rev() {
            for choices in 1..self.waiting[depth].len() {
                self.expand(depth, choices);
            }
        }
        self.leaves
    }

    #[inline]
    fn add(&mut self, depth: usize, choices: usize, own: u64, other: u64) {
        let groups = &mut self.waiting[depth];
        if groups.len() <= choices {
            groups.resize(choices + 1, Group::EMPTY);
        }
        groups[choices].push(own, other);
        if groups[choices].len() == LANES {
            self.expand(depth, choices);
        }
    }

    /// Empties a group by playing all its moves.
    #[inline(never)]
    fn expand(&mut self, depth: usize, choices: usize) {
        let group = &mut self.waiting[depth][choices];
        let lanes = group.len();
        if lanes == 0 || (self.cancelled)() {
            return group.clear();
        }
        let mut player = self.spare.pop().unwrap_or_else(|| Player::new(self.simd));
        player.load(group);
        group.clear();
        for _ in 0..choices {
            let children = player.play_next();
            if depth == 2 {
                // The last ply is counted without being played.
                self.leaves += u128::from(children.choices[..lanes].iter().sum::<u64>());
                continue;
            }
            for lane in 0..lanes {
                let choices = children.choices[lane] as usize;
                self.add(depth - 1, choices, children.own[lane], children.other[lane]);
            }
        }
        self.spare.push(player);
    }
}

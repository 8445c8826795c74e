//! Dijkstra's search over the jumps, for a board of any length.
//!
//! Of the plain squares that a throw reaches only the furthest matters, so a piece crosses the
//! stretch between two jumps by division, and stops within a throw of its end.
//!
//! The first piece to throw from a stretch could land on any later square of it, and goes on from
//! at least that far. So later arrivals add nothing, each stretch is thrown from at most twice,
//! and j jumps take O(j log j) time for any die.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::skip::Unused;
use super::solution::{Rules, joined};
use super::stretches::Stretches;
use super::{MAX_ROUTE, RouteTooLong, Solution, Throw};

pub(super) fn fewest_throws(jumps: &[(u64, u64)], rules: Rules) -> Option<u64> {
    Search::new(jumps, rules, None).run()
}

pub(super) fn solve(jumps: &[(u64, u64)], rules: Rules) -> Result<Solution, RouteTooLong> {
    let mut search = Search::new(jumps, rules, Some(Vec::new()));
    match search.run() {
        None => Ok(search.reachable()),
        Some(throws) if throws > MAX_ROUTE => Err(RouteTooLong { throws }),
        Some(throws) => Ok(Solution::Route(search.route(throws))),
    }
}

/// A piece within a throw of its stretch's end. The heap gives the earliest, then the furthest.
#[derive(Clone, Copy, Eq)]
struct Piece {
    throws: u64,
    square: u64,
    stretch: u32,
    /// The last throw that it chose, in the log.
    choice: u32,
}

impl Ord for Piece {
    /// One wide comparison needs no branch.
    fn cmp(&self, other: &Self) -> Ordering {
        let key = |piece: &Self| u128::from(!piece.throws) << 64 | u128::from(piece.square);
        key(self).cmp(&key(other))
    }
}

impl PartialOrd for Piece {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Piece {
    fn eq(&self, other: &Self) -> bool {
        self.cmp(other).is_eq()
    }
}

/// A throw that was chosen. The full rolls before it are not written down.
struct Choice {
    lands: u64,
    previous: u32,
}

const NO_CHOICE: u32 = u32::MAX;

struct Search<'a> {
    jumps: &'a [(u64, u64)],
    stretches: Stretches<'a>,
    rules: Rules,
    pieces: BinaryHeap<Piece>,
    /// For each stretch, the lowest square still worth throwing from.
    worthwhile: Vec<u64>,
    unfired: Unused,
    /// When a route is wanted, every choice made. The winning one comes last.
    log: Option<Vec<Choice>>,
}

impl<'a> Search<'a> {
    fn new(jumps: &'a [(u64, u64)], rules: Rules, log: Option<Vec<Choice>>) -> Self {
        let stretches = Stretches::new(jumps, rules.last);
        let (worthwhile, unfired) = (vec![0; jumps.len() + 1], Unused::new(jumps.len()));
        Self { jumps, rules, pieces: BinaryHeap::new(), worthwhile, stretches, unfired, log }
    }

    fn run(&mut self) -> Option<u64> {
        let Rules { start, last, die } = self.rules;
        if start == last {
            return Some(0);
        }
        self.cross(0, start, self.stretches.of(start), NO_CHOICE);
        while let Some(piece) = self.pieces.pop() {
            let stretch = piece.stretch as usize;
            if piece.square < self.worthwhile[stretch] {
                continue;
            }
            let (throws, reach) = (piece.throws + 1, piece.square + die);
            if reach >= last {
                self.choose(last, piece);
                return Some(throws);
            }

            let beyond = self.stretches.of(reach);
            let mut jump = self.unfired.first_from(stretch);
            while jump < beyond {
                let (lands, ends) = self.jumps[jump];
                let choice = self.choose(lands, piece);
                if ends == last {
                    return Some(throws);
                }
                self.cross(throws, ends, self.stretches.of(ends), choice);
                self.unfired.remove(jump);
                jump = self.unfired.first_from(jump);
            }

            let (plain, plain_stretch) = self.stretches.plain_up_to(reach, beyond);
            self.worthwhile[stretch] = plain.clamp(piece.square + 1, self.stretches.end(stretch));
            if plain > piece.square {
                let choice = self.choose(plain, piece);
                self.cross(throws, plain, plain_stretch, choice);
            }
        }
        None
    }

    /// Moves a piece by full rolls to within a throw of its stretch's end, and queues it.
    fn cross(&mut self, throws: u64, square: u64, stretch: usize, choice: u32) {
        let rolls = (self.stretches.end(stretch) - 1 - square) / self.rules.die;
        let (throws, square) = (throws + rolls, square + rolls * self.rules.die);
        if square >= self.worthwhile[stretch] {
            self.pieces.push(Piece { throws, square, stretch: stretch as u32, choice });
        }
    }

    fn choose(&mut self, lands: u64, piece: Piece) -> u32 {
        self.log.as_mut().map_or(NO_CHOICE, |log| {
            log.push(Choice { lands, previous: piece.choice });
            log.len() as u32 - 1
        })
    }

    /// The route of a search that succeeded.
    fn route(&self, throws: u64) -> Vec<Throw> {
        let log = self.log.as_deref().unwrap_or_default();
        let choices = std::iter::successors(log.last(), |choice| log.get(choice.previous as usize));
        let landings: Vec<u64> = choices.map(|choice| choice.lands).collect();

        let mut route = Vec::with_capacity(throws as usize);
        let Rules { start: mut square, die, .. } = self.rules;
        for &lands in landings.iter().rev() {
            let end = self.stretches.end(self.stretches.of(square));
            while square + die < end {
                square += die;
                route.push(Throw { roll: die, lands: square, ends: square });
            }
            let jump = self.jumps.binary_search_by_key(&lands, |&(from, _)| from);
            let ends = jump.map_or(lands, |jump| self.jumps[jump].1);
            route.push(Throw { roll: lands - square, lands, ends });
            square = ends;
        }
        route
    }

    /// The squares that a failed search could stand on: in each stretch, all from the lowest.
    fn reachable(mut self) -> Solution {
        let mut lowest = vec![u64::MAX; self.jumps.len() + 1];
        lowest[self.stretches.of(self.rules.start)] = self.rules.start;
        for (jump, &(_, ends)) in self.jumps.iter().enumerate() {
            if self.unfired.first_from(jump) != jump {
                let stretch = self.stretches.of(ends);
                lowest[stretch] = lowest[stretch].min(ends);
            }
        }
        let mut reach = 0;
        let ranges = lowest.into_iter().enumerate().filter_map(|(stretch, mut lowest)| {
            if stretch > 0 && self.stretches.end(stretch - 1) < reach {
                lowest = lowest.min(self.stretches.end(stretch - 1) + 1);
            }
            let highest = self.stretches.end(stretch) - 1;
            (lowest <= highest).then(|| {
                reach = highest + self.rules.die;
                lowest..=highest
            })
        });
        Solution::Unreachable(joined(ranges))
    }
}

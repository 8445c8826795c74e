//! The wrong algorithms behind the models of mistakes. Each returns the throws, or -1.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::layout::{DIE, Layout};

/// Which square of a move a search looks up or marks as seen.
#[derive(Clone, Copy)]
pub(super) enum Seen {
    Landing,
    Destination,
    Both,
}

/// A breadth-first search with a switch for each way to get it wrong.
pub(super) struct Search {
    pub(super) rolls: RangeInclusive<usize>,
    /// The most jumps that one throw follows.
    pub(super) chain: usize,
    pub(super) may_stay: bool,
    pub(super) climbs_only: bool,
    pub(super) is_stack: bool,
    /// What is looked up, and what is marked.
    pub(super) seen: (Seen, Seen),
}

impl Search {
    pub(super) const RIGHT: Self = Self {
        rolls: 1..=DIE,
        chain: 1,
        may_stay: false,
        climbs_only: false,
        is_stack: false,
        seen: (Seen::Destination, Seen::Destination),
    };

    pub(super) fn throws(&self, layout: &Layout) -> i64 {
        let mut is_seen = vec![false; layout.last() + 1];
        is_seen[1] = true;
        let mut waiting = VecDeque::from([(1, 0)]);
        let take = if self.is_stack { VecDeque::pop_back } else { VecDeque::pop_front };
        while let Some((from, throws)) = take(&mut waiting) {
            if from == layout.last() {
                return throws;
            }
            for landing in from + self.rolls.start()..=layout.last().min(from + self.rolls.end()) {
                let end = self.follow(layout, landing);
                if self.climbs_only && end < landing {
                    continue;
                }
                for end in [end].into_iter().chain(self.may_stay.then_some(landing)) {
                    let squares = |seen| match seen {
                        Seen::Landing => [landing, landing],
                        Seen::Destination => [end, end],
                        Seen::Both => [landing, end],
                    };
                    if squares(self.seen.0).iter().all(|&square| !is_seen[square]) {
                        squares(self.seen.1).iter().for_each(|&square| is_seen[square] = true);
                        waiting.push_back((end, throws + 1));
                    }
                }
                // A search that never marks what it looks up would go round for ever.
                if waiting.len() > 8 * layout.last() || throws > layout.last() as i64 {
                    return -1;
                }
            }
        }
        -1
    }

    /// Follows jumps from `landing`, but none of them twice.
    fn follow(&self, layout: &Layout, landing: usize) -> usize {
        let mut end = layout.end(landing);
        let mut taken = Vec::new();
        while taken.len() + 1 < self.chain && end != landing && !taken.contains(&end) {
            taken.push(end);
            end = layout.end(end);
        }
        end
    }
}

/// The row and column of a square `offset` along the row that is `level` above the bottom.
pub(super) fn place(side: usize, level: usize, offset: usize, is_leftward: bool) -> (usize, usize) {
    (side - 1 - level, if is_leftward { side - 1 - offset } else { offset })
}

/// A right search that looks for each square's jump at `place(side, level, offset)`.
pub(super) fn misread(layout: &Layout, place: fn(usize, usize, usize) -> (usize, usize)) -> i64 {
    let side = layout.side();
    let mut misread = Layout::empty(side);
    for square in 1..=layout.last() {
        let (row, col) = place(side, (square - 1) / side, (square - 1) % side);
        misread.set_anywhere(square, layout.jump(layout.square_at(row, col)));
    }
    Search::RIGHT.throws(&misread)
}

fn moves(layout: &Layout, from: usize) -> impl Iterator<Item = usize> {
    layout.landings(from).map(|landing| layout.end(landing))
}

pub(super) fn greedy(layout: &Layout) -> i64 {
    let walk = std::iter::successors(Some(1), |&from| moves(layout, from).max());
    walk.take(layout.last()).position(|square| square == layout.last()).map_or(-1, |n| n as i64)
}

/// Dynamic programming over the squares in order, once.
pub(super) fn single_pass(layout: &Layout) -> i64 {
    let mut best = vec![None; layout.last() + 1];
    best[1] = Some(0);
    for from in 1..layout.last() {
        let Some(throws) = best[from] else { continue };
        for end in moves(layout, from) {
            best[end] = Some(best[end].unwrap_or(i64::MAX).min(throws + 1));
        }
    }
    best[layout.last()].unwrap_or(-1)
}

/// Recursion with a memo, which takes a square that is still open for a dead end.
pub(super) fn memoised(layout: &Layout, rolls: [usize; DIE]) -> i64 {
    type Memo = [Option<Option<i64>>];
    fn visit(layout: &Layout, rolls: [usize; DIE], from: usize, memo: &mut Memo) -> Option<i64> {
        if let Some(known) = memo[from] {
            return known;
        }
        memo[from] = Some(None);
        let landings = rolls.iter().map(|roll| from + roll).filter(|&to| to <= layout.last());
        let rest = landings.filter_map(|to| visit(layout, rolls, layout.end(to), memo)).min();
        *memo[from].insert(rest.map(|throws| throws + 1))
    }
    let mut memo = vec![None; layout.last() + 1];
    memo[layout.last()] = Some(Some(0));
    visit(layout, rolls, 1, &mut memo).unwrap_or(-1)
}

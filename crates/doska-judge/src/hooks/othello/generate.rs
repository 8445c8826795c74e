//! The extra round.
//!
//! The answer is one bit, so a board is only as good as it is tight: a legal move here has a single
//! line, and an illegal one has none but comes close. Every square, direction and length gets both.

use std::collections::{HashMap, HashSet};

use doska_random::Random;

use super::query::Cell::{self, Empty, Other, Own};
use super::query::{DIRECTIONS, Fold, Place, Query, is_on_board, places, ray, step};

/// What a board tries. The round starts with one board of each kind in each direction.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Kind {
    Line,
    LineToEdge,
    LineFromEdge,
    SeveralLines,
    Open,
    OpenToEdge,
    GapFirst,
    GapLater,
    OwnFirst,
    OwnOnly,
    Behind,
    WrapsAround,
    RunsOn,
    Bounces,
    Slides,
    Crowded,
}

struct Case {
    kind: Kind,
    direction: Place,
    /// The other side's discs on the line.
    length: usize,
    query: Query,
}

pub(super) fn extra() -> Vec<Query> {
    let mut random = Random::new(3);
    let mut cases = Vec::new();
    for square in places() {
        for direction in DIRECTIONS {
            let mut builder = Builder { square, direction, random: &mut random, cases: &mut cases };
            builder.add_lines();
            builder.add_near_misses();
            builder.add_ways_off_the_board();
            builder.add_crowds();
        }
    }
    random.shuffle(&mut cases);

    let (mut kinds, mut counts) = (HashSet::new(), HashMap::new());
    cases.sort_by_cached_key(|case| {
        let length = if case.kind == Kind::Line { case.length } else { 0 };
        let count = counts.entry((case.kind, case.direction, length, case.query.is_black));
        let count = *count.and_modify(|count| *count += 1).or_insert(1);
        if kinds.insert((case.kind, case.direction)) { 0 } else { count }
    });
    cases.into_iter().map(|case| case.query).collect()
}

/// Makes the cases for one direction from one square.
struct Builder<'a> {
    square: Place,
    direction: Place,
    random: &'a mut Random,
    cases: &'a mut Vec<Case>,
}

impl Builder<'_> {
    /// Every legal line in both colours, once alone and once in a crowd.
    fn add_lines(&mut self) {
        let room = ray(self.square, self.direction).count();
        for length in 1..room {
            let is_black = self.random.percent(50);
            for (is_black, is_crowded) in [(is_black, false), (!is_black, true), (is_black, true)] {
                let kind = match self.random.index(4) {
                    0 if length + 1 == room => Kind::LineToEdge,
                    1 if !is_on_board(step(self.square, self.direction, -1)) => Kind::LineFromEdge,
                    _ => Kind::Line,
                };
                let mut query = self.background(is_black, is_crowded);
                self.lay(&mut query, self.direction, &[&vec![Other; length], &[Own]]);
                self.add(kind, length, query);
            }
        }
    }

    /// Lines that one square keeps from being legal.
    fn add_near_misses(&mut self) {
        let room = ray(self.square, self.direction).count();
        if room == 0 {
            return;
        }
        let length = self.random.within(1..=room.saturating_sub(2).max(1));
        let run = &vec![Other; length][..];
        let after_gap = self.random.one_of(&[&[Own][..], &[Other, Own], &[Empty, Own]]);
        let patterns: [(Kind, &[&[Cell]]); 7] = [
            (Kind::Open, &[run, &[Empty; 7]]),
            (Kind::OpenToEdge, &[&[Other; 7]]),
            (Kind::GapFirst, &[&[Empty], run, &[Own]]),
            (Kind::GapLater, &[run, &[Empty], after_gap]),
            (Kind::OwnFirst, &[&[Own], run, &[Own]]),
            (Kind::OwnOnly, &[&vec![Own; length], &[Other]]),
            (Kind::Behind, &[run, &[Empty]]),
        ];
        for (kind, pattern) in patterns {
            let (is_black, is_crowded) = (self.random.percent(50), self.random.percent(40));
            let mut query = self.background(is_black, is_crowded);
            self.lay(&mut query, self.direction, pattern);
            if kind == Kind::Behind {
                query.set(step(self.square, self.direction, -1), Own);
            }
            self.add(kind, length, query);
        }
    }

    /// Lines that are closed only for a walk that does not stop at the edge.
    fn add_ways_off_the_board(&mut self) {
        let room = ray(self.square, self.direction).count();
        let ways: [(Kind, Fold); 4] = [
            (Kind::WrapsAround, |(row, col)| (row.rem_euclid(8), col.rem_euclid(8))),
            (Kind::RunsOn, |(row, col)| (row + col.div_euclid(8), col.rem_euclid(8))),
            (Kind::Bounces, |(row, col)| (7 - (7 - row.abs()).abs(), 7 - (7 - col.abs()).abs())),
            (Kind::Slides, |(row, col)| (row.clamp(0, 7), col.clamp(0, 7))),
        ];
        for (kind, fold) in ways {
            let shortest = room.max(1);
            let longer = self.random.within(shortest + 1..=shortest.max(5) + 1);
            for length in [shortest, longer] {
                let place = |steps: usize| fold(step(self.square, self.direction, steps as i32));
                let line: Vec<_> = (1..=length + 1).map(place).collect();
                let is_fresh = |(index, &place): (usize, &Place)| {
                    is_on_board(place) && place != self.square && !line[..index].contains(&place)
                };
                if line.iter().enumerate().all(is_fresh) {
                    let mut query = Query::empty(self.square, self.random.percent(50));
                    line.iter().for_each(|&place| query.set(place, Other));
                    query.set(line[length], Own);
                    self.add(kind, length, query);
                }
            }
        }
    }

    /// Busy boards with no line, and with several.
    fn add_crowds(&mut self) {
        for is_black in [true, false] {
            let query = self.background(is_black, true);
            self.add(Kind::Crowded, 0, query);
        }
        let (is_black, is_crowded) = (self.random.percent(50), self.random.percent(50));
        let mut query = self.background(is_black, is_crowded);
        let share = self.random.one_of(&[0, 20, 100]);
        let opposite = step((0, 0), self.direction, -1);
        for direction in DIRECTIONS {
            let room = ray(self.square, direction).count();
            let is_chosen = [self.direction, opposite].contains(&direction);
            if room > 1 && (is_chosen || self.random.percent(share)) {
                let length = self.random.within(1..=room - 1);
                self.lay(&mut query, direction, &[&vec![Other; length], &[Own]]);
            }
        }
        self.add(Kind::SeveralLines, 0, query);
    }

    /// A board on which the move is illegal: an empty one, or a crowd with every line broken.
    fn background(&mut self, is_black: bool, is_crowded: bool) -> Query {
        let mut query = Query::empty(self.square, is_black);
        if !is_crowded {
            return query;
        }
        let mix: &[Cell] = self.random.one_of(&[
            &[Empty, Own, Other][..],
            &[Own, Other],
            &[Empty, Own, Own, Other, Other, Other],
            &[Own, Other, Other, Other],
            &[Empty, Empty, Empty, Own, Other],
            &[Own],
            &[Other],
        ]);
        places().for_each(|place| query.set(place, self.random.one_of(mix)));
        for direction in DIRECTIONS {
            if self.random.percent(40) {
                query.set(step(self.square, direction, 1), Other);
            }
            let is_other = |&place: &Place| query.get(place) == Some(Other);
            let length = ray(self.square, direction).take_while(is_other).count() as i32;
            if length > 0 && query.get(step(self.square, direction, length + 1)) == Some(Own) {
                let (steps, cell) =
                    self.random.one_of(&[(length + 1, Empty), (length, Empty), (1, Own)]);
                query.set(step(self.square, direction, steps), cell);
            }
        }
        query
    }

    fn lay(&self, query: &mut Query, direction: Place, pattern: &[&[Cell]]) {
        for (place, &cell) in ray(self.square, direction).zip(pattern.iter().copied().flatten()) {
            query.set(place, cell);
        }
    }

    fn add(&mut self, kind: Kind, length: usize, query: Query) {
        self.cases.push(Case { kind, direction: self.direction, length, query });
    }
}

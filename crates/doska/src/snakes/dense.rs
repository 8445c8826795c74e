//! Breadth-first search on a crowded board, 64 squares at a time.
//!
//! A round is one throw from every square that the round before reached. Each square is landed on
//! once, so each jump fires once, and a round touches only the words where the piece may stand.

use super::bits::{self, locate, squares_in};
use super::die::{Die, Long, Short, Six};
use super::frontier::Frontier;
use super::solution::{Rules, joined};
use super::table::Table;
use super::{MAX_ROUTE, RouteTooLong, Solution, Throw};

pub(super) fn fewest_throws(table: &Table, rules: Rules) -> Option<u64> {
    Search::new(table, rules, |_| {}).run()
}

pub(super) fn solve(table: &Table, rules: Rules) -> Result<Solution, RouteTooLong> {
    // Count first: a search that fails or runs too long needs no log.
    let mut search = Search::new(table, rules, |_| {});
    match search.run() {
        None => Ok(search.reachable()),
        Some(throws) if throws > MAX_ROUTE => Err(RouteTooLong { throws }),
        Some(throws) => {
            let mut log = Vec::new();
            Search::new(table, rules, |landing| log.push(landing)).run();
            Ok(Solution::Route(trace_back(table, rules, &log, throws)))
        }
    }
}

/// The squares of one word that a round was the first to land on.
struct Landing {
    round: u32,
    word: u32,
    bits: u64,
}

/// Finds in each round, from the last, a square that leads to the one found in the round after.
fn trace_back(table: &Table, rules: Rules, log: &[Landing], throws: u64) -> Vec<Throw> {
    let mut route: Vec<Throw> = Vec::with_capacity(throws as usize);
    let mut wanted = rules.last..=rules.last;
    for landing in log.iter().rev() {
        if u64::from(landing.round) != throws - route.len() as u64 {
            continue;
        }
        let found = squares_in(landing.word as usize, landing.bits)
            .map(|lands| Throw { roll: 0, lands, ends: table.jump(lands).unwrap_or(lands) })
            .filter(|throw| wanted.contains(&throw.ends))
            .last();
        if let Some(throw) = found {
            wanted = throw.lands.saturating_sub(rules.die)..=throw.lands - 1;
            route.push(throw);
        }
    }
    route.reverse();
    let mut square = rules.start;
    for throw in &mut route {
        throw.roll = throw.lands - square;
        square = throw.ends;
    }
    route
}

/// Up to this many words, a round follows each jump at once, which takes the fewest branches.
const NARROW: usize = 16;
/// A wider round gathers this many jumps before it follows them, so their cache misses overlap.
const BATCH: usize = 512;

struct Search<'a, Log> {
    table: &'a Table,
    rules: Rules,
    log: Log,
    round: u32,
    /// The squares landed on so far, and all those past the last.
    landed: Vec<u64>,
}

impl<'a, Log: FnMut(Landing)> Search<'a, Log> {
    fn new(table: &'a Table, rules: Rules, log: Log) -> Self {
        let mut landed = vec![0; table.jump_bits().len()];
        let (word, bit) = locate(rules.last + 1);
        landed[word] = !(bit - 1);
        landed[word + 1..].fill(u64::MAX);
        Self { table, rules, log, round: 0, landed }
    }

    fn run(&mut self) -> Option<u64> {
        match self.rules.die {
            6 => self.rounds(Six),
            faces @ ..=64 => self.rounds(Short(faces)),
            faces => self.rounds(Long::new(faces, self.rules.last)),
        }
    }

    fn rounds(&mut self, mut die: impl Die) -> Option<u64> {
        let (last_word, last_bit) = locate(self.rules.last);
        let [mut standing, mut next] =
            [&mut Frontier::new(self.landed.len()), &mut Frontier::new(self.landed.len())];
        standing.add_square(self.rules.start);
        while standing.bits()[last_word] & last_bit == 0 {
            self.round += 1;
            match standing.width() {
                0 => return None,
                1..=NARROW => self.narrow_round(&mut die, standing, next),
                _ => self.wide_round(&mut die, standing, next),
            }
            std::mem::swap(&mut standing, &mut next);
        }
        Some(self.round.into())
    }

    #[inline(always)]
    fn narrow_round(&mut self, die: &mut impl Die, standing: &mut Frontier, next: &mut Frontier) {
        for (word, bits) in standing.drain() {
            die.throw(
                word,
                bits,
                #[inline(always)]
                |word, bits| {
                    for square in self.land(word, bits, next) {
                        next.add_square(self.table.target(square));
                    }
                },
            );
        }
    }

    #[inline(never)]
    fn wide_round(&mut self, die: &mut impl Die, standing: &mut Frontier, next: &mut Frontier) {
        let (table, Rules { last, die: faces, .. }) = (self.table, self.rules);
        // The last round is often the widest, so look first whether one throw ends the game.
        let can_finish = |(word, bit): (usize, u64)| standing.bits()[word] & bit != 0;
        if (last - faces.min(64)..last).map(locate).any(can_finish) {
            let (word, bit) = locate(last);
            self.land(word, bit, next).for_each(drop);
            return;
        }

        let mut fired = Vec::with_capacity(BATCH + 128);
        let follow = |fired: &mut Vec<u64>, next: &mut Frontier| {
            fired.iter_mut().for_each(|square| *square = table.target(*square));
            fired.drain(..).for_each(|target| next.add_square(target));
        };
        standing.sort_if_wide();
        for (word, bits) in standing.drain() {
            die.throw(
                word,
                bits,
                #[inline(always)]
                |word, bits| fired.extend(self.land(word, bits, next)),
            );
            if fired.len() >= BATCH {
                follow(&mut fired, next);
            }
        }
        follow(&mut fired, next);
    }

    /// Of these squares that are new, adds the plain ones to `next` and returns those with jumps.
    #[inline(always)]
    fn land(
        &mut self,
        word: usize,
        bits: u64,
        next: &mut Frontier,
    ) -> impl Iterator<Item = u64> + use<Log> {
        let new = bits & !self.landed[word];
        self.landed[word] |= new;
        if new != 0 {
            (self.log)(Landing { round: self.round, word: word as u32, bits: new });
        }
        let jumps = self.table.jump_bits()[word];
        next.add(word, new & !jumps);
        squares_in(word, new & jumps)
    }

    /// The squares stood on by a search that failed.
    fn reachable(self) -> Solution {
        let mut stood = Frontier::new(self.landed.len());
        stood.add_square(self.rules.start);
        for (word, (&landed, &jumps)) in self.landed.iter().zip(self.table.jump_bits()).enumerate()
        {
            stood.add(word, landed & !jumps);
            for square in squares_in(word, landed & jumps) {
                stood.add_square(self.table.target(square));
            }
        }
        let squares = bits::squares(stood.bits()).take_while(|&square| square < self.rules.last);
        Solution::Unreachable(joined(squares.map(|square| square..=square)))
    }
}

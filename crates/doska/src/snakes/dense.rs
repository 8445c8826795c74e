//! Breadth-first search on a crowded board, 64 squares at a time.
//!
//! A round is one throw from every square that the round before reached. Each square is landed on
//! once, so each jump fires once, and a round touches only the words where the piece may stand.

use super::bits::{self, locate, squares_in};
use super::skip::Unused;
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

/// The squares to throw from in the next round.
struct Frontier {
    bits: Vec<u64>,
    /// The words of `bits` that are not empty, in the first `len` places.
    words: Vec<u32>,
    len: usize,
}

impl Frontier {
    /// Has no branch, since on a random board none could be predicted.
    #[inline(always)]
    fn add(&mut self, word: usize, bits: u64) {
        let before = self.bits[word];
        self.bits[word] = before | bits;
        self.words[self.len] = word as u32;
        self.len += usize::from((before == 0) & (bits != 0));
    }

    #[inline(always)]
    fn add_square(&mut self, square: u64) {
        let (word, bit) = locate(square);
        self.add(word, bit);
    }

    #[inline(always)]
    fn move_to(&mut self, list: &mut Vec<(usize, u64)>) {
        list.clear();
        for &word in &self.words[..self.len] {
            list.push((word as usize, std::mem::take(&mut self.bits[word as usize])));
        }
        self.len = 0;
    }
}

struct Search<'a, Log> {
    table: &'a Table,
    rules: Rules,
    log: Log,
    round: u32,
    /// The squares landed on so far, and all those past the last.
    landed: Vec<u64>,
    frontier: Frontier,
    /// The jumps landed on in this round. Following them together overlaps their cache misses.
    fired: Vec<u32>,
}

impl<'a, Log: FnMut(Landing)> Search<'a, Log> {
    fn new(table: &'a Table, rules: Rules, log: Log) -> Self {
        let words = table.jump_bits().len();
        let mut landed = vec![0; words];
        let (word, bit) = locate(rules.last + 1);
        landed[word] = !(bit - 1);
        landed[word + 1..].fill(u64::MAX);
        let frontier = Frontier { bits: vec![0; words], words: vec![0; words + 1], len: 0 };
        Self { table, rules, log, round: 0, landed, frontier, fired: Vec::with_capacity(128) }
    }

    fn run(&mut self) -> Option<u64> {
        match self.rules.die {
            // The usual die gets a copy of the loop with its shifts as constants.
            6 => self.rounds(|search, word, bits| search.throw_short(word, bits, 6)),
            die @ ..=64 => self.rounds(|search, word, bits| search.throw_short(word, bits, die)),
            _ => {
                let mut unfilled = Unused::new(self.landed.len());
                self.rounds(|search, word, bits| search.throw_long(word, bits, &mut unfilled))
            }
        }
    }

    #[inline(always)]
    fn rounds(&mut self, mut throw: impl FnMut(&mut Self, usize, u64)) -> Option<u64> {
        let (last_word, last_bit) = locate(self.rules.last);
        let mut standing = Vec::with_capacity(16);
        self.frontier.add_square(self.rules.start);
        while self.frontier.bits[last_word] & last_bit == 0 {
            if self.frontier.len == 0 {
                return None;
            }
            self.round += 1;
            self.frontier.move_to(&mut standing);
            for &(word, bits) in &standing {
                throw(self, word, bits);
            }
            for square in &mut self.fired {
                *square = self.table.target((*square).into()) as u32;
            }
            for &target in &self.fired {
                self.frontier.add_square(target.into());
            }
            self.fired.clear();
        }
        Some(self.round.into())
    }

    /// Throws a die of up to 64 faces, which reaches no further than the next word.
    #[inline(always)]
    fn throw_short(&mut self, word: usize, bits: u64, die: u64) {
        let mut reached = u128::from(bits) << 1;
        let mut faces = 1;
        while faces < die {
            let more = faces.min(die - faces);
            reached |= reached << more;
            faces += more;
        }
        self.land(word, reached as u64);
        self.land(word + 1, (reached >> 64) as u64);
    }

    /// Throws a die longer than a word, which reaches one unbroken run of squares.
    fn throw_long(&mut self, word: usize, bits: u64, unfilled: &mut Unused) {
        let furthest = word as u64 * 64 + u64::from(bits.ilog2()) + self.rules.die;
        let (end_word, end_bit) = locate(furthest.min(self.rules.last | 63));
        self.land(word, u64::MAX << 1 << bits.trailing_zeros());
        let mut whole = unfilled.first_from(word + 1);
        while whole < end_word {
            self.land(whole, u64::MAX);
            unfilled.remove(whole);
            whole = unfilled.first_from(whole);
        }
        if end_word > word {
            self.land(end_word, end_bit | (end_bit - 1));
        }
    }

    #[inline(always)]
    fn land(&mut self, word: usize, bits: u64) {
        let new = bits & !self.landed[word];
        if new == 0 {
            return;
        }
        self.landed[word] |= new;
        (self.log)(Landing { round: self.round, word: word as u32, bits: new });
        let jumps = self.table.jump_bits()[word];
        self.frontier.add(word, new & !jumps);
        for square in squares_in(word, new & jumps) {
            self.fired.push(square as u32);
        }
    }

    /// The squares stood on by a search that failed.
    fn reachable(self) -> Solution {
        let mut stood = self.frontier;
        stood.add_square(self.rules.start);
        for (word, (&landed, &jumps)) in self.landed.iter().zip(self.table.jump_bits()).enumerate()
        {
            stood.add(word, landed & !jumps);
            for square in squares_in(word, landed & jumps) {
                stood.add_square(self.table.target(square));
            }
        }
        let squares = bits::squares(&stood.bits).take_while(|&square| square < self.rules.last);
        Solution::Unreachable(joined(squares.map(|square| square..=square)))
    }
}

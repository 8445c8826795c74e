//! Checks a search by following its steps. Nothing is searched for: each step says what it uses.

use std::collections::HashSet;

use super::ProofFlaw;
use super::argument::{Case, Link, Run, Search, Step};
use super::counting::end_colour;
use super::deductions::{Contradiction, Deductions, Fact, end_link, is_end_link, moves_from};
use crate::knight::{Board, Square};

/// A check may look at this many links, and [`WORK_PER_ITEM`] more for each square of the board
/// and each entry of the proof. So a short hostile proof cannot keep it busy for long.
const BASE_WORK: u64 = 1 << 27;
const WORK_PER_ITEM: u64 = 1 << 10;

/// A step that has been checked.
enum Lemma<'a> {
    Region(&'a [Run]),
    /// These facts are not all true.
    Refuted(Vec<Fact>),
}

struct Replay<'a> {
    board: &'a Board,
    closed: bool,
    links: &'a [Link],
    facts: Deductions<'a>,
    /// The squares of the region in use; all false between uses.
    inside: Vec<bool>,
    max_work: u64,
}

pub(super) fn search(board: &Board, closed: bool, proof: &Search) -> Result<(), ProofFlaw> {
    let Search { links, steps } = proof;
    if board.free_squares() <= 2 {
        return Err(ProofFlaw::DoesNotHold);
    }
    let Ok(mut facts) = Deductions::new(board, closed) else { return Ok(()) };
    facts.keep();
    let items = steps.iter().map(|step| match step {
        Step::Region(runs) => runs.len(),
        Step::Case(case) => case.with.len() + case.without.len() + case.using.len(),
    });
    let max_work = BASE_WORK + WORK_PER_ITEM * (board.area() + items.sum::<usize>() as u64);
    let inside = vec![false; board.area() as usize];
    let mut replay = Replay { board, closed, links, facts, inside, max_work };

    let mut lemmas = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let lemma = match step {
            Step::Region(runs) => is_region(board, runs).then_some(Lemma::Region(runs)),
            Step::Case(case) => replay.refute(case, &lemmas).map(Lemma::Refuted),
        };
        if replay.facts.work > max_work {
            return Err(ProofFlaw::TooCostly);
        }
        let lemma = lemma.ok_or(ProofFlaw::Step { index })?;
        if let Lemma::Refuted(supposed) = &lemma {
            match replay.conclude(supposed) {
                Ok(()) => replay.facts.keep(),
                Err(Contradiction) => return Ok(()),
            }
        }
        lemmas.push(lemma);
    }
    Err(ProofFlaw::Unfinished)
}

fn is_region(board: &Board, runs: &[Run]) -> bool {
    runs.iter().all(|&[row, first, last]| first <= last && board.contains(Square::new(row, last)))
        && runs
            .is_sorted_by(|&[row, _, last], &[next_row, first, _]| (row, last) < (next_row, first))
}

fn squares_of(runs: &[Run]) -> impl Iterator<Item = Square> + '_ {
    runs.iter().flat_map(|&[row, first, last]| (first..=last).map(move |col| Square::new(row, col)))
}

impl Replay<'_> {
    /// What `case` supposes, if that leads to a contradiction.
    fn refute(&mut self, case: &Case, lemmas: &[Lemma]) -> Option<Vec<Fact>> {
        let with = case.with.iter().map(|&link| (link, true));
        let supposed: Vec<Fact> = (with.chain(case.without.iter().map(|&link| (link, false))))
            .map(|(link, present)| {
                Some((self.facts.number(*self.links.get(link as usize)?)?, present))
            })
            .collect::<Option<_>>()?;
        let used: Vec<_> =
            case.using.iter().map(|&index| lemmas.get(index as usize)).collect::<Option<_>>()?;
        let outcome = self.follow(&supposed, &used);
        self.facts.forget();
        outcome.is_err().then_some(supposed)
    }

    fn follow(&mut self, supposed: &[Fact], used: &[&Lemma]) -> Result<(), Contradiction> {
        supposed.iter().try_for_each(|&fact| self.facts.learn(fact))?;
        self.facts.draw_conclusions()?;
        for lemma in used {
            if self.facts.work > self.max_work {
                break;
            }
            match lemma {
                Lemma::Region(runs) => self.use_region(runs)?,
                Lemma::Refuted(facts) => self.use_refuted(facts)?,
            }
            self.facts.draw_conclusions()?;
        }
        Ok(())
    }

    /// Learns what a refuted case says about every tour.
    fn conclude(&mut self, supposed: &[Fact]) -> Result<(), Contradiction> {
        self.use_refuted(supposed)?;
        if supposed.iter().all(|&(link, present)| !present && is_end_link(link)) {
            // The tour ends on one of these squares, so it ends on no other.
            let ends: HashSet<usize> = supposed.iter().map(|&(link, _)| link).collect();
            self.facts.exclude_ends(|place| !ends.contains(&end_link(place)))?;
        }
        self.facts.draw_conclusions()
    }

    /// When all but one of a refuted case's facts are known, that one is false.
    fn use_refuted(&mut self, facts: &[Fact]) -> Result<(), Contradiction> {
        self.facts.work += facts.len() as u64;
        let mut doubtful = facts.iter().filter(|&&(link, is)| self.facts.known(link) != Some(is));
        match (doubtful.next(), doubtful.next()) {
            (None, _) => Err(Contradiction),
            (Some(&(link, present)), None) => self.facts.learn((link, !present)),
            _ => Ok(()),
        }
    }

    fn use_region(&mut self, runs: &[Run]) -> Result<(), Contradiction> {
        let board = self.board;
        self.facts.work += 8 * squares_of(runs).count() as u64;
        let squares: Vec<_> = squares_of(runs).filter(|&square| board.is_free(square)).collect();
        squares.iter().for_each(|&square| self.inside[board.index(square)] = true);
        let outcome = self.count_border(&squares);
        squares.iter().for_each(|&square| self.inside[board.index(square)] = false);
        outcome
    }

    /// Some move must cross a region's border. And a move within it joins a light square to a dark
    /// one, so the links that leave it must make up for any difference between the colours.
    fn count_border(&mut self, squares: &[Square]) -> Result<(), Contradiction> {
        let board = self.board;
        // Count the squares of the colour that the tour ends on as +1, and the others as -1.
        let sign = |square: Square| if square.colour() == end_colour(board) { 1 } else { -1 };
        // The signed count of links that leave, beyond those known to.
        let mut balance: i64 = 0;
        let (mut is_left, mut undecided, mut ends) = (false, Vec::new(), Vec::new());
        for &square in squares {
            let is_open_start = !self.closed && square == board.start();
            balance += sign(square) * if is_open_start { 1 } else { 2 };
            let end = end_link(board.index(square));
            if !is_open_start && self.facts.known(end) != Some(false) {
                ends.push(end);
            }
            for (link, _) in moves_from(board, square).filter(|to| !self.inside[board.index(to.1)])
            {
                let known = self.facts.known(link);
                is_left |= known != Some(false);
                match known {
                    Some(present) => balance -= sign(square) * i64::from(present),
                    None => undecided.push((link, sign(square))),
                }
            }
        }
        if !is_left && (1..board.free_squares()).contains(&(squares.len() as u64)) {
            return Err(Contradiction);
        }

        let may_end = !ends.is_empty();
        let must_end = may_end && ends.len() == self.facts.possible_ends() as usize;
        let count = |sign| undecided.iter().filter(|link| link.1 == sign).count() as i64;
        let (least, most) = (i64::from(must_end) - count(-1), i64::from(may_end) + count(1));
        if balance < least || balance > most {
            return Err(Contradiction);
        }
        if balance != least && balance != most {
            return Ok(());
        }
        let needs_most = balance == most;
        for (link, sign) in undecided {
            self.facts.learn((link, (sign == 1) == needs_most))?;
        }
        match (may_end && !must_end, needs_most) {
            (true, true) => self.facts.exclude_ends(|place| !self.inside[place]),
            (true, false) => ends.into_iter().try_for_each(|end| self.facts.learn((end, false))),
            (false, _) => Ok(()),
        }
    }
}

/// The squares that a search turns on: those of its moves, and of its regions that are small
/// beside the board. The regions together are read for at most a few passes over the board.
pub(super) fn focus(board: &Board, proof: &Search) -> Vec<Square> {
    let mut squares = Vec::new();
    for link in &proof.links {
        if let &Link::Move(from, to) = link {
            squares.extend([from, to]);
        }
    }
    let mut allowance = 4 * board.area();
    for step in &proof.steps {
        if let Step::Region(runs) = step
            && is_region(board, runs)
        {
            let size: u64 = runs.iter().map(|&[_, first, last]| u64::from(last - first) + 1).sum();
            if size <= allowance.min(board.area() / 2) {
                allowance -= size;
                squares.extend(squares_of(runs));
            }
        }
    }
    squares
}

//! Checks a search by following its steps. Nothing is searched for: each step says what it uses.

use std::collections::HashSet;

use super::ProofFlaw;
use super::argument::{Case, Link, Run, Search, Step};
use super::counting::end_colour;
use super::deductions::{
    Cause, Contradiction, Deductions, Fact, end_link, is_end_link, moves_from,
};
use crate::knight::{Board, Square};

/// A check may look at this many links, and [`WORK_PER_ITEM`] more for each square of the board
/// and each entry of the proof. So a short hostile proof cannot keep it busy for long.
const BASE_WORK: u64 = 1 << 27;
const WORK_PER_ITEM: u64 = 1 << 10;

/// A step that has been checked.
#[derive(Clone)]
pub(super) enum Lemma<'a> {
    Region(&'a [Run]),
    /// These facts are not all true.
    Refuted(Vec<Fact>),
}

#[derive(Clone)]
pub(super) struct Replay<'a> {
    pub(super) board: &'a Board,
    pub(super) closed: bool,
    pub(super) facts: Deductions<'a>,
    /// One for each step so far.
    pub(super) lemmas: Vec<Lemma<'a>>,
    /// The squares of the region in use; all false between uses.
    inside: Vec<bool>,
    max_work: u64,
}

pub(super) fn search(board: &Board, closed: bool, proof: &Search) -> Result<(), ProofFlaw> {
    if board.free_squares() <= 2 {
        return Err(ProofFlaw::DoesNotHold);
    }
    let items = proof.steps.iter().map(|step| match step {
        Step::Region(runs) => runs.len(),
        Step::Case(case) => case.with.len() + case.without.len() + case.using.len(),
    });
    let mut replay = Replay::new(board, closed);
    replay.max_work = BASE_WORK + WORK_PER_ITEM * (board.area() + items.sum::<usize>() as u64);
    if replay.facts.begin().is_err() {
        return Ok(());
    }
    for (index, step) in proof.steps.iter().enumerate() {
        replay.facts.keep();
        let lemma = match step {
            Step::Region(runs) => is_region(board, runs).then_some(Lemma::Region(runs)),
            Step::Case(case) => (replay.supposed(case, &proof.links))
                .filter(|supposed| replay.follow(supposed, &case.using).is_err())
                .map(Lemma::Refuted),
        };
        replay.facts.forget();
        if replay.facts.work > replay.max_work {
            return Err(ProofFlaw::TooCostly);
        }
        if replay.conclude(lemma.ok_or(ProofFlaw::Step { index })?).is_err() {
            return Ok(());
        }
    }
    Err(ProofFlaw::Unfinished)
}

fn is_region(board: &Board, runs: &[Run]) -> bool {
    runs.iter().all(|&[row, first, last]| first <= last && board.contains(Square::new(row, last)))
        && runs
            .is_sorted_by(|&[row, _, last], &[next_row, first, _]| (row, last) < (next_row, first))
}

pub(super) fn squares_of(runs: &[Run]) -> impl Iterator<Item = Square> + '_ {
    runs.iter().flat_map(|&[row, first, last]| (first..=last).map(move |col| Square::new(row, col)))
}

/// Whether refuting `supposed` shows that the tour ends on one of some squares, and so on no other.
pub(super) fn names_all_ends(supposed: &[Fact]) -> bool {
    supposed.iter().all(|&(link, present)| !present && is_end_link(link))
}

impl<'a> Replay<'a> {
    pub(super) fn new(board: &'a Board, closed: bool) -> Self {
        let (facts, inside) = (Deductions::new(board, closed), vec![false; board.area() as usize]);
        Self { board, closed, facts, lemmas: Vec::new(), inside, max_work: u64::MAX }
    }

    /// What `case` supposes, if the board has such links and the steps that it uses came earlier.
    pub(super) fn supposed(&self, case: &Case, links: &[Link]) -> Option<Vec<Fact>> {
        let with = case.with.iter().map(|&link| (link, true));
        (with.chain(case.without.iter().map(|&link| (link, false))))
            .map(|(link, present)| Some((self.facts.number(*links.get(link as usize)?)?, present)))
            .collect::<Option<_>>()
            .filter(|_| case.using.iter().all(|&step| (step as usize) < self.lemmas.len()))
    }

    /// Learns what follows from `supposed` and from the earlier steps in `using`.
    pub(super) fn follow(&mut self, supposed: &[Fact], using: &[u32]) -> Result<(), Contradiction> {
        supposed.iter().try_for_each(|&fact| self.facts.learn(fact, Cause::Supposed))?;
        self.facts.draw_conclusions()?;
        for (place, &step) in (0..).zip(using) {
            if self.facts.work > self.max_work {
                break;
            }
            match self.lemmas[step as usize] {
                Lemma::Region(runs) => self.use_region(runs, Cause::Region(place))?,
                Lemma::Refuted(ref refuted) => use_refuted(&mut self.facts, refuted, step)?,
            }
            self.facts.draw_conclusions()?;
        }
        Ok(())
    }

    /// Adds a step that holds, and learns what it says about every tour.
    pub(super) fn conclude(&mut self, lemma: Lemma<'a>) -> Result<(), Contradiction> {
        let step = self.lemmas.len() as u32;
        self.lemmas.push(lemma);
        let Some(Lemma::Refuted(refuted)) = self.lemmas.last() else { return Ok(()) };
        use_refuted(&mut self.facts, refuted, step)?;
        if names_all_ends(refuted) {
            let ends: HashSet<usize> = refuted.iter().map(|&(link, _)| link).collect();
            let cause = Cause::EndsElsewhere(step);
            self.facts.exclude_ends(cause, |place| !ends.contains(&end_link(place)))?;
        }
        self.facts.draw_conclusions()
    }

    fn use_region(&mut self, runs: &[Run], cause: Cause) -> Result<(), Contradiction> {
        let board = self.board;
        self.facts.work += 8 * squares_of(runs).count() as u64;
        let squares: Vec<_> = squares_of(runs).filter(|&square| board.is_free(square)).collect();
        squares.iter().for_each(|&square| self.inside[board.index(square)] = true);
        let outcome = self.count_border(&squares, cause);
        squares.iter().for_each(|&square| self.inside[board.index(square)] = false);
        outcome
    }

    /// Some move must cross a region's border. And a move within it joins a light square to a dark
    /// one, so the links that leave it must make up for any difference between the colours.
    fn count_border(&mut self, squares: &[Square], cause: Cause) -> Result<(), Contradiction> {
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
            return Err(Contradiction::Unmet(cause));
        }

        let may_end = !ends.is_empty();
        let must_end = may_end && ends.len() == self.facts.possible_ends() as usize;
        let count = |sign| undecided.iter().filter(|link| link.1 == sign).count() as i64;
        let (least, most) = (i64::from(must_end) - count(-1), i64::from(may_end) + count(1));
        if balance < least || balance > most {
            return Err(Contradiction::Unmet(cause));
        }
        if balance != least && balance != most {
            return Ok(());
        }
        let needs_most = balance == most;
        for (link, sign) in undecided {
            self.facts.learn((link, (sign == 1) == needs_most), cause)?;
        }
        match (may_end && !must_end, needs_most) {
            (true, true) => self.facts.exclude_ends(cause, |place| !self.inside[place]),
            (true, false) => {
                ends.into_iter().try_for_each(|end| self.facts.learn((end, false), cause))
            }
            (false, _) => Ok(()),
        }
    }
}

/// When all but one of a refuted case's facts are known, that one is false.
fn use_refuted(facts: &mut Deductions, refuted: &[Fact], step: u32) -> Result<(), Contradiction> {
    facts.work += refuted.len() as u64;
    let mut doubtful = refuted.iter().filter(|&&(link, is)| facts.known(link) != Some(is));
    match (doubtful.next(), doubtful.next()) {
        (None, _) => Err(Contradiction::Unmet(Cause::Case(step))),
        (Some(&(link, present)), None) => facts.learn((link, !present), Cause::Case(step)),
        _ => Ok(()),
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

//! Looks for a proof that is easier to follow. The solver's is the first that it came upon.

use super::argument::{Argument, Case, Crowded, Search, Step};
use super::counting::need_and_have;
use super::deductions::{Fact, SLOTS, end_link};
use super::trace::{Branch, Inference, Plot, Trace, plot};
use crate::knight::budget::Budget;
use crate::knight::{Board, Options, walls};

/// The largest board on which it is tried.
pub(super) const MAX_SQUARES: u64 = 256;
/// A search with more steps than this is beyond help.
const MAX_STEPS: usize = 100;
/// How many other seeds the solver gets.
const SEEDS: u64 = 6;
/// How many unfinished proofs are kept from round to round.
const BEAM: usize = 6;
/// The suppositions to try, times the squares of the board. It bounds the time.
const EFFORT: u64 = 250_000;
/// In choosing among unfinished proofs, an inference costs as much as this many facts gain.
const FACTS_PER_INFERENCE: isize = 3;

/// `argument` must hold.
pub(super) fn argument(board: &Board, closed: bool, argument: Argument) -> Argument {
    match argument {
        Argument::Crowded(proof) => Argument::Crowded(crowded(board, closed, proof)),
        Argument::Search(proof) if proof.steps.len() <= MAX_STEPS => {
            Argument::Search(search(board, closed, proof))
        }
        argument => argument,
    }
}

/// Drops squares for as long as the others are still short of moves.
fn crowded(board: &Board, closed: bool, mut proof: Crowded) -> Crowded {
    let without = |proof: &Crowded, index| {
        let mut squares = proof.squares.clone();
        squares.remove(index);
        let (need, have) = (!squares.is_empty()).then(|| need_and_have(board, closed, &squares))?;
        (need > have).then_some(Crowded { need, have, squares })
    };
    while let Some(fewer) = (0..proof.squares.len()).find_map(|index| without(&proof, index)) {
        proof = fewer;
    }
    proof
}

fn search(board: &Board, closed: bool, found: Search) -> Search {
    // The forced moves alone may be the whole proof.
    let Ok(trace) = Trace::new(board, closed) else { return found };
    let by_seed = (1..=SEEDS).filter_map(|seed| {
        match walls::decide(board, closed, seed, &mut Budget::new(&Options::default())) {
            Ok(Err(Argument::Search(proof))) => Some(proof),
            _ => None,
        }
    });
    let proofs = [found].into_iter().chain(by_seed).chain(by_cases(trace));
    proofs.min_by_key(|proof| plot(board, closed, proof).length()).expect("one was given")
}

/// A proof in which each case supposes one thing and fails by forced moves alone, by beam search.
fn by_cases(trace: Trace) -> Option<Search> {
    let blank = trace.clone();
    let mut tries = EFFORT / trace.replay.board.area();
    let mut best: Option<Plot> = None;
    let mut beam = vec![(0, trace)];
    while !beam.is_empty() {
        let mut next = Vec::new();
        for (spent, mut trace) in beam {
            for branch in branches(&mut trace, &mut tries) {
                let spent = spent + branch.inferences.iter().map(Inference::length).sum::<usize>();
                if best.as_ref().is_some_and(|best| spent >= best.length()) {
                    continue;
                }
                let mut after = trace.clone();
                match after.conclude(branch) {
                    Ok(()) if after.now() > trace.now() => next.push((spent, after)),
                    Ok(()) => {}
                    Err(plot) => best = best.into_iter().chain([plot]).min_by_key(Plot::length),
                }
            }
        }
        let worth = |(spent, trace): &(usize, Trace)| {
            (FACTS_PER_INFERENCE * *spent as isize - trace.now() as isize, *spent)
        };
        next.sort_by_key(worth);
        next.dedup_by_key(|state| worth(state));
        next.truncate(BEAM);
        beam = next;
    }
    best.map(|plot| written(&plot, &blank))
}

/// The suppositions that fail: about one link, or that the tour ends on none of a few squares.
fn branches(trace: &mut Trace, tries: &mut u64) -> Vec<Branch> {
    let facts = &trace.replay.facts;
    let is_open = |&link: &usize| facts.known(link).is_none();
    let links: Vec<_> = (0..facts.finish * SLOTS).filter(is_open).collect();
    // A tour is likeliest to be trapped on a square with few moves.
    let traps = [3, 4, 5].map(|most| -> Vec<Fact> {
        let squares = (0..facts.finish).filter(|&place| facts.possible(place) <= most);
        squares.map(end_link).filter(is_open).map(|end| (end, false)).collect()
    });

    let mut refute = |supposed: Vec<Fact>| {
        *tries = tries.checked_sub(1)?;
        trace.refute(supposed, &[])
    };
    let mut branches = Vec::new();
    for ends in traps {
        let Some(mut branch) = refute(ends.clone()) else { continue };
        for end in ends {
            let others = branch.supposed.iter().copied().filter(|&other| other != end);
            branch = refute(others.collect()).unwrap_or(branch);
        }
        branches.push(branch);
    }
    let singles = links.into_iter().flat_map(|link| [(link, true), (link, false)]);
    branches.extend(singles.filter_map(|fact| refute(vec![fact])));
    branches
}

/// The cases of a plot in which none uses another, and then the root.
fn written(plot: &Plot, trace: &Trace) -> Search {
    let mut search = Search::default();
    for branch in plot.branches.values() {
        let mut case = Case::default();
        for &(link, present) in &branch.supposed {
            if present { &mut case.with } else { &mut case.without }
                .push(search.links.len() as u32);
            search.links.push(trace.replay.facts.link(link));
        }
        search.steps.push(Step::Case(case));
    }
    search.steps.push(Step::Case(Case::default()));
    search
}

//! Tries one last square after another, until a tour is found or none is left to end on.

use super::analysis::Blame;
use super::cover::Cover;
use super::facts::{Cause, Conflict, Fact};
use super::graph::{Edge, Graph, Vertex};
use super::journal::Entry;
use super::merging::Merger;
use super::solver::{Break, Solver};
use crate::knight::Stop;
use crate::knight::budget::Budget;
use crate::knight::proof::argument::Argument;

/// The conflicts that the first choice of a last square gets before another is tried. A large
/// board gets more, since a new choice costs a pass over it.
const FIRST_ALLOWANCE: usize = 300;
const SQUARES_PER_EXTRA_CONFLICT: usize = 64;

/// Turns `cover` into one cycle, or proves that this cannot be done.
pub(super) fn one_cycle(
    graph: &Graph,
    cover: Cover,
    seed: u64,
    budget: &mut Budget,
) -> Result<Result<Cover, Argument>, Stop> {
    let mut solver = Solver::new(graph, cover, seed, budget);
    match try_ends(&mut solver) {
        Ok(()) => Ok(Ok(solver.cover)),
        Err(Break::Stop(stop)) => Err(stop),
        Err(Break::Conflict(conflict)) => {
            let root = conclude(&mut solver, conflict)?;
            let Solver { analysis, facts, budget, .. } = solver;
            analysis.journal.proof(root, graph, &facts.nogoods, budget).map(Err)
        }
    }
}

/// The case that supposes nothing, and still ends in `conflict`.
fn conclude(solver: &mut Solver, mut conflict: Conflict) -> Result<Entry, Stop> {
    let (graph, journal) = (solver.graph, &mut solver.analysis.journal);
    match conflict.entry {
        Some(entry) if conflict.edges.is_empty() && journal.is_case(entry) => return Ok(entry),
        Some(_) => {}
        // The plain rules need no region, but a reader wants to know where they break down: on the
        // loop, or at the square, that the edges of the conflict share.
        None => {
            let mut ends: Vec<_> =
                conflict.edges.iter().flat_map(|&edge| graph.ends(edge)).collect();
            ends.retain(|&end| end != graph.finish);
            ends.sort_unstable();
            let is_shared = |same: &&[Vertex]| same.len() > 1 || conflict.edges.len() == 1;
            let mut place: Vec<_> =
                ends.chunk_by(|a, b| a == b).filter(is_shared).map(|same| same[0]).collect();
            conflict.entry = (!place.is_empty()).then(|| journal.region(graph, &mut place));
        }
    }
    solver.learn(conflict, Blame::Board)
}

/// A conflict that comes out of here rests on no guess at all.
fn try_ends(solver: &mut Solver) -> Result<(), Break> {
    let graph = solver.graph;
    if !graph.is_closed() {
        solver.facts.learn(Fact::new(graph.tie, true), Cause::Guess)?;
    }
    for vertex in graph.vertices() {
        solver.budget.spend(1)?;
        solver.facts.feed(vertex)?;
    }
    solver.follow()?;
    solver.facts.open_level();

    let mut merger = Merger::new(graph);
    let mut allowance = match graph.is_closed() {
        true => usize::MAX,
        false => FIRST_ALLOWANCE + graph.len() / SQUARES_PER_EXTRA_CONFLICT,
    };
    let mut is_first = true;
    loop {
        solver.follow()?;
        solver.facts.open_level();
        if let Some(end) = choose_end(solver, std::mem::take(&mut is_first))? {
            solver.facts.learn(Fact::new(end, true), Cause::Guess)?;
        }
        match merger.merge_all(solver, allowance) {
            Ok(true) => return Ok(()),
            Ok(false) => {
                allowance += allowance / 4;
                solver.free_the_end()?;
            }
            Err(Break::Conflict(conflict)) => {
                let entry = solver.learn(conflict, Blame::End)?;
                solver.free_the_end()?;
                rule_out_ends(solver, entry)?;
            }
            Err(stop) => return Err(stop),
        }
    }
}

/// A random end that is still possible, or with `keep` the cover's own if that is.
fn choose_end(solver: &mut Solver, keep: bool) -> Result<Option<Edge>, Stop> {
    let graph = solver.graph;
    solver.budget.spend(graph.end_edges().len() as u64)?;
    let open: Vec<_> = graph.end_edges().filter(|&end| solver.facts.known(end).is_none()).collect();
    let current = open.iter().find(|&&end| keep && solver.cover.has(graph.finish, end));
    Ok(current.or_else(|| open.get(solver.random.index(open.len()))).copied())
}

/// Draws the conclusion from a nogood that speaks of the last square alone.
fn rule_out_ends(solver: &mut Solver, entry: Entry) -> Result<(), Conflict> {
    let Solver { graph, facts, .. } = solver;
    let cause = Cause::EndsElsewhere(entry);
    let mut nogood = facts.nogoods.facts(entry).to_vec();
    match nogood[..] {
        [] => Err(Conflict { edges: Vec::new(), entry: Some(entry) }),
        [ends_here] if ends_here.is_present() => facts.learn(ends_here.opposite(), cause),
        _ => {
            nogood.sort_unstable();
            (graph.end_edges().map(|end| Fact::new(end, false)))
                .filter(|elsewhere| nogood.binary_search(elsewhere).is_err())
                .try_for_each(|elsewhere| facts.learn(elsewhere, cause))
        }
    }
}

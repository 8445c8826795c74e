//! Merges the cycles of the cover, the shortest first.
//!
//! Each cycle gets a short search of its own, and a longer one in later rounds. So the work stays
//! local, and the easiest obstacle on the board is the first to be proved.

use super::cover::{Cover, Walk};
use super::facts::Conflict;
use super::graph::{Edge, Graph, Vertex};
use super::marks::Marks;
use super::solver::{Break, END_CHOSEN, Solver};
use super::swaps::Found;
use crate::knight::Stop;

/// From how many vertices a swap is looked for before it counts as not easy.
const NEARBY: usize = 24;
/// Along a longer cycle than this, a merge is first looked for without marking the whole of it.
const SHORT_CYCLE: usize = 64;

/// An undecided move out of a cycle.
#[derive(Clone, Copy)]
struct Exit {
    edge: Edge,
    /// No cover has this move, which is worth learning.
    is_barred: bool,
    /// By how many the cycles would grow with it, if a short swap tells.
    growth: isize,
}

pub(super) struct Merger {
    /// At least one vertex of each cycle that is not among [`Solver::changed`].
    waiting: Vec<Vertex>,
    /// How many guesses one cycle gets in this round.
    patience: usize,
    marks: Marks,
}

impl Merger {
    pub(super) fn new(graph: &Graph) -> Self {
        Self { waiting: Vec::new(), patience: 0, marks: Marks::new(graph.len()) }
    }

    /// Whether one cycle is left after about `allowance` conflicts at most. A conflict that comes
    /// out of here rules out the chosen last square.
    pub(super) fn merge_all(
        &mut self,
        solver: &mut Solver,
        allowance: usize,
    ) -> Result<bool, Break> {
        let max_conflicts = solver.conflicts.saturating_add(allowance);
        solver.settle()?;
        while solver.cover.cycles() > 1 && solver.conflicts < max_conflicts {
            let before = solver.cover.cycles();
            self.waiting.append(&mut solver.changed);
            keep_one_per_cycle(&mut self.waiting, &solver.cover, &mut self.marks);
            let mut round: Vec<_> =
                self.waiting.iter().map(|&v| (solver.cover.len_at(v), v)).collect();
            round.sort_unstable();
            for (len, vertex) in round {
                // The main cycle needs no turn, and one that has grown much waits for the next.
                let now = solver.cover.len_at(vertex);
                if 2 * now <= solver.graph.len() && now <= 2 * len {
                    // Where on the cycle the work begins is what lets the seed vary the tour.
                    let along = solver.random.index(now.min(SHORT_CYCLE));
                    let first = solver.cover.walk(vertex).nth(along).unwrap_or(vertex);
                    self.merge(solver, first)?;
                }
            }
            if 4 * solver.cover.cycles() > 3 * before {
                self.patience += 1 + self.patience / 2;
            }
        }
        Ok(solver.cover.cycles() == 1)
    }

    /// Searches around the cycle of `vertex` until there is one cycle less, or patience runs out.
    fn merge(&mut self, solver: &mut Solver, vertex: Vertex) -> Result<(), Break> {
        self.waiting.append(&mut solver.changed);
        solver.changed.push(vertex);
        let before = solver.cover.cycles();
        let mut guesses = 0..self.patience;
        while solver.cover.cycles() >= before {
            keep_one_per_cycle(&mut solver.changed, &solver.cover, &mut self.marks);
            solver.budget.spend(16 * solver.changed.len() as u64)?;
            let shortest = solver.changed.iter().rev().min_by_key(|&&v| solver.cover.len_at(v));
            let first = *shortest.expect("the cycle of `vertex` counts as changed");

            let Some(exits) = self.merge_or_list_exits(solver, first)? else { continue };
            let mut outcome = match choose_exit(solver, &exits) {
                None => Err(self.shut_in(solver, first).into()),
                Some(_) if guesses.next().is_none() => break,
                Some(exit) => solver.guess(exit).and_then(|()| solver.settle()),
            };
            while let Err(Break::Conflict(conflict)) = outcome {
                solver.jump_back(conflict)?;
                outcome = solver.settle();
            }
            outcome?;
        }
        solver.backtrack(END_CHOSEN);
        Ok(())
    }

    /// Makes a short swap that merges the cycle of `first`. If there is none, lists its exits, and
    /// leaves its vertices marked.
    fn merge_or_list_exits(
        &mut self,
        solver: &mut Solver,
        first: Vertex,
    ) -> Result<Option<Vec<Exit>>, Stop> {
        let (graph, cycle) = (solver.graph, solver.cover.cycle_of(first));
        let len = solver.cover.len_at(cycle);
        let unmarked = if len <= SHORT_CYCLE { 0 } else { len / 32 };
        let mut exits = Vec::new();
        let mut walk = Walk::from(first);
        for index in 0..len {
            if index == unmarked {
                self.marks.clear();
                solver.cover.walk(first).for_each(|vertex| _ = self.marks.insert(vertex));
            }
            solver.budget.spend(8)?;
            let vertex = walk.advance(&solver.cover);
            for hop in graph.moves(vertex) {
                let is_inside = || match index < unmarked {
                    true => solver.cover.cycle_of(hop.to) == cycle,
                    false => self.marks.contains(hop.to),
                };
                if solver.facts.known(hop.edge).is_some() || is_inside() {
                    continue;
                }
                let found = solver.find_swap(hop.edge, NEARBY)?;
                let growth = match found {
                    Found::Swap => solver.cover.growth(solver.swaps.swap()),
                    Found::Barrier | Found::Nothing => isize::MAX,
                };
                if growth < 0 {
                    solver.swap();
                    return Ok(None);
                }
                exits.push(Exit { edge: hop.edge, is_barred: found == Found::Barrier, growth });
            }
        }
        Ok(Some(exits))
    }

    /// The conflict of a marked cycle without exits.
    fn shut_in(&self, solver: &mut Solver, first: Vertex) -> Conflict {
        let graph = solver.graph;
        let mut region: Vec<_> = solver.cover.walk(first).filter(|&v| v != graph.finish).collect();
        let moves = region.iter().flat_map(|&vertex| graph.moves(vertex));
        let edges = moves.filter(|hop| !self.marks.contains(hop.to)).map(|hop| hop.edge).collect();
        Conflict { edges, entry: Some(solver.analysis.journal.region(graph, &mut region)) }
    }
}

/// A barred exit, or else the one most involved in recent conflicts, or else the least harmful.
fn choose_exit(solver: &mut Solver, exits: &[Exit]) -> Option<Edge> {
    let heat = |exit: &Exit| solver.facts.nogoods.heat(exit.edge);
    let (front, back) = exits.split_at(solver.random.index(exits.len()));
    let best = back.iter().chain(front).max_by(|a, b| {
        (a.is_barred.cmp(&b.is_barred))
            .then(heat(a).total_cmp(&heat(b)))
            .then(b.growth.cmp(&a.growth))
    });
    best.map(|exit| exit.edge)
}

/// Of the vertices that share a cycle, keeps the last.
fn keep_one_per_cycle(vertices: &mut Vec<Vertex>, cover: &Cover, marks: &mut Marks) {
    marks.clear();
    vertices.reverse();
    vertices.retain(|&vertex| marks.insert(cover.cycle_of(vertex)));
    vertices.reverse();
}

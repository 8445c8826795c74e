//! Traces a conflict back to the facts that are to blame, and writes them down as a nogood.

use std::collections::BinaryHeap;

use super::facts::{Cause, Conflict, Fact, Facts, Record};
use super::graph::{Edge, Graph};
use super::journal::{Entry, Journal};
use super::marks::Marks;
use crate::knight::Stop;
use crate::knight::budget::Budget;

/// How far back to trace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Blame {
    /// Until one fact of the last level is left: the first unique implication point.
    LastGuess,
    /// Until only facts about where the tour ends are left.
    End,
    /// Until nothing is left, which shows that there is no tour.
    Board,
}

/// How deep to look for a reason why a fact follows from the others of its nogood.
const MAX_DEPTH: usize = 8;

pub(super) struct Analysis<'a> {
    graph: &'a Graph,
    pub(super) journal: Journal,
    /// Edges that are in the nogood, or follow from those that are.
    covered: Marks,
    /// Edges that were found not to follow.
    needed: Marks,
    /// The places in the trail of the facts that were replaced by their causes.
    replaced: Vec<usize>,
    edges: Vec<Edge>,
    /// How many edges and squares were looked at for the conflict in hand.
    work: usize,
}

impl<'a> Analysis<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            journal: Journal::default(),
            covered: Marks::new(graph.edge_limit()),
            needed: Marks::new(graph.edge_limit()),
            replaced: Vec::new(),
            edges: Vec::new(),
            work: 0,
        }
    }

    /// Adds the nogood that `conflict` teaches, with its latest facts first.
    pub(super) fn learn(
        &mut self,
        facts: &mut Facts,
        conflict: Conflict,
        blame: Blame,
        budget: &mut Budget,
    ) -> Result<Entry, Stop> {
        self.covered.clear();
        self.needed.clear();
        self.replaced.clear();
        let mut nogood = self.trace(facts, conflict.edges, blame);
        if blame == Blame::LastGuess {
            let last = nogood[0];
            nogood.retain(|&fact| fact == last || !self.follows(facts, fact.edge(), 0));
        } else if let Some(&end) = nogood.iter().find(|fact| fact.is_present()) {
            // A tour that ends here ends nowhere else.
            nogood = vec![end];
        }

        self.replaced.sort_unstable();
        let mut using = Vec::new();
        let mut last_cause = Cause::Guess;
        for &position in &self.replaced {
            let cause = facts.trail[position].cause;
            match cause {
                _ if cause == last_cause => continue,
                Cause::Nogood(entry) | Cause::EndsElsewhere(entry) => using.push(entry),
                Cause::Border(index) => {
                    let region = &mut facts.borders[index as usize].region;
                    self.work += region.len();
                    using.push(self.journal.region(self.graph, region));
                }
                _ => continue,
            }
            last_cause = cause;
        }
        using.extend(conflict.entry);
        let entry = self.journal.case(using);
        facts.nogoods.add(entry, &nogood);
        facts.nogoods.cool();
        budget.spend(4 * std::mem::take(&mut self.work) as u64)?;
        Ok(entry)
    }

    /// Replaces facts by their causes, the latest first.
    fn trace(&mut self, facts: &mut Facts, mut edges: Vec<Edge>, blame: Blame) -> Vec<Fact> {
        let mut waiting = BinaryHeap::new();
        let mut nogood = Vec::new();
        let mut last_border = None;
        loop {
            self.work += edges.len();
            for edge in edges.drain(..) {
                if !facts.is_plain(edge) && self.covered.insert(edge) {
                    waiting.push(facts.position(edge));
                    if self.graph.is_move(edge) {
                        facts.nogoods.warm(edge);
                    }
                }
            }
            let Some(position) = waiting.pop() else { return nogood };
            let Record { fact, cause } = facts.trail[position];
            let is_kept = match blame {
                // A checker keeps these for good, and there can be very many.
                _ if matches!(cause, Cause::EndsElsewhere(_)) => false,
                Blame::LastGuess => {
                    !nogood.is_empty()
                        || waiting
                            .peek()
                            .is_none_or(|&next| facts.level_at(next) < facts.level_at(position))
                }
                Blame::End if fact.is_present() => cause == Cause::Guess,
                Blame::End => !self.graph.is_move(fact.edge()),
                Blame::Board => false,
            };
            if is_kept {
                nogood.push(fact);
                continue;
            }
            self.replaced.push(position);
            match cause {
                Cause::Border(index) if last_border.replace(index) == Some(index) => {}
                _ => facts.explain(fact.edge(), cause, &mut edges),
            }
        }
    }

    /// Whether the fact about `edge` follows from earlier facts of the nogood.
    fn follows(&mut self, facts: &Facts, edge: Edge, depth: usize) -> bool {
        let Record { cause, .. } = facts.record(edge);
        // "It ends here" would follow from "it ends nowhere else", and the other way round.
        if cause == Cause::Guess || depth == MAX_DEPTH || !self.graph.is_move(edge) {
            return false;
        }
        let first = self.edges.len();
        facts.explain(edge, cause, &mut self.edges);
        self.work += self.edges.len() - first;
        let follows = (first..self.edges.len()).all(|index| {
            let other = self.edges[index];
            self.covered.contains(other)
                || facts.is_plain(other)
                || (!self.needed.contains(other) && self.follows(facts, other, depth + 1))
        });
        self.edges.truncate(first);
        if follows {
            self.covered.insert(edge);
            self.replaced.push(facts.position(edge));
        } else {
            self.needed.insert(edge);
        }
        follows
    }
}

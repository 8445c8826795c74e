//! Keeps the facts and the cover in agreement, and learns from their conflicts.

use super::analysis::{Analysis, Blame};
use super::border::{Border, border};
use super::cover::Cover;
use super::facts::{Cause, Conflict, Fact, Facts};
use super::graph::{Edge, Graph, Vertex};
use super::journal::Entry;
use super::swaps::{Found, Swaps};
use crate::knight::Stop;
use crate::knight::budget::Budget;
use doska_random::Random;

/// Level 0 holds what the plain rules give. This one holds what was proved of every tour.
pub(super) const PROVED: u32 = 1;
/// This level holds the choice of the last square. Guesses at moves come above it.
pub(super) const END_CHOSEN: u32 = 2;

/// After this many conflicts, old nogoods longer than [`SHORT_NOGOOD`] are no longer watched.
const CONFLICTS_PER_CLEANING: usize = 2000;
const SHORT_NOGOOD: usize = 8;

/// Why work on the cover broke off.
pub(super) enum Break {
    Conflict(Conflict),
    Stop(Stop),
}

impl From<Conflict> for Break {
    fn from(conflict: Conflict) -> Self {
        Self::Conflict(conflict)
    }
}

impl From<Stop> for Break {
    fn from(stop: Stop) -> Self {
        Self::Stop(stop)
    }
}

pub(super) struct Solver<'a> {
    pub(super) graph: &'a Graph,
    pub(super) budget: &'a mut Budget,
    pub(super) random: Random,
    pub(super) cover: Cover,
    pub(super) facts: Facts<'a>,
    pub(super) swaps: Swaps<'a>,
    pub(super) analysis: Analysis<'a>,
    pub(super) conflicts: usize,
    /// At least one vertex of each cycle that has changed since this was emptied, the latest last.
    pub(super) changed: Vec<Vertex>,
    /// How much of the trail the cover is known to agree with.
    agreed: usize,
    /// Facts that were learned under this choice of the last square, but hold under all.
    lasting: Vec<(Fact, Entry)>,
}

impl<'a> Solver<'a> {
    pub(super) fn new(graph: &'a Graph, cover: Cover, seed: u64, budget: &'a mut Budget) -> Self {
        Self {
            graph,
            budget,
            random: Random::new(seed),
            changed: cover.names().collect(),
            cover,
            facts: Facts::new(graph),
            swaps: Swaps::new(graph),
            analysis: Analysis::new(graph),
            conflicts: 0,
            agreed: 0,
            lasting: Vec::new(),
        }
    }

    /// Draws all conclusions from the facts.
    pub(super) fn follow(&mut self) -> Result<(), Break> {
        while self.facts.follow()? {
            self.budget.spend(4)?;
        }
        Ok(())
    }

    /// Draws all conclusions, and changes the cover to agree with them.
    pub(super) fn settle(&mut self) -> Result<(), Break> {
        self.follow()?;
        while let Some(record) = self.facts.trail.get(self.agreed) {
            let edge = record.fact.edge();
            let agrees = self.cover.has(self.graph.ends(edge)[1], edge) == record.fact.is_present();
            if !agrees && !self.try_to_swap(edge)? {
                let Border { mut region, known: mut edges } = self.border(edge).0;
                edges.push(edge);
                let entry = Some(self.analysis.journal.region(self.graph, &mut region));
                return Err(Conflict { edges, entry }.into());
            }
            self.budget.spend(1)?;
            self.agreed += 1;
        }
        Ok(())
    }

    /// Guesses that the tour has `edge`, which the cover lacks. If no cover can have it, learns
    /// that instead, with all else that the same barrier settles.
    pub(super) fn guess(&mut self, edge: Edge) -> Result<(), Break> {
        if self.try_to_swap(edge)? {
            self.budget.attempt();
            self.facts.open_level();
            return Ok(self.facts.learn(Fact::new(edge, true), Cause::Guess)?);
        }
        let (border, settled) = self.border(edge);
        // Learned as early as it holds, it need not be found again after each conflict.
        self.backtrack(self.last_level(&border.known).max(END_CHOSEN));
        let cause = Cause::Border(self.facts.borders.len() as u32);
        self.facts.borders.push(border);
        Ok(settled.into_iter().try_for_each(|fact| self.facts.learn(fact, cause))?)
    }

    /// Looks for a swap through `edge`, from at most `limit` vertices.
    pub(super) fn find_swap(&mut self, edge: Edge, limit: usize) -> Result<Found, Stop> {
        self.swaps.find(&self.cover, &self.facts, edge, limit, self.budget)
    }

    /// Makes the swap that was found last.
    pub(super) fn swap(&mut self) {
        self.cover.apply(self.swaps.swap(), &mut self.changed);
    }

    fn try_to_swap(&mut self, edge: Edge) -> Result<bool, Stop> {
        let is_possible = self.find_swap(edge, usize::MAX)? == Found::Swap;
        if is_possible {
            self.swap();
        }
        Ok(is_possible)
    }

    fn border(&mut self, edge: Edge) -> (Border, Vec<Fact>) {
        border(self.graph, &self.cover, &self.facts, self.swaps.enclosure(), edge)
    }

    /// Takes back the guesses that led to `conflict`, or hands it on if no guess at a move did.
    pub(super) fn jump_back(&mut self, conflict: Conflict) -> Result<(), Break> {
        self.conflicts += 1;
        if self.last_level(&conflict.edges) <= END_CHOSEN {
            return Err(conflict.into());
        }
        let entry = self.learn(conflict, Blame::LastGuess)?;
        let nogood = self.facts.nogoods.facts(entry);
        let forced = nogood[0].opposite();
        let level = nogood.get(1).map_or(0, |fact| self.last_level(&[fact.edge()]));
        if level <= PROVED {
            self.lasting.push((forced, entry));
        }
        self.backtrack(level.max(END_CHOSEN));
        if self.conflicts.is_multiple_of(CONFLICTS_PER_CLEANING) {
            // What counts as recent keeps growing, so that no case is searched for ever anew.
            let recent =
                entry.saturating_sub((CONFLICTS_PER_CLEANING + self.conflicts / 16) as Entry);
            self.facts.nogoods.unwatch(|entry, facts| entry < recent && facts.len() > SHORT_NOGOOD);
        }
        self.facts.nogoods.watch(entry);
        Ok(self.facts.learn(forced, Cause::Nogood(entry))?)
    }

    /// Writes down the nogood that `conflict` teaches.
    pub(super) fn learn(&mut self, conflict: Conflict, blame: Blame) -> Result<Entry, Stop> {
        self.analysis.learn(&mut self.facts, conflict, blame, self.budget)
    }

    /// Takes back the choice of the last square.
    pub(super) fn free_the_end(&mut self) -> Result<(), Conflict> {
        self.backtrack(PROVED);
        let mut lasting = self.lasting.drain(..);
        lasting.try_for_each(|(fact, entry)| self.facts.learn(fact, Cause::Nogood(entry)))
    }

    pub(super) fn backtrack(&mut self, level: u32) {
        self.facts.backtrack(level);
        self.agreed = self.agreed.min(self.facts.trail.len());
    }

    fn last_level(&self, edges: &[Edge]) -> u32 {
        let last = edges.iter().map(|&edge| self.facts.position(edge)).max();
        last.map_or(0, |position| self.facts.level_at(position))
    }
}

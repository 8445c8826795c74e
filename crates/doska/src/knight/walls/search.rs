//! Merges the cycles of a cover into one, or proves that this cannot be done.
//!
//! Each cycle gets a short search of its own, and a longer one in each later round. So the work
//! stays local, and the easiest obstacle on the board is the first to be proved.

use super::analysis::{Analysis, Blame};
use super::cover::Cover;
use super::facts::{Border, Cause, Conflict, Fact, Facts};
use super::graph::{Edge, Graph, Vertex};
use super::journal::Entry;
use super::marks::Marks;
use super::swaps::{Found, Swaps};
use crate::knight::Stop;
use crate::knight::budget::Budget;
use crate::knight::proof::Argument;
use crate::random::Random;

pub(super) fn knob(index: usize, default: usize) -> usize {
    static KNOBS: std::sync::OnceLock<Vec<Option<usize>>> = std::sync::OnceLock::new();
    KNOBS.get_or_init(|| {
        (0..20).map(|i| std::env::var(format!("K{i}")).ok().and_then(|v| v.parse().ok())).collect()
    })[index]
        .unwrap_or(default)
}

/// Level 0 holds what the plain rules give. This one holds what was proved of every tour.
const PROVED: u32 = 1;
/// This level holds the choice of the last square. Guesses at moves come above it.
const END_CHOSEN: u32 = 2;

/// Why work on the cover broke off.
enum Break {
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

pub(super) struct Search<'a> {
    graph: &'a Graph,
    budget: &'a mut Budget,
    random: Random,
    cover: Cover,
    facts: Facts<'a>,
    swaps: Swaps<'a>,
    analysis: Analysis<'a>,
    /// How much of the trail the cover is known to agree with.
    agreed: usize,
    /// Facts learned under one choice of the last square that hold under all.
    lasting: Vec<(Fact, Entry)>,
    /// At least one vertex of each cycle that is not in `focus`, bar the largest.
    waiting: Vec<Vertex>,
    /// At least one vertex of each cycle that the search in hand has changed, the latest last.
    focus: Vec<Vertex>,
    marks: Marks,
    /// How many steps one cycle gets in this round.
    patience: usize,
    conflicts: usize,
    steps: usize,
    next_cleaning: usize,
}

impl<'a> Search<'a> {
    pub(super) fn new(graph: &'a Graph, cover: Cover, seed: u64, budget: &'a mut Budget) -> Self {
        Self {
            graph,
            budget,
            random: Random::new(seed),
            waiting: graph.vertices().filter(|&vertex| cover.is_name(vertex)).collect(),
            cover,
            facts: Facts::new(graph),
            swaps: Swaps::new(graph),
            analysis: Analysis::new(graph),
            agreed: 0,
            lasting: Vec::new(),
            focus: Vec::new(),
            marks: Marks::new(graph.len()),
            patience: 1,
            conflicts: 0,
            steps: 0,
            next_cleaning: 2000,
        }
    }

    /// A cover of one cycle, or the proof that there is none.
    pub(super) fn run(mut self) -> Result<Result<Cover, Argument>, Stop> {
        let result = self.try_ends();
        if knob(0, 0) > 0 {
            eprintln!(
                "conflicts {} steps {} patience {} cycles {}",
                self.conflicts,
                self.steps,
                self.patience,
                self.cover.cycles()
            );
        }
        match result {
            Ok(()) => Ok(Ok(self.cover)),
            Err(Break::Stop(stop)) => Err(stop),
            Err(Break::Conflict(conflict)) => {
                if !conflict.edges.is_empty() || conflict.entry.is_none() {
                    self.analysis.learn(&mut self.facts, conflict, Blame::Board);
                }
                self.analysis.journal.proof(self.graph, &self.facts.nogoods, self.budget).map(Err)
            }
        }
    }

    /// Chooses one last square after another. A conflict here rests on no guess at all.
    fn try_ends(&mut self) -> Result<(), Break> {
        let graph = self.graph;
        if !graph.is_closed() {
            self.facts.learn(Fact::new(graph.tie, true), Cause::Guess)?;
        }
        graph.vertices().try_for_each(|vertex| self.facts.feed(vertex))?;
        self.follow()?;
        self.facts.open_level();
        let mut allowance = knob(1, 300) + graph.len() / 64;
        for attempt in 0.. {
            self.follow()?;
            self.facts.open_level();
            if let Some(end) = self.choose_end(attempt == 0) {
                self.facts.learn(Fact::new(end, true), Cause::Guess)?;
            }
            if knob(0, 0) > 1 {
                eprintln!(
                    "{:?} phase {attempt} ends {} cycles {} conflicts {}",
                    self.budget.progress().elapsed,
                    if graph.is_closed() { 0 } else { self.facts.possible(graph.finish) },
                    self.cover.cycles(),
                    self.conflicts
                );
            }
            let refuted = match self.merge_cycles(self.conflicts + allowance) {
                Ok(true) => break,
                Ok(false) => None,
                Err(Break::Conflict(conflict)) => {
                    Some(self.analysis.learn(&mut self.facts, conflict, Blame::End))
                }
                Err(stop) => return Err(stop),
            };
            self.backtrack(PROVED);
            for (fact, entry) in std::mem::take(&mut self.lasting) {
                self.facts.learn(fact, Cause::Nogood(entry))?;
            }
            match refuted {
                Some(entry) => self.rule_out_ends(entry)?,
                None => allowance += allowance / 4,
            }
        }
        Ok(())
    }

    fn choose_end(&mut self, keep: bool) -> Option<Edge> {
        let graph = self.graph;
        let open: Vec<_> =
            graph.end_edges().filter(|&end| self.facts.known(end).is_none()).collect();
        let current = open.iter().find(|&&end| keep && self.cover.has(graph.finish, end));
        current.or_else(|| open.get(self.random.index(open.len()))).copied()
    }

    /// Draws the conclusion from a nogood about the last square alone.
    fn rule_out_ends(&mut self, entry: Entry) -> Result<(), Conflict> {
        let mut nogood = self.facts.nogoods.facts(entry).to_vec();
        if let Some(end) = nogood.iter().find(|fact| fact.is_present()) {
            return self.facts.learn(end.opposite(), Cause::EndsElsewhere(entry));
        }
        if nogood.is_empty() {
            return Err(Conflict { edges: Vec::new(), entry: Some(entry) });
        }
        nogood.sort_unstable();
        (self.graph.end_edges().map(|end| Fact::new(end, false)))
            .filter(|elsewhere| nogood.binary_search(elsewhere).is_err())
            .try_for_each(|elsewhere| self.facts.learn(elsewhere, Cause::EndsElsewhere(entry)))
    }

    /// Whether one cycle is left before the conflicts reach `max_conflicts`. A conflict here rules
    /// out the chosen last square.
    fn merge_cycles(&mut self, max_conflicts: usize) -> Result<bool, Break> {
        self.settle()?;
        while self.cover.cycles() > 1 {
            if self.conflicts >= max_conflicts && !self.graph.is_closed() {
                return Ok(false);
            }
            self.waiting.append(&mut self.focus);
            let mut round = std::mem::take(&mut self.waiting);
            self.keep_one_per_cycle(&mut round);
            self.waiting.clone_from(&round);
            let mut round: Vec<_> =
                round.into_iter().map(|v| (self.cover.len_of(self.cover.cycle_of(v)), v)).collect();
            round.sort_unstable();
            let before = self.cover.cycles();
            if knob(0, 0) > 2 {
                eprintln!(
                    "{:?} round cycles {before} patience {} conflicts {} steps {} sizes {:?}",
                    self.budget.progress().elapsed,
                    self.patience,
                    self.conflicts,
                    self.steps,
                    round
                        .iter()
                        .take(8)
                        .map(|&(_, v)| (
                            self.cover.len_of(self.cover.cycle_of(v)),
                            self.graph.squares.get(v as usize).map(|s| (s.row, s.col))
                        ))
                        .collect::<Vec<_>>()
                );
            }
            for (len, vertex) in round {
                // A cycle that has grown much waits for its turn among the longer ones.
                let now = self.cover.len_of(self.cover.cycle_of(vertex));
                if 2 * now <= self.graph.len() && now <= 2 * len {
                    self.merge(vertex)?;
                }
            }
            if 4 * self.cover.cycles() > 3 * before {
                self.patience += 1 + self.patience / 2;
            }
        }
        Ok(true)
    }

    /// Searches around the cycle of `vertex` until there is one cycle less, or patience runs out.
    fn merge(&mut self, vertex: Vertex) -> Result<(), Break> {
        self.waiting.append(&mut self.focus);
        self.focus.push(vertex);
        let before = self.cover.cycles();
        let mut patience = self.patience;
        while patience > 0 && self.cover.cycles() >= before {
            self.steps += 1;
            let cycles = self.cover.cycles();
            let mut outcome = self.step(patience > 1);
            // Easy merges cannot go on for ever, so they are free.
            patience -= usize::from(self.cover.cycles() >= cycles);
            outcome = outcome.and_then(|()| self.settle());
            while let Err(Break::Conflict(conflict)) = outcome {
                self.jump_back(conflict)?;
                outcome = self.settle();
            }
            outcome?;
        }
        self.backtrack(END_CHOSEN);
        Ok(())
    }

    /// Works on the smallest cycle in focus: merges it with another if that is easy, and else
    /// guesses that the tour leaves it by a certain move.
    fn step(&mut self, may_guess: bool) -> Result<(), Break> {
        let mut focus = std::mem::take(&mut self.focus);
        self.keep_one_per_cycle(&mut focus);
        self.focus = focus;
        let len = |&&vertex: &&Vertex| self.cover.len_of(self.cover.cycle_of(vertex));
        let first = *self.focus.iter().rev().min_by_key(len).expect("a cycle is in focus");

        let Some(exits) = self.merge_or_list_exits(first)? else { return Ok(()) };
        let Some(exit) = self.choose_exit(&exits) else { return Err(self.shut_in(first).into()) };
        if !may_guess {
            return Ok(());
        }
        match self.swaps.find(&self.cover, &self.facts, exit, usize::MAX) {
            Found::Swap => {
                self.budget.attempt();
                self.cover.apply(self.swaps.swap(), &mut self.focus);
                self.facts.open_level();
                Ok(self.facts.learn(Fact::new(exit, true), Cause::Guess)?)
            }
            _ => Ok(self.respect_barrier(exit)?),
        }
    }

    /// Makes a short swap that merges the cycle of `first`, or lists the moves that may leave it.
    fn merge_or_list_exits(&mut self, first: Vertex) -> Result<Option<Vec<(Edge, isize)>>, Stop> {
        let cycle = self.cover.cycle_of(first);
        let len = self.cover.len_of(cycle);
        // Marking a long cycle pays only if no swap turns up early.
        let unmarked = if len <= 64 { 0 } else { len / 32 };
        let mut exits = Vec::new();
        let mut walk = self.cover.start_walk(first);
        for index in 0..len {
            if index == unmarked {
                self.marks.clear();
                self.cover.walk(first).for_each(|vertex| _ = self.marks.insert(vertex));
            }
            let vertex = self.cover.advance(&mut walk);
            self.budget.spend(8 + std::mem::take(&mut self.swaps.work) as u64)?;
            if vertex == self.graph.finish {
                continue;
            }
            for hop in self.graph.moves(vertex) {
                let is_inside = || match index < unmarked {
                    true => {
                        self.cover.has(vertex, hop.edge) || self.cover.cycle_of(hop.to) == cycle
                    }
                    false => self.marks.contains(hop.to),
                };
                if self.facts.known(hop.edge).is_some() || is_inside() {
                    continue;
                }
                let growth = match self.swaps.find(&self.cover, &self.facts, hop.edge, knob(2, 24))
                {
                    Found::Swap => self.cover.growth(self.swaps.swap()),
                    Found::Nothing => 2,
                    Found::Barrier => -1,
                };
                if growth < 0 && self.swaps.found_swap() {
                    self.cover.apply(self.swaps.swap(), &mut self.focus);
                    return Ok(None);
                }
                exits.push((hop.edge, growth));
            }
        }
        Ok(Some(exits))
    }

    fn choose_exit(&mut self, exits: &[(Edge, isize)]) -> Option<Edge> {
        let offset = self.random.index(exits.len());
        let rank =
            |&(edge, growth): &(Edge, isize)| (growth < 0, self.facts.nogoods.heat(edge), -growth);
        let rotated = exits[offset..].iter().chain(&exits[..offset]);
        rotated
            .max_by(|a, b| rank(a).partial_cmp(&rank(b)).expect("heat is a number"))
            .map(|exit| exit.0)
    }

    /// The conflict of a cycle that no move may leave. Its vertices must be marked.
    fn shut_in(&mut self, first: Vertex) -> Conflict {
        let graph = self.graph;
        let mut region: Vec<_> = self.cover.walk(first).filter(|&v| v != graph.finish).collect();
        let moves = region.iter().flat_map(|&vertex| graph.moves(vertex));
        let edges = moves.filter(|hop| !self.marks.contains(hop.to)).map(|hop| hop.edge).collect();
        Conflict { edges, entry: Some(self.analysis.journal.region(graph, &mut region)) }
    }

    /// Learns what the barrier that was just found for `edge` settles, as early as it holds.
    fn respect_barrier(&mut self, edge: Edge) -> Result<(), Conflict> {
        let (border, settled) = self.swaps.border(&self.cover, &self.facts, edge);
        self.backtrack(self.last_level(&border.known).max(END_CHOSEN));
        let cause = Cause::Border(self.facts.borders.len() as u32);
        self.facts.borders.push(border);
        settled.into_iter().try_for_each(|fact| self.facts.learn(fact, cause))
    }

    fn follow(&mut self) -> Result<(), Break> {
        while self.facts.follow()? {
            self.budget.spend(4)?;
        }
        Ok(())
    }

    /// Draws all conclusions, and changes the cover to agree with them.
    fn settle(&mut self) -> Result<(), Break> {
        self.follow()?;
        while let Some(record) = self.facts.trail.get(self.agreed) {
            let edge = record.fact.edge();
            if self.cover.has(self.graph.ends(edge)[1], edge) != record.fact.is_present() {
                let found = self.swaps.find(&self.cover, &self.facts, edge, usize::MAX);
                self.budget.spend(4 * std::mem::take(&mut self.swaps.work) as u64)?;
                if !matches!(found, Found::Swap) {
                    let (Border { mut region, known: mut edges }, _) =
                        self.swaps.border(&self.cover, &self.facts, edge);
                    edges.push(edge);
                    let entry = Some(self.analysis.journal.region(self.graph, &mut region));
                    return Err(Conflict { edges, entry }.into());
                }
                self.cover.apply(self.swaps.swap(), &mut self.focus);
            }
            self.agreed += 1;
        }
        Ok(())
    }

    /// Takes back the guesses that led to `conflict`, or hands it on if none did.
    fn jump_back(&mut self, conflict: Conflict) -> Result<(), Break> {
        self.conflicts += 1;
        if self.last_level(&conflict.edges) <= END_CHOSEN {
            return Err(conflict.into());
        }
        let entry = self.analysis.learn(&mut self.facts, conflict, Blame::LastGuess);
        self.budget.spend(4 * std::mem::take(&mut self.analysis.work) as u64)?;
        let nogood = self.facts.nogoods.facts(entry);
        let forced = nogood[0].opposite();
        let level = nogood.get(1).map_or(0, |fact| self.facts.record(fact.edge()).level);
        if level <= PROVED {
            self.lasting.push((forced, entry));
        }
        self.backtrack(level.max(END_CHOSEN));
        if self.conflicts >= self.next_cleaning {
            self.next_cleaning += 2000;
            let recent =
                self.analysis.journal.len().saturating_sub(4000 + self.conflicts as u32 / 8);
            self.facts.nogoods.unwatch(|entry, facts| entry < recent && facts.len() > 12);
        }
        self.facts.nogoods.watch(entry);
        Ok(self.facts.learn(forced, Cause::Nogood(entry))?)
    }

    fn last_level(&self, edges: &[Edge]) -> u32 {
        edges.iter().map(|&edge| self.facts.record(edge).level).max().unwrap_or(0)
    }

    fn backtrack(&mut self, level: u32) {
        self.facts.backtrack(level);
        self.agreed = self.agreed.min(self.facts.trail.len());
    }

    /// Keeps the last of the vertices that share a cycle.
    fn keep_one_per_cycle(&mut self, vertices: &mut Vec<Vertex>) {
        self.marks.clear();
        vertices.reverse();
        vertices.retain(|&vertex| self.marks.insert(self.cover.cycle_of(vertex)));
        vertices.reverse();
    }
}

//! Which edges the tour has and lacks, under the guesses made so far, and why.

use super::border::Border;
use super::graph::{Edge, Graph, NONE, Vertex};
use super::journal::Entry;
use super::nogoods::Nogoods;

/// That the tour has an edge, or that it has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Fact(u32);

impl Fact {
    pub(super) fn new(edge: Edge, present: bool) -> Self {
        Self(2 * edge + u32::from(present))
    }

    pub(super) fn edge(self) -> Edge {
        self.0 / 2
    }

    pub(super) fn is_present(self) -> bool {
        self.0 % 2 == 1
    }

    pub(super) fn opposite(self) -> Self {
        Self(self.0 ^ 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cause {
    Guess,
    /// This end of the edge has its two edges.
    Full(Vertex),
    /// This end of the edge has only two left.
    Starved(Vertex),
    /// The edge would close a short cycle.
    Loop,
    /// All the other facts of this nogood hold.
    Nogood(Entry),
    /// This entry shows that the tour ends elsewhere.
    EndsElsewhere(Entry),
    /// The edge crosses this one of [`Facts::borders`].
    Border(u32),
}

/// Edges whose facts cannot all be true, and the entry that says so if the plain rules do not.
pub(super) struct Conflict {
    pub(super) edges: Vec<Edge>,
    pub(super) entry: Option<Entry>,
}

#[derive(Clone, Copy)]
pub(super) struct Record {
    pub(super) fact: Fact,
    pub(super) cause: Cause,
}

#[derive(Clone, Copy)]
struct Tally {
    /// The edges known to be present, in the order in which they became known.
    taken: [Edge; 2],
    /// How many edges are not known to be absent.
    possible: u32,
    /// At the end of a chain of present edges, the chain's other end.
    far_end: Vertex,
}

pub(super) struct Facts<'a> {
    graph: &'a Graph,
    known: Vec<Option<bool>>,
    pub(super) trail: Vec<Record>,
    /// The place in the trail of each known edge.
    position: Vec<u32>,
    /// The lengths of the trail and of the borders when each level began.
    levels: Vec<(usize, usize)>,
    /// How much of the trail has had its consequences drawn.
    followed: usize,
    tallies: Vec<Tally>,
    edges_missing: usize,
    pub(super) borders: Vec<Border>,
    pub(super) nogoods: Nogoods,
}

impl<'a> Facts<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let tally = |v| Tally { taken: [NONE; 2], possible: graph.degree(v), far_end: v };
        Self {
            graph,
            known: vec![None; graph.edge_limit()],
            trail: Vec::new(),
            position: vec![0; graph.edge_limit()],
            levels: Vec::new(),
            followed: 0,
            tallies: graph.vertices().map(tally).collect(),
            edges_missing: graph.len(),
            borders: Vec::new(),
            nogoods: Nogoods::new(graph.len()),
        }
    }

    #[inline]
    pub(super) fn known(&self, edge: Edge) -> Option<bool> {
        self.known[edge as usize]
    }

    /// The place in the trail of a known edge.
    #[inline]
    pub(super) fn position(&self, edge: Edge) -> usize {
        self.position[edge as usize] as usize
    }

    #[inline]
    pub(super) fn record(&self, edge: Edge) -> Record {
        self.trail[self.position(edge)]
    }

    /// How many levels were open at this place in the trail.
    pub(super) fn level_at(&self, position: usize) -> u32 {
        self.levels.partition_point(|&(first, _)| first <= position) as u32
    }

    /// Whether the fact about a known edge is at level 0, where it needs no explanation.
    #[inline]
    pub(super) fn is_plain(&self, edge: Edge) -> bool {
        self.levels.first().is_none_or(|&(first, _)| self.position(edge) < first)
    }

    pub(super) fn open_level(&mut self) {
        self.levels.push((self.trail.len(), self.borders.len()));
    }

    /// Records `fact`. Its consequences wait for [`Self::follow`].
    pub(super) fn learn(&mut self, fact: Fact, cause: Cause) -> Result<(), Conflict> {
        let edge = fact.edge();
        match self.known(edge) {
            Some(present) if present == fact.is_present() => return Ok(()),
            Some(_) => return Err(self.conflict(edge, cause)),
            None => {}
        }
        self.known[edge as usize] = Some(fact.is_present());
        self.position[edge as usize] = self.trail.len() as u32;
        self.trail.push(Record { fact, cause });
        Ok(())
    }

    fn conflict(&self, edge: Edge, cause: Cause) -> Conflict {
        let mut edges = vec![edge];
        self.explain(edge, cause, &mut edges);
        let entry = match cause {
            Cause::Nogood(entry) | Cause::EndsElsewhere(entry) => Some(entry),
            _ => None,
        };
        Conflict { edges, entry }
    }

    /// Draws the consequences of one more fact, and returns whether there was one.
    pub(super) fn follow(&mut self) -> Result<bool, Conflict> {
        let Some(&Record { fact, .. }) = self.trail.get(self.followed) else { return Ok(false) };
        let ends = self.graph.ends(fact.edge());
        if fact.is_present() {
            self.take(fact.edge())?;
        } else {
            self.followed += 1;
            ends.iter().for_each(|&end| self.tallies[end as usize].possible -= 1);
            ends.iter().try_for_each(|&end| self.feed(end))?;
        }
        for (forced, entry) in self.nogoods.wake(fact, &self.known) {
            self.learn(forced, Cause::Nogood(entry))?;
        }
        Ok(true)
    }

    /// A vertex with only two edges left has both.
    pub(super) fn feed(&mut self, vertex: Vertex) -> Result<(), Conflict> {
        if self.tallies[vertex as usize].possible > 2 {
            return Ok(());
        }
        let graph = self.graph;
        if graph.hops(vertex).filter(|hop| self.known(hop.edge) != Some(false)).count() < 2 {
            let absent =
                graph.hops(vertex).map(|hop| hop.edge).filter(|&e| self.known(e) == Some(false));
            return Err(Conflict { edges: absent.collect(), entry: None });
        }
        for hop in graph.hops(vertex) {
            if self.known(hop.edge).is_none() {
                self.learn(Fact::new(hop.edge, true), Cause::Starved(vertex))?;
            }
        }
        Ok(())
    }

    /// A vertex with two edges has no others, and a chain must not be closed early.
    fn take(&mut self, edge: Edge) -> Result<(), Conflict> {
        let graph = self.graph;
        let [a, b] = graph.ends(edge);
        let [first, last] = [a, b].map(|end| self.tallies[end as usize].far_end);
        if first == b && self.edges_missing > 1 {
            return Err(self.conflict(edge, Cause::Loop));
        }
        self.followed += 1;
        self.edges_missing -= 1;
        for end in [a, b] {
            let taken = &mut self.tallies[end as usize].taken;
            taken[usize::from(taken[0] != NONE)] = edge;
        }
        self.tallies[first as usize].far_end = last;
        self.tallies[last as usize].far_end = first;
        for end in [a, b] {
            let taken = self.tallies[end as usize].taken;
            if taken[1] != NONE {
                for hop in graph.hops(end).filter(|hop| !taken.contains(&hop.edge)) {
                    self.learn(Fact::new(hop.edge, false), Cause::Full(end))?;
                }
            }
        }
        match graph.edge_between(first, last) {
            Some(shortcut) if shortcut != edge && self.edges_missing > 1 => {
                self.learn(Fact::new(shortcut, false), Cause::Loop)
            }
            _ => Ok(()),
        }
    }

    /// Forgets the levels above `level`.
    pub(super) fn backtrack(&mut self, level: u32) {
        let Some(&(trail_len, borders_len)) = self.levels.get(level as usize) else { return };
        for index in (trail_len..self.trail.len()).rev() {
            let fact = self.trail[index].fact;
            self.known[fact.edge() as usize] = None;
            if index < self.followed {
                self.unfollow(fact);
            }
        }
        self.followed = self.followed.min(trail_len);
        self.trail.truncate(trail_len);
        self.borders.truncate(borders_len);
        self.levels.truncate(level as usize);
    }

    fn unfollow(&mut self, fact: Fact) {
        self.edges_missing += usize::from(fact.is_present());
        for end in self.graph.ends(fact.edge()) {
            let tally = &mut self.tallies[end as usize];
            if !fact.is_present() {
                tally.possible += 1;
            } else if tally.taken[1] == NONE {
                (tally.taken[0], tally.far_end) = (NONE, end);
            } else {
                // Inside a chain, a vertex still remembers its far end from when it was an end.
                tally.taken[1] = NONE;
                let far_end = tally.far_end;
                self.tallies[far_end as usize].far_end = end;
            }
        }
    }

    /// Adds to `edges` those whose facts gave `cause` for `edge`.
    pub(super) fn explain(&self, edge: Edge, cause: Cause, edges: &mut Vec<Edge>) {
        match cause {
            Cause::Guess | Cause::EndsElsewhere(_) => {}
            Cause::Full(vertex) => edges.extend(self.tallies[vertex as usize].taken),
            Cause::Starved(vertex) => {
                let all = self.graph.hops(vertex).map(|hop| hop.edge);
                edges.extend(all.filter(|&other| self.known(other) == Some(false)));
            }
            Cause::Loop => self.chain(self.graph.ends(edge), edges),
            Cause::Nogood(entry) => {
                let all = self.nogoods.facts(entry).iter().map(|fact| fact.edge());
                edges.extend(all.filter(|&other| other != edge));
            }
            Cause::Border(index) => edges.extend(&self.borders[index as usize].known),
        }
    }

    /// The edges from `from` to `to`, which were the ends of a chain when each had one edge.
    fn chain(&self, [mut from, to]: [Vertex; 2], edges: &mut Vec<Edge>) {
        let mut edge = NONE;
        while from != to {
            let [older, newer] = self.tallies[from as usize].taken;
            edge = if older == edge { newer } else { older };
            edges.push(edge);
            let [a, b] = self.graph.ends(edge);
            from = if a == from { b } else { a };
        }
    }
}

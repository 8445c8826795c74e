//! Gives every vertex two edges, or finds squares that cannot all have them.
//!
//! This is a flow from light vertices to dark ones, found by a greedy pass and Goldberg and
//! Tarjan's push-relabel method. A unit of excess leaves a light vertex by taking an edge, and a
//! dark one by giving an edge up.

use std::collections::VecDeque;

use super::graph::{Graph, Hop, NONE, Vertex};
use super::marks::Marks;
use crate::knight::Stop;
use crate::knight::budget::Budget;
use crate::knight::proof::Argument;

struct Flow<'a> {
    graph: &'a Graph,
    used: Vec<bool>,
    /// The edges that a light vertex lacks, or that a dark one has too many.
    excess: Vec<i8>,
    /// At most the distance to a vertex of negative excess; [`NONE`] if none can be reached.
    height: Vec<u32>,
}

/// Which edges are used, when every vertex can have two. The board must be connected.
pub(super) fn two_edges_each(
    graph: &Graph,
    budget: &mut Budget,
) -> Result<Result<Vec<bool>, Argument>, Stop> {
    let excess = |vertex| moves_needed(graph, vertex) as i8 * if graph.is_dark(vertex) { -1 } else { 1 };
    let mut flow = Flow {
        graph,
        used: vec![false; graph.edge_count()],
        excess: (0..graph.squares.len() as Vertex).map(excess).collect(),
        height: vec![0; graph.squares.len()],
    };
    flow.take_greedily(budget)?;
    flow.push_and_relabel(budget)?;
    if flow.excess.iter().any(|&excess| excess > 0) {
        return flow.crowded(budget).map(Err);
    }
    if !graph.is_closed() {
        flow.end_somewhere();
    }
    Ok(Ok(flow.used))
}

fn moves_needed(graph: &Graph, vertex: Vertex) -> u8 {
    if vertex == graph.start && !graph.is_closed() { 1 } else { 2 }
}

impl Flow<'_> {
    fn squares(&self) -> std::ops::Range<Vertex> {
        0..self.excess.len() as Vertex
    }

    /// The hops by which excess can leave `vertex`, or with `forward` false arrive there.
    fn ways(&self, vertex: Vertex, forward: bool) -> impl Iterator<Item = Hop> + '_ {
        let used = self.graph.is_dark(vertex) == forward;
        self.graph.moves(vertex).iter().copied().filter(move |hop| self.used[hop.edge as usize] == used)
    }

    fn push(&mut self, from: Vertex, hop: Hop) {
        self.used[hop.edge as usize] ^= true;
        self.excess[from as usize] -= 1;
        self.excess[hop.to as usize] += 1;
    }

    /// In reading order, each square takes the later neighbours with the least choice left.
    fn take_greedily(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let graph = self.graph;
        let mut choice: Vec<_> = self.squares().map(|v| graph.moves(v).len() as i8).collect();
        for vertex in self.squares() {
            budget.spend(8)?;
            while self.excess[vertex as usize] != 0 {
                let lacks = |hop: &Hop| self.excess[hop.to as usize].abs();
                let Some(&hop) = (graph.moves(vertex).iter())
                    .filter(|hop| lacks(hop) > 0 && !self.used[hop.edge as usize])
                    .min_by_key(|hop| (choice[hop.to as usize] - lacks(hop), hop.to))
                else {
                    break;
                };
                let [light, dark] = graph.ends(hop.edge);
                self.push(light, Hop { to: dark, edge: hop.edge });
            }
            graph.moves(vertex).iter().for_each(|hop| choice[hop.to as usize] -= 1);
        }
        Ok(())
    }

    fn push_and_relabel(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let mut active: VecDeque<_> = self.squares().filter(|&v| self.excess[v as usize] > 0).collect();
        let mut pushes_until_measuring = 0;
        while let Some(vertex) = active.pop_front() {
            if pushes_until_measuring == 0 {
                self.measure_heights(budget)?;
                pushes_until_measuring = self.excess.len() / 2 + 1;
            }
            pushes_until_measuring -= 1;
            budget.spend(4)?;
            let lowest = self.ways(vertex, true).min_by_key(|hop| self.height[hop.to as usize]);
            let Some(hop) = lowest.filter(|hop| self.height[hop.to as usize] != NONE) else {
                self.height[vertex as usize] = NONE;
                continue;
            };
            self.height[vertex as usize] = self.height[hop.to as usize] + 1;
            self.push(vertex, hop);
            if self.excess[hop.to as usize] == 1 {
                active.push_back(hop.to);
            }
            if self.excess[vertex as usize] > 0 {
                active.push_back(vertex);
            }
        }
        Ok(())
    }

    fn measure_heights(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let mut height = std::mem::take(&mut self.height);
        height.fill(NONE);
        let mut queue: VecDeque<_> = self.squares().filter(|&v| self.excess[v as usize] < 0).collect();
        queue.iter().for_each(|&vertex| height[vertex as usize] = 0);
        while let Some(vertex) = queue.pop_front() {
            budget.spend(4)?;
            for hop in self.ways(vertex, false) {
                if height[hop.to as usize] == NONE {
                    height[hop.to as usize] = height[vertex as usize] + 1;
                    queue.push_back(hop.to);
                }
            }
        }
        self.height = height;
        Ok(())
    }

    /// One dark square is still an edge short, and so is the last of the tour.
    fn end_somewhere(&mut self) {
        let graph = self.graph;
        let short = self.squares().find(|&vertex| self.excess[vertex as usize] < 0);
        let mut last = short.expect("there is one dark square more than the light ones can serve");
        if last == graph.start {
            let first = graph.moves(last)[0];
            let given_up = self.ways(first.to, false).next().expect("every light square is served");
            self.used[first.edge as usize] = true;
            self.used[given_up.edge as usize] = false;
            last = given_up.to;
        }
        let end = graph.edge_between(last, graph.finish).expect("a tour may end on a dark square");
        self.used[end as usize] = true;
        self.used[graph.tie as usize] = true;
    }

    /// A small set that breaks Hall's condition. Excess that is stuck can reach only such a set of
    /// light squares, and a shortage can be reached only from such a set of dark ones.
    fn crowded(&self, budget: &mut Budget) -> Result<Argument, Stop> {
        let troubled: Vec<_> = self.squares().filter(|&v| self.excess[v as usize] != 0).collect();
        let mut seen = Marks::new(self.excess.len());
        let mut limit = 4;
        loop {
            // One set of dark squares may be just one move short, which the tour's end makes up.
            let mut dark_squares = Vec::new();
            for &source in troubled.iter().take(2 + 16 * self.excess.len() / limit) {
                let forward = self.excess[source as usize] > 0;
                let Some(mut squares) = self.flood(source, forward, limit, &mut seen, budget)? else {
                    continue;
                };
                squares.retain(|&vertex| self.graph.is_dark(vertex) != forward);
                if let Some(argument) = self.shortage(&mut squares) {
                    return Ok(argument);
                }
                if !forward {
                    dark_squares.append(&mut squares);
                    if let Some(argument) = self.shortage(&mut dark_squares) {
                        return Ok(argument);
                    }
                }
            }
            limit *= 2;
        }
    }

    /// All that `source` is joined to by [`Self::ways`], unless that is more than `limit` squares.
    fn flood(
        &self,
        source: Vertex,
        forward: bool,
        limit: usize,
        seen: &mut Marks,
        budget: &mut Budget,
    ) -> Result<Option<Vec<Vertex>>, Stop> {
        seen.clear();
        seen.insert(source);
        let mut squares = vec![source];
        for next in 0..=limit {
            budget.spend(4)?;
            let Some(&vertex) = squares.get(next) else { return Ok(Some(squares)) };
            squares.extend(self.ways(vertex, forward).map(|hop| hop.to).filter(|&to| seen.insert(to)));
        }
        Ok(None)
    }

    /// The proof, if these squares of one colour need more moves than they can have.
    fn shortage(&self, squares: &mut Vec<Vertex>) -> Option<Argument> {
        let graph = self.graph;
        squares.sort_unstable();
        squares.dedup();
        let may_hold_end = !graph.is_closed() && graph.is_dark(*squares.first()?);
        let need = squares.iter().map(|&v| u64::from(moves_needed(graph, v))).sum::<u64>()
            - u64::from(may_hold_end);
        let mut neighbours: Vec<_> =
            squares.iter().flat_map(|&vertex| graph.moves(vertex)).map(|hop| hop.to).collect();
        neighbours.sort_unstable();
        let have = (neighbours.chunk_by(|a, b| a == b))
            .map(|same| (same.len() as u64).min(moves_needed(graph, same[0]).into()))
            .sum();
        let squares = || squares.iter().map(|&vertex| graph.square(vertex)).collect();
        (need > have).then(|| Argument::Crowded { squares: squares(), need, have })
    }
}

//! Finds the shortest swap that changes an edge of the cover, or the region that prevents any.
//!
//! A swap goes from a light vertex along an edge outside the cover, and from a dark one along an
//! edge inside it. It may not use an edge on which the cover and the facts agree.

use std::iter::successors;

use super::cover::{Cover, Swap};
use super::facts::Facts;
use super::graph::{Edge, Graph, Hop, ShortHop, Vertex};
use super::marks::Marks;
use crate::knight::Stop;
use crate::knight::budget::Budget;

/// The two directions of the search, as indices.
const FORWARD: usize = 0;
const BACKWARD: usize = 1;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Found {
    /// See [`Swaps::swap`].
    Swap,
    /// There is none. See [`Swaps::enclosure`].
    Barrier,
    /// There is none close by.
    Nothing,
}

/// Vertices that no swap can leave, or that none can enter.
pub(super) struct Enclosure<'a> {
    pub(super) vertices: &'a [Vertex],
    pub(super) marks: &'a Marks,
    /// Whether it is leaving that is impossible.
    pub(super) is_trap: bool,
}

/// One half of a breadth-first search from both ends.
struct Front {
    seen: Marks,
    queue: Vec<Vertex>,
    next: usize,
}

impl Front {
    /// Takes the hops from `vertex` that `may_take`, up to one that meets the `other` front.
    #[inline(always)]
    fn spread(
        &mut self,
        vertex: Vertex,
        hops: impl Iterator<Item = Hop>,
        may_take: impl Fn(&Hop) -> bool,
        other: &Self,
        came_by: &mut [ShortHop],
    ) -> Option<Hop> {
        for hop in hops {
            if !may_take(&hop) {
                continue;
            }
            if other.seen.contains(hop.to) {
                return Some(hop);
            }
            if self.seen.insert(hop.to) {
                came_by[hop.to as usize] = ShortHop::new(Hop { to: vertex, ..hop });
                self.queue.push(hop.to);
            }
        }
        None
    }
}

pub(super) struct Swaps<'a> {
    graph: &'a Graph,
    fronts: [Front; 2],
    /// For each vertex seen, the hop back towards where its front began.
    came_by: Vec<ShortHop>,
    swap: Vec<Hop>,
    /// The front that ran out of vertices.
    enclosed: usize,
}

impl<'a> Swaps<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let front = || Front { seen: Marks::new(graph.len()), queue: Vec::new(), next: 0 };
        Self {
            graph,
            fronts: [front(), front()],
            came_by: vec![ShortHop::NOWHERE; graph.len()],
            swap: Vec::new(),
            enclosed: FORWARD,
        }
    }

    /// The swap last found.
    pub(super) fn swap(&self) -> &Swap {
        &self.swap
    }

    /// Looks for a swap through `edge`, from at most `limit` vertices.
    pub(super) fn find(
        &mut self,
        cover: &Cover,
        facts: &Facts,
        edge: Edge,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Found, Stop> {
        let graph = self.graph;
        let [light, dark] = graph.ends(edge);
        let (tail, head) = if cover.has(dark, edge) { (dark, light) } else { (light, dark) };
        for (front, first) in self.fronts.iter_mut().zip([head, tail]) {
            front.seen.clear();
            front.seen.insert(first);
            front.queue.clear();
            front.queue.push(first);
            front.next = 0;
            self.came_by[first as usize] = ShortHop::NOWHERE;
        }
        for _ in 0..limit {
            let [forward, backward] = &mut self.fronts;
            let (direction, front, other) = match forward.queue.len() <= backward.queue.len() {
                true => (FORWARD, forward, backward),
                false => (BACKWARD, backward, forward),
            };
            let Some(&vertex) = front.queue.get(front.next) else {
                self.enclosed = direction;
                return Ok(Found::Barrier);
            };
            front.next += 1;
            budget.spend(4)?;
            let in_cover = graph.is_dark(vertex) == (direction == FORWARD);
            let (held, came_by) = (cover.held(vertex), &mut self.came_by[..]);
            let is_open = |hop: &Hop| facts.known(hop.edge) != Some(in_cover);
            let is_spare = |hop: &Hop| is_open(hop) && held.iter().all(|it| it.edge != hop.edge);
            let bridge = match in_cover {
                true => front.spread(vertex, held.into_iter(), is_open, other, came_by),
                false => (front.spread(vertex, graph.moves(vertex), is_spare, other, came_by))
                    .or_else(|| {
                        front.spread(vertex, graph.tie_hops(vertex), is_spare, other, came_by)
                    }),
            };
            if let Some(hop) = bridge {
                let mut ends = [vertex, hop.to];
                ends.rotate_left(direction);
                self.trace(ends, hop.edge, edge);
                return Ok(Found::Swap);
            }
        }
        Ok(Found::Nothing)
    }

    /// Puts the swap together from the two fronts, which `bridge` joins.
    fn trace(&mut self, [mut from, to]: [Vertex; 2], bridge: Edge, edge: Edge) {
        let back_from = |vertex: Vertex| {
            let hop = self.came_by[vertex as usize];
            (hop != ShortHop::NOWHERE).then(|| hop.starting_at(vertex))
        };
        self.swap.clear();
        while let Some(back) = back_from(from) {
            self.swap.push(Hop { to: from, edge: back.edge });
            from = back.to;
        }
        self.swap.push(Hop { to: from, edge });
        self.swap.reverse();
        self.swap.extend(successors(Some(Hop { to, edge: bridge }), |hop| back_from(hop.to)));
        if !self.graph.is_dark(self.swap[0].to) {
            self.swap.rotate_left(1);
        }
    }

    /// What the search that ended in [`Found::Barrier`] was shut in by.
    pub(super) fn enclosure(&self) -> Enclosure<'_> {
        let Front { seen, queue, .. } = &self.fronts[self.enclosed];
        Enclosure { vertices: queue, marks: seen, is_trap: self.enclosed == FORWARD }
    }
}

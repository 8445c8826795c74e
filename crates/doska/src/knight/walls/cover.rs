//! Disjoint cycles that cover every vertex. When only one is left, it is the tour.

use super::graph::{Edge, Graph, Hop, NONE, ShortHop, Vertex};
use super::sequences::{Place, Sequences};
use crate::knight::Stop;
use crate::knight::budget::Budget;

/// A way to change the cover: a ring of hops whose edges are by turns outside and inside it. The
/// first hop's edge is outside, and starts where the last hop ends.
pub(super) type Swap = [Hop];

pub(super) struct Cover {
    /// The two edges of each vertex.
    held: Vec<[ShortHop; 2]>,
    /// The vertices of each cycle in order.
    order: Sequences,
    cycles: usize,
    /// For the swap in hand, each edge that it drops: the place of its earlier end, and which hops
    /// of the swap lead to its earlier and its later end.
    cuts: Vec<(Place, [u32; 2])>,
    /// The cuts leave paths. For each hop of the swap, the one at the other end of its path.
    across: Vec<u32>,
}

/// The hop at the other end of the edge that a swap adds at the end of hop `index`.
fn partner(index: usize, len: usize) -> usize {
    if index.is_multiple_of(2) { (index + len - 1) % len } else { (index + 1) % len }
}

impl Cover {
    pub(super) fn new(graph: &Graph, used: &[bool], budget: &mut Budget) -> Result<Self, Stop> {
        let mut held = Vec::with_capacity(graph.len());
        for vertex in graph.vertices() {
            budget.spend(4)?;
            let mut hops = graph.hops(vertex).filter(|hop| used[hop.edge as usize]);
            held.push(
                [(); 2].map(|()| ShortHop::new(hops.next().expect("every vertex has two edges"))),
            );
        }
        let order = Sequences::new(graph.len());
        let mut cover = Self { held, order, cycles: 0, cuts: Vec::new(), across: Vec::new() };
        let mut is_placed = vec![false; graph.len()];
        let mut cycle = Vec::new();
        for first in graph.vertices() {
            let mut walk = Walk::from(first);
            while !std::mem::replace(&mut is_placed[walk.here as usize], true) {
                budget.spend(2)?;
                cycle.push(walk.advance(&cover));
            }
            cover.cycles += usize::from(!cycle.is_empty());
            cover.order.build(&cycle);
            budget.spend(cycle.len() as u64)?;
            cycle.clear();
        }
        Ok(cover)
    }

    pub(super) fn cycles(&self) -> usize {
        self.cycles
    }

    #[inline]
    pub(super) fn held(&self, vertex: Vertex) -> [Hop; 2] {
        self.held[vertex as usize].map(|hop| hop.starting_at(vertex))
    }

    /// Whether the cover has `edge`, of which `end` is one end.
    #[inline]
    pub(super) fn has(&self, end: Vertex, edge: Edge) -> bool {
        let [a, b] = self.held(end);
        a.edge == edge || b.edge == edge
    }

    /// A name for the cycle of `vertex`, good until the next swap.
    #[inline]
    pub(super) fn cycle_of(&self, vertex: Vertex) -> Vertex {
        self.order.root(vertex)
    }

    /// The name of every cycle.
    pub(super) fn names(&self) -> impl Iterator<Item = Vertex> + '_ {
        (0..self.held.len() as Vertex).filter(|&vertex| self.order.is_root(vertex))
    }

    /// The length of the cycle of `vertex`.
    pub(super) fn len_at(&self, vertex: Vertex) -> usize {
        self.order.len(self.cycle_of(vertex)) as usize
    }

    /// For an open tour, the hop from the finish to the last square.
    pub(super) fn end(&self, graph: &Graph) -> Option<Hop> {
        let hops = (!graph.is_closed()).then(|| self.held(graph.finish))?;
        hops.into_iter().find(|hop| hop.edge != graph.tie)
    }

    /// Once round the cycle of `first`.
    pub(super) fn walk(&self, first: Vertex) -> impl Iterator<Item = Vertex> + '_ {
        let mut walk = Walk::from(first);
        (0..self.len_at(first)).map(move |_| walk.advance(self))
    }

    /// By how many the cycles would grow with `swap`.
    pub(super) fn growth(&mut self, swap: &Swap) -> isize {
        let before = self.plan(swap);
        let mut after = 0;
        for first in 0..swap.len() {
            after += isize::from(self.across[first] != NONE);
            let mut index = first;
            while self.across[index] != NONE {
                let far = std::mem::replace(&mut self.across[index], NONE) as usize;
                self.across[far] = NONE;
                index = partner(far, swap.len());
            }
        }
        after - before as isize
    }

    /// Makes `swap`, and adds to `changed` a vertex of each cycle that results.
    pub(super) fn apply(&mut self, swap: &Swap, changed: &mut Vec<Vertex>) {
        self.cycles -= self.plan(swap);
        // Each path, filed under the hop at its front.
        let mut paths = vec![NONE; swap.len()];
        for cuts in self.cuts.chunk_by(|a, b| a.0.root == b.0.root) {
            let mut rest = cuts[0].0.root;
            for &(place, [_, later]) in cuts.iter().rev() {
                [rest, paths[later as usize]] = self.order.split(rest, place.index + 1);
            }
            let wrapping = &mut paths[cuts[cuts.len() - 1].1[1] as usize];
            *wrapping = self.order.join(*wrapping, rest);
        }
        for first in 0..swap.len() {
            let (mut index, mut cycle) = (first, NONE);
            while self.across[index] != NONE {
                let far = std::mem::replace(&mut self.across[index], NONE) as usize;
                self.across[far] = NONE;
                self.order.reverse(paths[far]);
                cycle = self.order.join(cycle, paths[index].min(paths[far]));
                index = partner(far, swap.len());
            }
            if cycle != NONE {
                self.cycles += 1;
                changed.push(swap[first].to);
            }
        }
        for (index, hop) in swap.iter().enumerate() {
            let (other, next) = (swap[partner(index, swap.len())], swap[(index + 1) % swap.len()]);
            let (dropped, added) = match index % 2 {
                0 => (next.edge, Hop { to: other.to, edge: hop.edge }),
                _ => (hop.edge, other),
            };
            let held = &mut self.held[hop.to as usize];
            held[usize::from(held[1].starting_at(hop.to).edge == dropped)] = ShortHop::new(added);
        }
    }

    /// Fills `cuts` and `across`, and returns how many cycles are cut.
    fn plan(&mut self, swap: &Swap) -> usize {
        self.cuts.clear();
        for index in (0..swap.len() as u32).step_by(2) {
            let [a, b] = [index, index + 1].map(|hop| self.order.place(swap[hop as usize].to));
            let is_forward = b.index == (a.index + 1) % self.order.len(a.root);
            self.cuts.push(if is_forward {
                (a, [index, index + 1])
            } else {
                (b, [index + 1, index])
            });
        }
        self.cuts.sort_unstable();
        self.across.resize(swap.len(), NONE);
        let mut cycles = 0;
        for cuts in self.cuts.chunk_by(|a, b| a.0.root == b.0.root) {
            cycles += 1;
            for (&(_, [_, front]), &(_, [back, _])) in cuts.iter().zip(cuts.iter().cycle().skip(1))
            {
                self.across[front as usize] = back;
                self.across[back as usize] = front;
            }
        }
        cycles
    }
}

/// A way round and round a cycle that does not hold on to the cover.
pub(super) struct Walk {
    previous: Vertex,
    here: Vertex,
}

impl From<Vertex> for Walk {
    fn from(here: Vertex) -> Self {
        Self { previous: NONE, here }
    }
}

impl Walk {
    /// Moves on, and returns the vertex that it left.
    #[inline]
    pub(super) fn advance(&mut self, cover: &Cover) -> Vertex {
        let [a, b] = cover.held[self.here as usize].map(ShortHop::to);
        let next = if a == self.previous { b } else { a };
        *self = Self { previous: self.here, here: next };
        self.previous
    }
}

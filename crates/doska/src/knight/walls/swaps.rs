//! Finds the shortest swap that changes an edge of the cover, or the region that prevents any.
//!
//! A swap goes from a light vertex along an edge outside the cover, and from a dark one along an
//! edge inside it. It may not use an edge on which the cover and the facts agree.

use super::cover::{Cover, Swap};
use super::facts::{Border, Fact, Facts};
use super::graph::{Edge, Graph, Hop, NONE, Vertex};
use super::marks::Marks;

/// The two directions of the search, as indices.
const FORWARD: usize = 0;
const BACKWARD: usize = 1;

pub(super) enum Found {
    /// See [`Swaps::swap`].
    Swap,
    /// There is none. See [`Swaps::border`].
    Barrier,
    /// There is none close by.
    Nothing,
}

/// One half of a breadth-first search from both ends.
struct Front {
    seen: Marks,
    queue: Vec<Vertex>,
    next: usize,
}

pub(super) struct Swaps<'a> {
    graph: &'a Graph,
    fronts: [Front; 2],
    /// For each vertex seen, the hop back towards where its front began.
    came_by: Vec<Hop>,
    swap: Vec<Hop>,
    /// The front that ran out of vertices.
    enclosed: usize,
    /// How many vertices were looked at since this was last taken.
    pub(super) work: usize,
}

impl<'a> Swaps<'a> {
    pub(super) fn new(graph: &'a Graph) -> Self {
        let front = || Front { seen: Marks::new(graph.len()), queue: Vec::new(), next: 0 };
        Self {
            graph,
            fronts: [front(), front()],
            came_by: vec![Hop::NOWHERE; graph.len()],
            swap: Vec::new(),
            enclosed: FORWARD,
            work: 0,
        }
    }

    /// The swap last found.
    pub(super) fn swap(&self) -> &Swap {
        &self.swap
    }

    pub(super) fn found_swap(&self) -> bool {
        !self.swap.is_empty()
    }

    /// Looks for a swap through `edge`, from at most `limit` vertices.
    pub(super) fn find(&mut self, cover: &Cover, facts: &Facts, edge: Edge, limit: usize) -> Found {
        let graph = self.graph;
        self.swap.clear();
        let [light, dark] = graph.ends(edge);
        let (tail, head) = if cover.has(dark, edge) { (dark, light) } else { (light, dark) };
        for (front, first) in self.fronts.iter_mut().zip([head, tail]) {
            front.seen.clear();
            front.seen.insert(first);
            front.queue.clear();
            front.queue.push(first);
            front.next = 0;
            self.came_by[first as usize] = Hop::NOWHERE;
        }
        for _ in 0..limit {
            let [forward, backward] = &mut self.fronts;
            let (direction, front, other) = match forward.queue.len() <= backward.queue.len() {
                true => (FORWARD, forward, backward),
                false => (BACKWARD, backward, forward),
            };
            let Some(&vertex) = front.queue.get(front.next) else {
                self.enclosed = direction;
                return Found::Barrier;
            };
            front.next += 1;
            self.work += 1;
            let (hops, in_cover) = ways(graph, cover, vertex, direction);
            for &hop in hops {
                if facts.known(hop.edge) == Some(in_cover)
                    || (!in_cover && cover.has(vertex, hop.edge))
                {
                    continue;
                }
                if other.seen.contains(hop.to) {
                    let mut ends = [vertex, hop.to];
                    ends.rotate_left(direction);
                    self.trace(ends, hop.edge, edge);
                    return Found::Swap;
                }
                if front.seen.insert(hop.to) {
                    self.came_by[hop.to as usize] = Hop { to: vertex, edge: hop.edge };
                    front.queue.push(hop.to);
                }
            }
        }
        Found::Nothing
    }

    /// Puts the swap together from the two fronts, which `bridge` joins.
    fn trace(&mut self, [mut from, mut to]: [Vertex; 2], bridge: Edge, edge: Edge) {
        self.swap.clear();
        while from != NONE {
            let back = self.came_by[from as usize];
            self.swap.push(Hop { to: from, edge: if back.to == NONE { edge } else { back.edge } });
            from = back.to;
        }
        self.swap.reverse();
        let mut hop = Hop { to, edge: bridge };
        while hop.to != NONE {
            self.swap.push(hop);
            to = hop.to;
            hop = self.came_by[to as usize];
        }
        if !self.graph.is_dark(self.swap[0].to) {
            self.swap.rotate_left(1);
        }
    }

    /// After [`Found::Barrier`] for `edge`: the region that no swap can pass through, and what
    /// follows for the undecided moves that cross its border, which must all stay as they are.
    pub(super) fn border(
        &mut self,
        cover: &Cover,
        facts: &Facts,
        edge: Edge,
    ) -> (Border, Vec<Fact>) {
        let graph = self.graph;
        let mut direction = self.enclosed;
        let Front { seen: inside, queue: region, .. } = &mut self.fronts[direction];
        if !graph.is_closed() && inside.contains(graph.finish) {
            // A region is made of squares, and the rest of the board has the same border.
            *region = graph.vertices().filter(|&vertex| !inside.contains(vertex)).collect();
            inside.clear();
            region.iter().for_each(|&vertex| _ = inside.insert(vertex));
            direction = 1 - direction;
        }
        self.work += region.len();

        let (mut known, mut settled) = (Vec::new(), Vec::new());
        for &vertex in region.iter() {
            let leaves_in_cover = graph.is_dark(vertex) == (direction == FORWARD);
            for hop in graph.moves(vertex).iter().filter(|hop| !inside.contains(hop.to)) {
                let in_cover = cover.has(vertex, hop.edge);
                if in_cover == leaves_in_cover {
                    known.push(hop.edge);
                } else if facts.known(hop.edge).is_none() {
                    settled.push(Fact::new(hop.edge, in_cover));
                }
            }
        }
        if !graph.is_closed() {
            let end =
                *cover.held(graph.finish).iter().find(|hop| hop.edge != graph.tie).expect("two");
            let ends = |vertex| {
                graph.hops(vertex).last().filter(|hop| graph.end_edges().contains(&hop.edge))
            };
            match (direction, inside.contains(end.to)) {
                // It matters only that the tour ends in the region. Saying so at length rules out
                // all of a large region at once.
                (FORWARD, true) if 8 * region.len() >= graph.len() => {
                    let outside =
                        graph.end_edges().filter(|&end| !inside.contains(graph.ends(end)[1]));
                    known.extend(outside);
                }
                (FORWARD, true) => known.push(end.edge),
                (FORWARD, false) => {}
                (_, true) if graph.is_move(edge) => {}
                _ => {
                    let inner =
                        region.iter().filter_map(|&vertex| ends(vertex)).map(|hop| hop.edge);
                    known.extend(inner.filter(|&other| other != end.edge));
                }
            }
        }
        known.retain(|&edge| facts.record(edge).level > 0);
        (Border { region: region.clone(), known }, settled)
    }
}

/// The hops among which are those that a swap can take from `vertex` in `direction`, and whether
/// those are the ones in the cover.
#[inline]
fn ways<'a>(
    graph: &'a Graph,
    cover: &'a Cover,
    vertex: Vertex,
    direction: usize,
) -> (&'a [Hop], bool) {
    match graph.is_dark(vertex) == (direction == FORWARD) {
        true => (cover.held(vertex), true),
        false => (graph.hops(vertex), false),
    }
}

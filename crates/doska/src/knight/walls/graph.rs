//! The board as a graph in which a tour is a cycle through every vertex.
//!
//! The vertices are the free squares in reading order. For an open tour there is one more, the
//! *finish*: it is tied to the start, and has an edge to every square on which a tour could end.

use crate::knight::budget::Budget;
use crate::knight::{Board, Square, Stop};

pub(super) type Vertex = u32;
pub(super) type Edge = u32;

/// No vertex, or no edge.
pub(super) const NONE: u32 = u32::MAX;

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hop {
    pub(super) to: Vertex,
    pub(super) edge: Edge,
}

impl Hop {
    pub(super) const NOWHERE: Self = Self { to: NONE, edge: NONE };
}

pub(super) struct Graph {
    pub(super) squares: Vec<Square>,
    pub(super) start: Vertex,
    /// [`NONE`] for a closed tour.
    pub(super) finish: Vertex,
    /// The edge between the finish and the start, or [`NONE`]. It is part of every tour.
    pub(super) tie: Edge,
    /// Whether a vertex has the colour that an open tour ends on. The finish has not.
    dark: Vec<bool>,
    /// The light end of each edge, then the dark one. The tie alone may join two light vertices.
    ends: Vec<[Vertex; 2]>,
    first_hop: Vec<u32>,
    hops: Vec<Hop>,
}

/// The colour that an open tour ends on, which is called dark here.
pub(super) fn end_colour(board: &Board) -> usize {
    (board.start().colour() + board.free_squares() as usize + 1) % 2
}

impl Graph {
    /// The moves are numbered by their light squares, then as [`Board::neighbours`] gives them.
    pub(super) fn new(board: &Board, closed: bool, budget: &mut Budget) -> Result<Self, Stop> {
        let mut vertex_at = vec![NONE; board.area() as usize];
        let mut squares = Vec::with_capacity(board.free_squares() as usize);
        for square in board.free() {
            budget.spend(1)?;
            vertex_at[board.index(square)] = squares.len() as Vertex;
            squares.push(square);
        }
        let end_colour = end_colour(board);
        let mut dark: Vec<_> = squares.iter().map(|square| square.colour() == end_colour).collect();
        let start = vertex_at[board.index(board.start())];

        let mut ends = Vec::with_capacity(squares.len() * 9 / 2 + 2);
        for (light, &square) in (0..).zip(&squares).filter(|&(vertex, _)| !dark[vertex as usize]) {
            budget.spend(8)?;
            ends.extend(board.neighbours(square).map(|to| [light, vertex_at[board.index(to)]]));
        }
        let (mut finish, mut tie) = (NONE, NONE);
        if !closed {
            (finish, tie) = (squares.len() as Vertex, ends.len() as Edge);
            ends.push([finish, start]);
            let candidates = (0..finish).filter(|&last| dark[last as usize] && last != start);
            ends.extend(candidates.map(|last| [finish, last]));
            dark.push(false);
        }
        let (first_hop, hops) = adjacency(dark.len(), &ends, budget)?;
        Ok(Self { squares, start, finish, tie, dark, ends, first_hop, hops })
    }

    /// The number of vertices, the finish included.
    pub(super) fn len(&self) -> usize {
        self.dark.len()
    }

    pub(super) fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.len() as Vertex
    }

    pub(super) fn edge_count(&self) -> usize {
        self.ends.len()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.finish == NONE
    }

    #[inline]
    pub(super) fn is_dark(&self, vertex: Vertex) -> bool {
        self.dark[vertex as usize]
    }

    #[inline]
    pub(super) fn ends(&self, edge: Edge) -> [Vertex; 2] {
        self.ends[edge as usize]
    }

    /// Whether `edge` is a knight's move, and does not touch the finish.
    #[inline]
    pub(super) fn is_move(&self, edge: Edge) -> bool {
        edge < self.tie
    }

    /// The edges that say where an open tour ends.
    pub(super) fn end_edges(&self) -> std::ops::Range<Edge> {
        self.tie.saturating_add(1)..self.ends.len() as Edge
    }

    #[inline]
    pub(super) fn hops(&self, from: Vertex) -> &[Hop] {
        let from = from as usize;
        &self.hops[self.first_hop[from] as usize..self.first_hop[from + 1] as usize]
    }

    /// The knight's moves from a square.
    #[inline]
    pub(super) fn moves(&self, from: Vertex) -> &[Hop] {
        match self.hops(from) {
            [moves @ .., last] if last.to == self.finish => moves,
            moves => moves,
        }
    }

    pub(super) fn edge_between(&self, a: Vertex, b: Vertex) -> Option<Edge> {
        // The finish has the highest number and by far the most edges.
        self.hops(a.min(b)).iter().find(|hop| hop.to == a.max(b)).map(|hop| hop.edge)
    }

    pub(super) fn square(&self, vertex: Vertex) -> Square {
        self.squares[vertex as usize]
    }
}

/// Where each vertex's hops begin, and the hops, each vertex's in the order of their edges.
fn adjacency(
    vertices: usize,
    ends: &[[Vertex; 2]],
    budget: &mut Budget,
) -> Result<(Vec<u32>, Vec<Hop>), Stop> {
    let mut first_hop = vec![0; vertices + 1];
    for &vertex in ends.as_flattened() {
        budget.spend(1)?;
        first_hop[vertex as usize] += 1;
    }
    for vertex in 0..vertices {
        first_hop[vertex + 1] += first_hop[vertex];
    }
    let mut hops = Vec::with_capacity(2 * ends.len());
    // In pieces, since on the largest boards even filling the memory takes a while.
    while hops.len() < 2 * ends.len() {
        budget.spend(1 << 12)?;
        hops.resize((hops.len() + (1 << 16)).min(2 * ends.len()), Hop::NOWHERE);
    }
    for (edge, &[a, b]) in ends.iter().enumerate().rev() {
        budget.spend(1)?;
        for (from, to) in [(a, b), (b, a)] {
            first_hop[from as usize] -= 1;
            hops[first_hop[from as usize] as usize] = Hop { to, edge: edge as Edge };
        }
    }
    Ok((first_hop, hops))
}

//! The board as a graph in which a tour is a cycle through every vertex.
//!
//! The vertices are the free squares in reading order. For an open tour there is one more, the
//! *finish*: it is tied to the start, and has an edge to every square on which a tour could end.
//!
//! Lists of edges would take more memory than all the rest of the search, so an edge is a number
//! that tells its ends: each vertex owns its four moves down and its edge to the finish.

use crate::knight::budget::Budget;
use crate::knight::square::MOVES;
use crate::knight::{Board, Square, Stop};

pub(super) type Vertex = u32;
pub(super) type Edge = u32;

/// No vertex, or no edge.
pub(super) const NONE: u32 = u32::MAX;

/// How many edge numbers a vertex owns. Not all of them need be edges.
pub(super) const SLOTS: u32 = 5;
const MOVES_DOWN: [(i32, i32); 4] = [(1, -2), (1, 2), (2, -1), (2, 1)];
const TO_FINISH: u32 = 4;

/// An edge as seen from one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Hop {
    pub(super) to: Vertex,
    pub(super) edge: Edge,
}

impl Hop {
    #[inline]
    fn new(from: Vertex, to: Vertex, slot: u32) -> Self {
        Self { to, edge: SLOTS * from.min(to) + slot }
    }
}

/// A hop in half the bytes, for a table that knows where it starts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ShortHop(u32);

impl ShortHop {
    pub(super) const NOWHERE: Self = Self(NONE);

    #[inline]
    pub(super) fn new(Hop { to, edge }: Hop) -> Self {
        Self((to << 3) | (edge % SLOTS))
    }

    #[inline]
    pub(super) fn to(self) -> Vertex {
        self.0 >> 3
    }

    #[inline]
    pub(super) fn starting_at(self, from: Vertex) -> Hop {
        Hop::new(from, self.to(), self.0 & 7)
    }
}

/// One of the eight moves: how far it goes among the board's squares, and its edge's slot.
#[derive(Clone, Copy)]
struct Direction {
    step: i32,
    slot: u32,
}

pub(super) struct Graph {
    pub(super) start: Vertex,
    /// [`NONE`] for a closed tour.
    pub(super) finish: Vertex,
    /// The edge between the finish and the start, or [`NONE`]. It is part of every tour.
    pub(super) tie: Edge,
    cols: u32,
    /// For each vertex the index of its square, over eight bits for the directions that it has.
    cells: Vec<u32>,
    vertex_at: Vec<Vertex>,
    /// Whether a vertex has the colour that an open tour ends on. The finish has not.
    dark: Vec<bool>,
    /// The neighbours of the finish, the start first.
    tied: Vec<Vertex>,
    /// From a light square in the order of [`MOVES`], and from a dark one in reading order.
    directions: [[Direction; 8]; 2],
    steps_down: [i32; 4],
}

/// The colour that an open tour ends on, which is called dark here.
pub(super) fn end_colour(board: &Board) -> usize {
    (board.start().colour() + board.free_squares() as usize + 1) % 2
}

/// A bit for each of `moves` that leads from `square` to a free one.
#[inline]
pub(super) fn open_moves(board: &Board, square: Square, moves: &[(i32, i32); 8]) -> u8 {
    moves.iter().rev().fold(0, |bits, &(down, right)| {
        let (row, col) =
            (square.row.wrapping_add_signed(down), square.col.wrapping_add_signed(right));
        bits << 1 | u8::from(board.is_free(Square::new(row, col)))
    })
}

/// The places of the bits that are set.
#[inline]
pub(super) fn each_bit(mut bits: u8) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

impl Graph {
    pub(super) fn new(board: &Board, closed: bool, budget: &mut Budget) -> Result<Self, Stop> {
        let mut orders = [MOVES; 2];
        orders[1].sort_unstable();
        let (end_colour, count) = (end_colour(board), board.free_squares() as usize);
        let mut vertex_at = vec![NONE; board.area() as usize];
        let (mut cells, mut dark) = (Vec::with_capacity(count + 1), Vec::with_capacity(count + 1));
        for square in board.free() {
            budget.spend(8)?;
            let (index, is_dark) = (board.index(square), square.colour() == end_colour);
            let moves = open_moves(board, square, &orders[usize::from(is_dark)]);
            vertex_at[index] = cells.len() as Vertex;
            cells.push((index as u32) << 8 | u32::from(moves));
            dark.push(is_dark);
        }
        let start = vertex_at[board.index(board.start())];
        let (mut finish, mut tie, mut tied) = (NONE, NONE, Vec::new());
        if !closed {
            (finish, tie) = (count as Vertex, SLOTS * start + TO_FINISH);
            tied.reserve_exact(count / 2 + 2);
            tied.push(start);
            tied.extend((0..finish).filter(|&last| dark[last as usize] && last != start));
            cells.push(0);
            dark.push(false);
        }
        let cols = board.cols();
        let step = |(down, right): (i32, i32)| down * cols as i32 + right;
        let direction = |(down, right): (i32, i32)| {
            let slot = MOVES_DOWN.iter().position(|&it| it == (down, right).max((-down, -right)));
            Direction { step: step((down, right)), slot: slot.expect("it goes up or down") as u32 }
        };
        let (directions, steps_down) = (orders.map(|it| it.map(direction)), MOVES_DOWN.map(step));
        Ok(Self { start, finish, tie, cols, cells, vertex_at, dark, tied, directions, steps_down })
    }

    /// The number of vertices, the finish included.
    pub(super) fn len(&self) -> usize {
        self.dark.len()
    }

    pub(super) fn vertices(&self) -> std::ops::Range<Vertex> {
        0..self.len() as Vertex
    }

    pub(super) fn square_count(&self) -> usize {
        self.len() - usize::from(!self.is_closed())
    }

    /// Every edge is less than this.
    pub(super) fn edge_limit(&self) -> usize {
        SLOTS as usize * self.square_count()
    }

    pub(super) fn is_closed(&self) -> bool {
        self.finish == NONE
    }

    #[inline]
    pub(super) fn is_dark(&self, vertex: Vertex) -> bool {
        self.dark[vertex as usize]
    }

    /// The light end of an edge, then the dark one. The tie alone may join two light vertices.
    #[inline]
    pub(super) fn ends(&self, edge: Edge) -> [Vertex; 2] {
        let owner = edge / SLOTS;
        match self.steps_down.get((edge % SLOTS) as usize) {
            Some(&step) if self.is_dark(owner) => [self.neighbour(owner, step), owner],
            Some(&step) => [owner, self.neighbour(owner, step)],
            None => [self.finish, owner],
        }
    }

    /// Whether `edge` is a knight's move, and does not touch the finish.
    #[inline]
    pub(super) fn is_move(&self, edge: Edge) -> bool {
        edge % SLOTS != TO_FINISH
    }

    /// The edges that say where an open tour ends.
    pub(super) fn end_edges(&self) -> impl ExactSizeIterator<Item = Edge> {
        self.tied.iter().skip(1).map(|last| SLOTS * last + TO_FINISH)
    }

    #[inline]
    pub(super) fn hops(&self, from: Vertex) -> impl Iterator<Item = Hop> {
        self.moves(from).chain(self.tie_hops(from))
    }

    /// The hops from a vertex that are not moves.
    #[inline]
    pub(super) fn tie_hops(&self, from: Vertex) -> impl Iterator<Item = Hop> {
        self.ties(from).iter().map(move |&to| Hop::new(from, to, TO_FINISH))
    }

    pub(super) fn degree(&self, vertex: Vertex) -> u32 {
        self.ways(vertex).count_ones() + self.ties(vertex).len() as u32
    }

    /// The knight's moves from a vertex. The finish has none.
    #[inline]
    pub(super) fn moves(&self, from: Vertex) -> impl Iterator<Item = Hop> {
        self.moves_among(from, self.ways(from))
    }

    /// A bit for each move from `vertex`.
    #[inline]
    pub(super) fn ways(&self, vertex: Vertex) -> u8 {
        self.cells[vertex as usize] as u8
    }

    /// The moves for some of the bits of [`Self::ways`], the lowest first.
    #[inline]
    pub(super) fn moves_among(&self, from: Vertex, ways: u8) -> impl Iterator<Item = Hop> {
        let (cell, directions) = (self.cell(from), self.directions(from));
        each_bit(ways).map(move |way| {
            let Direction { step, slot } = directions[way];
            Hop::new(from, self.vertex_at[cell.wrapping_add_signed(step) as usize], slot)
        })
    }

    pub(super) fn edge_between(&self, a: Vertex, b: Vertex) -> Option<Edge> {
        let (owner, other) = (a.min(b), a.max(b));
        let slot = if other == self.finish {
            (owner != other && !self.ties(owner).is_empty()).then_some(TO_FINISH)
        } else {
            let (step, directions) =
                ((self.cell(other) - self.cell(owner)) as i32, self.directions(owner));
            each_bit(self.ways(owner))
                .map(|way| directions[way])
                .find(|it| it.step == step)
                .map(|it| it.slot)
        };
        Some(SLOTS * owner + slot?)
    }

    pub(super) fn square(&self, vertex: Vertex) -> Square {
        Square::new(self.cell(vertex) / self.cols, self.cell(vertex) % self.cols)
    }

    /// The vertex of the free square with this index.
    pub(super) fn vertex_at(&self, cell: u32) -> Vertex {
        self.vertex_at[cell as usize]
    }

    /// The neighbours of `vertex` that no move leads to.
    #[inline]
    fn ties(&self, vertex: Vertex) -> &[Vertex] {
        if vertex == self.finish {
            &self.tied
        } else if !self.is_closed() && (self.is_dark(vertex) || vertex == self.start) {
            std::slice::from_ref(&self.finish)
        } else {
            &[]
        }
    }

    #[inline]
    fn directions(&self, vertex: Vertex) -> &[Direction; 8] {
        &self.directions[usize::from(self.is_dark(vertex))]
    }

    #[inline]
    fn cell(&self, vertex: Vertex) -> u32 {
        self.cells[vertex as usize] >> 8
    }

    #[inline]
    fn neighbour(&self, vertex: Vertex, step: i32) -> Vertex {
        self.vertex_at[self.cell(vertex).wrapping_add_signed(step) as usize]
    }
}

#[cfg(test)]
mod tests {
    use doska_random::Random;

    use super::*;
    use crate::knight::Options;

    #[test]
    fn its_edges_are_the_moves_of_the_board() {
        let mut random = Random::new(1);
        for round in 0..300 {
            let (rows, cols) = (1 + random.below(7), 1 + random.below(7));
            let mut square = || Square::new(random.below(rows) as u32, random.below(cols) as u32);
            let start = square();
            let walls = (0..round % 6).map(|_| square()).filter(|&wall| wall != start);
            let board = Board::with_walls(rows as u32, cols as u32, start, walls).unwrap();
            let graph =
                Graph::new(&board, round % 5 == 0, &mut Budget::new(&Options::default())).unwrap();
            for (from, square) in (0..).zip(board.free()) {
                let mut targets: Vec<_> =
                    graph.moves(from).map(|hop| graph.square(hop.to)).collect();
                let mut neighbours: Vec<_> = board.neighbours(square).collect();
                targets.sort_unstable();
                neighbours.sort_unstable();
                assert_eq!(targets, neighbours);
                for to in graph.vertices() {
                    let hop = graph.hops(from).find(|hop| hop.to == to);
                    assert_eq!(graph.edge_between(to, from), hop.map(|hop| hop.edge));
                    let Some(hop) = hop else { continue };
                    assert!([[from, to], [to, from]].contains(&graph.ends(hop.edge)));
                    assert_eq!(ShortHop::new(hop).starting_at(from), hop);
                }
            }
        }
    }
}

//! Rows that are the edges of a graph.

use std::collections::{HashMap, HashSet};

use doska_random::Random;

use super::number;
use super::read::Input;
use super::shape::Slot;

/// The slots of an edge's two ends, and of the number of vertices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Graph {
    pub(super) from: Slot,
    pub(super) to: Slot,
    pub(super) order: Slot,
}

pub(super) type Edge = (usize, usize);

impl Graph {
    /// Whether `holds` of the order and the edges of each such graph in `input`.
    pub(super) fn all(self, input: &Input, holds: impl Fn(usize, &[Edge]) -> bool) -> bool {
        input.cells[self.order].iter().all(|order| {
            let vertices = |slot: Slot| {
                let cells = &input.cells[slot];
                let own = cells[cells.partition_point(|it| it.line < order.line)..].iter();
                own.take_while(|it| {
                    input.governing(self.order, it).is_some_and(|it| it.line == order.line)
                })
                .filter_map(|it| number::size(it.number?))
            };
            let edges: Vec<_> = vertices(self.from).zip(vertices(self.to)).collect();
            order.number.and_then(number::size).is_some_and(|order| holds(order, &edges))
        })
    }
}

/// Vertices that have been merged into others.
#[derive(Default)]
pub(super) struct Merged(HashMap<usize, usize>);

impl Merged {
    pub(super) fn root(&mut self, mut vertex: usize) -> usize {
        while let Some(&parent) = self.0.get(&vertex) {
            let above = self.0.get(&parent).copied().unwrap_or(parent);
            self.0.insert(vertex, above);
            vertex = above;
        }
        vertex
    }

    /// Returns whether they were apart.
    pub(super) fn merge(&mut self, vertex: usize, into: usize) -> bool {
        let (vertex, into) = (self.root(vertex), self.root(into));
        vertex != into && self.0.insert(vertex, into).is_none()
    }
}

pub(super) fn is_connected(order: usize, edges: &[Edge]) -> bool {
    let mut merged = Merged::default();
    edges.iter().filter(|(a, b)| merged.merge(*a, *b)).count() + 1 >= order
}

/// Whether no two edges join the same vertices, in either direction.
pub(super) fn is_simple(edges: &[Edge]) -> bool {
    let mut seen = HashSet::new();
    edges.iter().all(|&(a, b)| seen.insert((a.min(b), a.max(b))))
}

/// Whether there is no cycle along the edges' directions.
pub(super) fn is_acyclic(edges: &[Edge]) -> bool {
    let (mut entering, mut leaving) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
    for &(from, to) in edges {
        *entering.entry(to).or_insert(0) += 1;
        leaving.entry(from).or_default().push(to);
    }
    let mut free: Vec<_> =
        leaving.keys().filter(|it| !entering.contains_key(it)).copied().collect();
    while let Some(vertex) = free.pop() {
        for to in leaving.remove(&vertex).unwrap_or_default() {
            if *entering.entry(to).and_modify(|left| *left -= 1).or_default() == 0 {
                free.push(to);
            }
        }
    }
    leaving.is_empty()
}

/// What a random graph has to be.
pub(super) struct Wanted {
    pub(super) connected: bool,
    pub(super) simple: bool,
    pub(super) acyclic: bool,
    /// Each edge goes to a higher vertex.
    pub(super) rising: bool,
}

/// Edges among the vertices from 0, if so many fit. None is a loop.
pub(super) fn random(
    order: usize,
    size: usize,
    wanted: &Wanted,
    random: &mut Random,
) -> Option<Vec<Edge>> {
    let mut edges = Vec::new();
    if wanted.connected {
        // From a path to a bush.
        let reach = random.one_of(&[1, 2, order, order]);
        edges.extend((1..order).map(|to| (to - 1 - random.index(to.min(reach)), to)));
    }
    let mut spare: Vec<_> = (0..order).flat_map(|to| (0..to).map(move |from| (from, to))).collect();
    spare.retain(|edge| !wanted.simple || !edges.contains(edge));
    while edges.len() < size && !spare.is_empty() {
        let index = random.index(spare.len());
        edges.push(if wanted.simple { spare.swap_remove(index) } else { spare[index] });
    }
    let mut names: Vec<_> = (0..order).collect();
    if !wanted.rising {
        random.shuffle(&mut names);
    }
    random.shuffle(&mut edges);
    for edge in &mut edges {
        let (from, to) = (names[edge.0], names[edge.1]);
        let turns = !wanted.acyclic && !wanted.rising && random.percent(50);
        *edge = if turns { (to, from) } else { (from, to) };
    }
    (edges.len() == size).then_some(edges)
}

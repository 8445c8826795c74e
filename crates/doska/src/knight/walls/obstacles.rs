//! The obstacles that one look at the whole board reveals: parts cut off, dead ends and colours.

use super::graph::{Graph, NONE, Vertex};
use crate::knight::budget::Budget;
use crate::knight::proof::argument::{Argument, Colours, CutOff, DeadEnds, Pocket};
use crate::knight::{Board, Stop};

pub(super) fn colours(board: &Board, closed: bool) -> Option<Argument> {
    let colour = board.start().colour();
    let same = board.free().filter(|square| square.colour() == colour).count() as u64;
    let other = board.free_squares() - same;
    let fits = same == other || (!closed && same == other + 1);
    (!fits).then_some(Argument::Colours(Colours { start_colour: same, other_colour: other }))
}

/// A square on the path of the depth-first search.
struct Visit {
    vertex: Vertex,
    /// The moves that are still to try, as in [`Graph::ways`].
    ways: u8,
    /// The earliest square that a move from here or from below leads to.
    earliest: u32,
    has_pocket_below: bool,
}

/// Finds squares out of reach, or too many pockets, by Hopcroft and Tarjan's depth-first search.
pub(super) fn shape(graph: &Graph, budget: &mut Budget) -> Result<Option<Argument>, Stop> {
    let total = graph.square_count() as u32;
    let visit = |vertex, earliest| Visit {
        vertex,
        ways: graph.ways(vertex),
        earliest,
        has_pocket_below: false,
    };
    let mut order = vec![NONE; total as usize];
    order[graph.start as usize] = 0;
    let mut path = vec![visit(graph.start, 0)];
    let mut reached = 1;
    // Only those with no other inside them, so that no two overlap.
    let mut pockets = Vec::new();
    while let Some(here) = path.last_mut() {
        budget.spend(1)?;
        if let Some(hop) = graph.moves_among(here.vertex, here.ways).next() {
            here.ways &= here.ways - 1;
            here.earliest = here.earliest.min(order[hop.to as usize]);
            if order[hop.to as usize] == NONE {
                order[hop.to as usize] = reached;
                path.push(visit(hop.to, reached));
                reached += 1;
            }
        } else if let (Some(done), Some(gate)) = (path.pop(), path.last_mut()) {
            let size = reached - order[done.vertex as usize];
            let is_pocket = done.earliest >= order[gate.vertex as usize] && size + 1 < total;
            if is_pocket && !done.has_pocket_below {
                let (square, gate) = (graph.square(done.vertex), graph.square(gate.vertex));
                pockets.push(Pocket { square, gate, size: size.into() });
            }
            gate.earliest = gate.earliest.min(done.earliest);
            gate.has_pocket_below |= is_pocket || done.has_pocket_below;
        }
    }

    if let Some(first) = order.iter().position(|&number| number == NONE) {
        let (square, count) = (graph.square(first as Vertex), u64::from(total - reached));
        return Ok(Some(Argument::CutOff(CutOff { square, count })));
    }
    let too_many = if graph.is_closed() { 1 } else { 2 };
    pockets.sort_by_key(|pocket| (pocket.size, pocket.square));
    pockets.truncate(too_many);
    Ok((pockets.len() == too_many).then_some(Argument::DeadEnds(DeadEnds { pockets })))
}

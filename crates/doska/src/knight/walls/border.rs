//! What follows when no swap can get out of a region, or into it.
//!
//! A swap is a ring, so one that cannot cross a border one way cannot cross it the other way
//! either. Every move across it then stays as the cover has it.

use super::cover::Cover;
use super::facts::{Fact, Facts};
use super::graph::{Edge, Graph, Vertex};
use super::swaps::Enclosure;

/// A region, and the known edges that keep swaps from crossing its border.
pub(super) struct Border {
    pub(super) region: Vec<Vertex>,
    pub(super) known: Vec<Edge>,
}

/// The border that no swap through `edge` could cross, and the undecided moves that it settles.
pub(super) fn border(
    graph: &Graph,
    cover: &Cover,
    facts: &Facts,
    enclosure: Enclosure,
    edge: Edge,
) -> (Border, Vec<Fact>) {
    // A region is made of squares, and the rest of the board has the same border.
    let is_inverted = !graph.is_closed() && enclosure.marks.contains(graph.finish);
    let is_inside = |vertex| enclosure.marks.contains(vertex) != is_inverted;
    let is_trap = enclosure.is_trap != is_inverted;
    let region: Vec<_> = match is_inverted {
        true => graph.vertices().filter(|&vertex| is_inside(vertex)).collect(),
        false => enclosure.vertices.to_vec(),
    };

    let (mut known, mut settled) = (Vec::new(), Vec::new());
    for &vertex in &region {
        for hop in graph.moves(vertex).iter().filter(|hop| !is_inside(hop.to)) {
            let in_cover = cover.has(vertex, hop.edge);
            let leads_out = in_cover == graph.is_dark(vertex);
            if leads_out == is_trap {
                known.push(hop.edge);
            } else if facts.known(hop.edge).is_none() {
                settled.push(Fact::new(hop.edge, in_cover));
            }
        }
    }

    // A swap may also cross by moving the end: out of the region if the tour ends in it, else in.
    if let Some(end) = cover.end(graph) {
        match (is_trap, is_inside(end.to)) {
            // Only the region matters, not the square. Saying so is long, but for a large region
            // it saves ruling out its squares one by one.
            (true, true) if 8 * region.len() >= graph.len() => {
                known.extend(graph.end_edges().filter(|&other| !is_inside(graph.ends(other)[1])));
            }
            (true, true) => known.push(end.edge),
            (true, false) => {}
            (false, true) if graph.is_move(edge) => {}
            (false, _) => {
                let others =
                    region.iter().filter(|&&vertex| vertex != end.to && vertex != graph.start);
                known.extend(others.filter_map(|&vertex| graph.edge_between(vertex, graph.finish)));
            }
        }
    }
    known.retain(|&edge| facts.record(edge).level > 0);
    (Border { region, known }, settled)
}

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
    let mut region = enclosure.vertices.to_vec();
    region.retain(|&vertex| vertex != graph.finish);
    let (mut known, mut settled) = (ends_to_blame(graph, cover, &enclosure, edge), Vec::new());
    for &vertex in &region {
        for hop in graph.moves(vertex).filter(|hop| !enclosure.marks.contains(hop.to)) {
            let in_cover = cover.has(vertex, hop.edge);
            let leads_out = in_cover == graph.is_dark(vertex);
            if leads_out == enclosure.is_trap {
                known.push(hop.edge);
            } else if facts.known(hop.edge).is_none() {
                settled.push(Fact::new(hop.edge, in_cover));
            }
        }
    }
    known.retain(|&edge| !facts.is_plain(edge));
    (Border { region, known }, settled)
}

/// A swap could also cross the border by moving the tour's end: out of a trap, or into a region
/// that cannot be entered. These are the known edges to the finish that prevent it.
fn ends_to_blame(graph: &Graph, cover: &Cover, enclosure: &Enclosure, edge: Edge) -> Vec<Edge> {
    let Some(end) = cover.end(graph) else { return Vec::new() };
    let is_inside = |vertex| enclosure.marks.contains(vertex);
    // The end is already where such a swap would take it. That only falls short if `edge` is about
    // the end, and the finish is on the other side of the border.
    let is_moved = is_inside(end.to) != enclosure.is_trap;
    if is_moved && (graph.is_move(edge) || is_inside(graph.finish) == is_inside(end.to)) {
        return Vec::new();
    }
    let mut ends: Vec<_> = if !enclosure.is_trap {
        let squares = enclosure.vertices.iter().filter(|&&vertex| vertex != graph.finish);
        squares.filter_map(|&vertex| graph.edge_between(vertex, graph.finish)).collect()
    } else if is_inside(graph.finish) || 8 * enclosure.vertices.len() >= graph.len() {
        graph.end_edges().filter(|&other| !is_inside(graph.ends(other)[1])).collect()
    } else {
        // Naming every end outside would rule out the whole region at once, but is too long here.
        return vec![end.edge];
    };
    ends.retain(|&other| other != end.edge && other != graph.tie);
    ends
}

//! Gives every vertex two edges, or finds squares that cannot all have them.

use super::flow::{Cell, Flow, moves_needed};
use super::graph::{Graph, end_colour};
use super::marks::Marks;
use crate::knight::budget::Budget;
use crate::knight::proof::argument::{Argument, Crowded};
use crate::knight::{Board, Square, Stop};

/// Which edges are used, when every vertex can have two. The board must be connected, and its
/// colours must fit.
pub(super) fn two_edges_each(
    board: &Board,
    graph: &Graph,
    budget: &mut Budget,
) -> Result<Result<Vec<bool>, Argument>, Stop> {
    let closed = graph.is_closed();
    let mut flow = Flow::new(board, closed, budget)?;
    if flow.unserved().any(|cell| flow.excess(cell) > 0) {
        return crowded(board, closed, &flow, budget).map(Err);
    }
    // For an open tour one dark square is still a move short, and so is the last.
    let start = board.index(board.start()) as Cell;
    if flow.excess(start) < 0 {
        flow.pass_shortage_on(start);
    }
    let mut used = vec![false; graph.edge_limit()];
    let mut chosen = flow.chosen_from_light();
    for light in graph.vertices().filter(|&vertex| !graph.is_dark(vertex)) {
        budget.spend(8)?;
        graph.moves(light).zip(&mut chosen).for_each(|(hop, is)| used[hop.edge as usize] = is);
    }
    if let Some(last) = flow.unserved().next() {
        let last = graph.vertex_at(last);
        used[graph.tie as usize] = true;
        used[graph.edge_between(last, graph.finish).expect("it is dark") as usize] = true;
    }
    Ok(Ok(used))
}

/// A small set that breaks Hall's condition. Excess that is stuck can reach only such a set of
/// light squares, and a shortage can be reached only from such a set of dark ones.
fn crowded(
    board: &Board,
    closed: bool,
    flow: &Flow,
    budget: &mut Budget,
) -> Result<Argument, Stop> {
    let unserved: Vec<_> = flow.unserved().collect();
    let area = board.area() as usize;
    let mut seen = Marks::new(area);
    let mut limit = 4;
    loop {
        // One set of dark squares may be just one move short, which the tour's end makes up.
        let mut dark_squares = Vec::new();
        // Each round costs a few passes over the board at most.
        for &source in unserved.iter().take(2 + 2 * area / limit) {
            let Some(cells) = flood(flow, source, limit, &mut seen, budget)? else { continue };
            let colour = (end_colour(board) + usize::from(flow.excess(source) > 0)) % 2;
            let squares = cells.into_iter().map(|cell| board.square_at(cell as usize));
            let mut squares: Vec<_> = squares.filter(|square| square.colour() == colour).collect();
            if let Some(argument) = shortage(board, closed, &mut squares, budget)? {
                return Ok(argument);
            }
            dark_squares.append(&mut squares);
            if let Some(argument) = shortage(board, closed, &mut dark_squares, budget)? {
                return Ok(argument);
            }
        }
        limit *= if limit < 64 { 2 } else { 4 };
    }
}

/// All squares that `source` could pass its excess or shortage to, if there are at most `limit`.
fn flood(
    flow: &Flow,
    source: Cell,
    limit: usize,
    seen: &mut Marks,
    budget: &mut Budget,
) -> Result<Option<Vec<Cell>>, Stop> {
    seen.clear();
    seen.insert(source);
    let mut cells = vec![source];
    for next in 0..=limit {
        budget.spend(4)?;
        let Some(&cell) = cells.get(next) else { return Ok(Some(cells)) };
        cells.extend(flow.ways(cell, flow.excess(source) > 0).filter(|&to| seen.insert(to)));
    }
    Ok(None)
}

/// The proof, if these squares of one colour need more moves than they can have.
fn shortage(
    board: &Board,
    closed: bool,
    squares: &mut Vec<Square>,
    budget: &mut Budget,
) -> Result<Option<Argument>, Stop> {
    squares.sort_unstable();
    squares.dedup();
    let needed = |square| u64::from(moves_needed(board, closed, square));
    let may_hold_end = !closed && squares[0].colour() == end_colour(board);
    let need = squares.iter().map(|&square| needed(square)).sum::<u64>() - u64::from(may_hold_end);
    let mut given = vec![0_u8; board.area() as usize];
    let mut have = 0;
    for giver in squares.iter().flat_map(|&square| board.neighbours(square)) {
        budget.spend(1)?;
        given[board.index(giver)] += 1;
        have += u64::from(u64::from(given[board.index(giver)]) <= needed(giver));
    }
    Ok((need > have).then(|| Argument::Crowded(Crowded { need, have, squares: squares.clone() })))
}

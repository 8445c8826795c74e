//! The exact search on boards with walls. `docs/walls.md` explains the method.
//!
//! [`obstacles`] and [`matching`] look for the simple proofs, and leave a [`cover`] by cycles.
//! [`search`] chooses the last square and [`merging`] joins the cycles by [`swaps`]. Where that
//! stalls, the [`solver`] guesses [`facts`], and [`analysis`] turns their conflicts into
//! [`nogoods`] and the [`journal`] that a proof is cut from.

mod analysis;
mod border;
mod cover;
mod facts;
mod flow;
mod graph;
mod journal;
mod marks;
mod matching;
mod merging;
mod nogoods;
mod obstacles;
mod search;
mod sequences;
mod solver;
mod swaps;

use cover::Cover;
use graph::Graph;

use super::budget::Budget;
use super::proof::WallsReason;
use super::proof::argument::Argument;
use super::{Board, Reason, Square, Stop};

/// The address space that a search asks for, before the notes of its dead ends.
const BYTES_PER_FREE_SQUARE: u64 = 112;
const BYTES_PER_SQUARE: u64 = 8;

/// A tour from the start, or the simplest proof that there is none.
pub(super) fn solve(
    board: &Board,
    closed: bool,
    seed: u64,
    budget: &mut Budget,
) -> Result<Result<Vec<Square>, Reason>, Stop> {
    let answer = decide(board, closed, seed, budget)?;
    Ok(answer.map_err(|argument| Reason::Walls(WallsReason::new(board, closed, argument))))
}

pub(super) fn decide(
    board: &Board,
    closed: bool,
    seed: u64,
    budget: &mut Budget,
) -> Result<Result<Vec<Square>, Argument>, Stop> {
    if let Some(colours) = obstacles::colours(board, closed) {
        return Ok(Err(colours));
    }
    budget
        .reserve(BYTES_PER_FREE_SQUARE * board.free_squares() + BYTES_PER_SQUARE * board.area())?;
    let graph = &Graph::new(board, closed, budget)?;
    if let Some(obstacle) = obstacles::shape(graph, budget)? {
        return Ok(Err(obstacle));
    }
    if graph.square_count() <= 2 {
        let mut path = Vec::from_iter(board.free());
        path.rotate_left(graph.start as usize);
        return Ok(Ok(path));
    }
    let cover = match matching::two_edges_each(board, graph, budget)? {
        Ok(used) => Cover::new(graph, &used, budget)?,
        Err(crowded) => return Ok(Err(crowded)),
    };
    Ok(search::one_cycle(graph, cover, seed, budget)?.map(|cover| path(graph, &cover)))
}

/// The one cycle of `cover`, from the start and without the finish.
fn path(graph: &Graph, cover: &Cover) -> Vec<Square> {
    let mut vertices: Vec<_> = cover.walk(graph.start).collect();
    if vertices[1] == graph.finish {
        vertices[1..].reverse();
    }
    vertices[..graph.square_count()].iter().map(|&vertex| graph.square(vertex)).collect()
}

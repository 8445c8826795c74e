//! The exact search on boards with walls. `docs/walls.md` explains the method.

mod analysis;
mod cover;
mod facts;
pub(crate) mod families;
mod flow;
mod graph;
mod journal;
mod marks;
mod matching;
mod nogoods;
mod obstacles;
mod search;
mod sequences;
mod swaps;

use cover::Cover;
use graph::Graph;
use search::Search;

use super::budget::Budget;
use super::proof::{Argument, WallsReason};
use super::{Board, Reason, Square, Stop};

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

fn decide(
    board: &Board,
    closed: bool,
    seed: u64,
    budget: &mut Budget,
) -> Result<Result<Vec<Square>, Argument>, Stop> {
    let graph = &Graph::new(board, closed, budget)?;
    let t = |what: &str, budget: &Budget| {
        if search::knob(0, 0) > 1 {
            eprintln!("{:?} {what}", budget.progress().elapsed)
        }
    };
    t("graph", budget);
    let obstacle = match (obstacles::shape(graph, budget)?, obstacles::colours(graph)) {
        (Some(cut_off @ Argument::CutOff { .. }), _) => Some(cut_off),
        (dead_ends, colours) => colours.or(dead_ends),
    };
    if let Some(argument) = obstacle {
        return Ok(Err(argument));
    }
    if graph.squares.len() <= 2 {
        let mut path = graph.squares.clone();
        path.rotate_left(graph.start as usize);
        return Ok(Ok(path));
    }
    t("shape", budget);
    let cover = match matching::two_edges_each(board, graph, budget)? {
        Ok(used) => {
            t("matching", budget);
            Cover::new(graph, &used, budget)?
        }
        Err(crowded) => return Ok(Err(crowded)),
    };
    t("cover", budget);
    Ok(Search::new(graph, cover, seed, budget).run()?.map(|cover| path(graph, &cover)))
}

/// The one cycle of `cover`, from the start and without the finish.
fn path(graph: &Graph, cover: &Cover) -> Vec<Square> {
    // The finish comes last in a vertex's edges only until the first swap there.
    let mut vertices: Vec<_> = cover.walk(graph.start).collect();
    if vertices[1] == graph.finish {
        vertices[1..].reverse();
    }
    vertices[..graph.squares.len()].iter().map(|&vertex| graph.square(vertex)).collect()
}

//! Warnsdorff's rule (1823), with restarts.
//!
//! The knight goes to the neighbour with the fewest onward moves, and the current order of the eight
//! moves breaks ties. At a dead end it starts again with that order shuffled. This is a heuristic:
//! on some boards that have a tour, every order fails.

use std::collections::HashSet;

use super::budget::Budget;
use super::square::MOVES;
use super::{Board, MAX_SEARCH_SQUARES, Options, Outcome, Square, Stop, Tour};
use doska_random::Random;

/// The orders of eight moves. A walk depends on nothing else, so none is tried twice.
const ORDERS: u64 = 40_320;
/// Squares around the board, so that no move needs a bounds check of its own.
const BORDER: usize = 2;
/// Marks a square that cannot be entered. Its eight neighbours each lower it once at most.
const TAKEN: u8 = 0x40;
const MOST_ONWARD: u32 = 8;
/// The walker, and the tour that it leaves.
const BYTES_PER_SQUARE: u64 = 20;
const STEPS_PER_SPEND: usize = 1 << 12;

type Order = [(i32, i32); 8];

pub(super) fn solve(board: &Board, options: &Options) -> Outcome {
    let mut budget = Budget::new(options);
    let (cause, dead_end) = if board.area() > MAX_SEARCH_SQUARES {
        (Stop::TooLarge, Vec::new())
    } else if let Err(cause) = budget.reserve(BYTES_PER_SQUARE * board.area()) {
        (cause, Vec::new())
    } else {
        let mut walker = Walker::new(board, options.closed);
        match walker.restart_until_tour(options, &mut budget) {
            Ok(()) => {
                let attempts = Some(budget.progress().attempts);
                return Outcome::Found(Tour::listed(board, walker.squares(), attempts));
            }
            Err(Stop::GaveUp) => (Stop::GaveUp, walker.squares()),
            Err(cause) => (cause, Vec::new()),
        }
    };
    Outcome::Undecided(budget.undecided(cause, dead_end))
}

/// Walks on a copy of the board that has a border.
struct Walker<'a> {
    board: &'a Board,
    closed: bool,
    stride: usize,
    /// Each square's onward moves before the first step.
    fresh: Vec<u8>,
    onward: Vec<u8>,
    path: Vec<u32>,
}

impl<'a> Walker<'a> {
    fn new(board: &'a Board, closed: bool) -> Self {
        let (rows, cols) = (board.rows() as usize, board.cols() as usize);
        let stride = cols + 2 * BORDER;
        let mut free = vec![0; (rows + 2 * BORDER) * stride];
        for line in free.chunks_mut(stride).skip(BORDER).take(rows) {
            line[BORDER..][..cols].fill(1);
        }
        for wall in board.walls() {
            free[cell(wall, stride)] = 0;
        }

        let mut fresh = vec![0; free.len()];
        let first = cell(Square::new(0, 0), stride);
        for offset in offsets(&MOVES, stride) {
            let reached = &free[first.wrapping_add_signed(offset)..];
            for (count, free) in fresh[first..].iter_mut().zip(reached) {
                *count += free;
            }
        }
        for (count, &free) in fresh.iter_mut().zip(&free) {
            *count = if free == 0 { TAKEN } else { *count };
        }
        if closed {
            // The way back to the start is an onward move too.
            for neighbour in board.neighbours(board.start()) {
                fresh[cell(neighbour, stride)] += 1;
            }
        }
        let path = Vec::with_capacity(board.free_squares() as usize);
        Self { board, closed, stride, onward: fresh.clone(), fresh, path }
    }

    fn restart_until_tour(&mut self, options: &Options, budget: &mut Budget) -> Result<(), Stop> {
        let mut random = Random::new(options.seed);
        let mut order = MOVES;
        let mut tried = HashSet::new();
        for _ in 0..options.max_attempts.unwrap_or(ORDERS).min(ORDERS) {
            random.shuffle(&mut order);
            while !tried.insert(order.map(|(down, right)| (5 * down + right) as i8)) {
                random.shuffle(&mut order);
            }
            budget.attempt();
            self.walk(&order, budget)?;
            if self.is_tour() {
                return Ok(());
            }
        }
        Err(Stop::GaveUp)
    }

    /// Follows the rule from the start until no move is left.
    fn walk(&mut self, order: &Order, budget: &mut Budget) -> Result<(), Stop> {
        let offsets = offsets(order, self.stride);
        let onward = &mut self.onward[..];
        onward.copy_from_slice(&self.fresh);
        budget.spend(onward.len() as u64 / 16)?;
        self.path.clear();
        let mut here = cell(self.board.start(), self.stride);
        loop {
            for _ in 0..STEPS_PER_SPEND {
                self.path.push(here as u32);
                onward[here] = TAKEN;
                // The count goes above the move's rank, so one minimum picks and breaks ties.
                let mut best = u32::MAX;
                for (rank, &offset) in offsets.iter().enumerate() {
                    let count = &mut onward[here.wrapping_add_signed(offset)];
                    *count -= 1;
                    best = best.min(u32::from(*count) << 3 | rank as u32);
                }
                if best >> 3 > MOST_ONWARD {
                    return budget.spend((self.path.len() % STEPS_PER_SPEND) as u64);
                }
                here = here.wrapping_add_signed(offsets[best as usize & 7]);
            }
            budget.spend(STEPS_PER_SPEND as u64)?;
        }
    }

    fn is_tour(&self) -> bool {
        let ends_on = |square| self.path.last() == Some(&(cell(square, self.stride) as u32));
        self.path.len() as u64 == self.board.free_squares()
            && (!self.closed || self.board.neighbours(self.board.start()).any(ends_on))
    }

    fn squares(&self) -> Vec<Square> {
        let (stride, border) = (self.stride as u32, BORDER as u32);
        let square = |&cell: &u32| Square::new(cell / stride - border, cell % stride - border);
        self.path.iter().map(square).collect()
    }
}

fn cell(square: Square, stride: usize) -> usize {
    (square.row as usize + BORDER) * stride + square.col as usize + BORDER
}

fn offsets(order: &Order, stride: usize) -> [isize; 8] {
    order.map(|(down, right)| down as isize * stride as isize + right as isize)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The rule as a textbook states it.
    fn plain_walk(board: &Board, order: &Order) -> Vec<Square> {
        let mut path = vec![board.start()];
        loop {
            let here = path[path.len() - 1];
            let open = |square: &Square| board.is_free(*square) && !path.contains(square);
            let step = |&(down, right): &(i32, i32)| {
                Square::new(here.row.wrapping_add_signed(down), here.col.wrapping_add_signed(right))
            };
            let onward = |square: &Square| board.neighbours(*square).filter(open).count();
            match order.iter().map(step).filter(open).min_by_key(onward) {
                Some(next) => path.push(next),
                None => return path,
            }
        }
    }

    #[test]
    fn the_tuned_walk_is_the_textbook_walk() {
        let mut random = Random::new(1);
        for _ in 0..400 {
            let (rows, cols) = (1 + random.below(12), 1 + random.below(12));
            let wall_count = random.below(8);
            let mut square = || Square::new(random.below(rows) as u32, random.below(cols) as u32);
            let start = square();
            let walls = (0..wall_count).map(|_| square()).filter(|&wall| wall != start);
            let board = Board::with_walls(rows as u32, cols as u32, start, walls).unwrap();
            let mut order = MOVES;
            random.shuffle(&mut order);

            let mut walker = Walker::new(&board, false);
            walker.walk(&order, &mut Budget::new(&Options::default())).unwrap();
            assert_eq!(walker.squares(), plain_walk(&board, &order), "{board:?}");
        }
    }
}

//! Chooses two moves for as many squares as possible, by a greedy pass and then Goldberg and
//! Tarjan's push-relabel method.
//!
//! Excess flows from light squares to dark ones. It leaves a light square by choosing a move, and a
//! dark one by giving a move up. This passes over the board many times, so it works on a few bytes
//! a square, which stay in the cache, and not on the [`Graph`](super::graph::Graph).

use std::collections::VecDeque;

use super::graph::{each_bit, end_colour, open_moves};
use crate::knight::budget::Budget;
use crate::knight::square::MOVES;
use crate::knight::{Board, Square, Stop};

/// The index of a square on the board.
pub(super) type Cell = u32;

const UNREACHABLE: u32 = u32::MAX;

/// `moves` and `exits` have a bit for each of [`MOVES`].
#[derive(Clone, Copy, Default)]
struct State {
    moves: u8,
    /// The moves by which excess can leave. It can arrive by the others.
    exits: u8,
    /// The moves that a light square lacks, or that a dark one has too many.
    excess: i8,
    is_dark: bool,
}

pub(super) struct Flow {
    cells: Vec<State>,
    steps: [i32; 8],
    /// At most the distance to a square of negative excess.
    height: Vec<u32>,
}

/// How many moves a tour makes at `square`, unless it is the last of an open tour.
pub(super) fn moves_needed(board: &Board, closed: bool, square: Square) -> u8 {
    if square == board.start() && !closed { 1 } else { 2 }
}

impl Flow {
    /// A largest flow.
    pub(super) fn new(board: &Board, closed: bool, budget: &mut Budget) -> Result<Self, Stop> {
        let mut cells = vec![State::default(); board.area() as usize];
        let end_colour = end_colour(board);
        for square in board.free() {
            budget.spend(8)?;
            let moves = open_moves(board, square, &MOVES);
            let needed = moves_needed(board, closed, square) as i8;
            cells[board.index(square)] = match square.colour() == end_colour {
                true => State { moves, exits: 0, excess: -needed, is_dark: true },
                false => State { moves, exits: moves, excess: needed, is_dark: false },
            };
        }
        let steps = MOVES.map(|(down, right)| down * board.cols() as i32 + right);
        let mut flow = Self { height: vec![0; cells.len()], cells, steps };
        flow.choose_greedily(budget)?;
        flow.push_and_relabel(budget)?;
        Ok(flow)
    }

    pub(super) fn excess(&self, cell: Cell) -> i8 {
        self.cells[cell as usize].excess
    }

    /// The squares with too few moves.
    pub(super) fn unserved(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.cells.len() as Cell).filter(|&cell| self.excess(cell) != 0)
    }

    /// Whether each move from a light square is chosen, in the order of [`Board::neighbours`].
    pub(super) fn chosen_from_light(&self) -> impl Iterator<Item = bool> + '_ {
        (self.cells.iter().filter(|state| !state.is_dark))
            .flat_map(|state| each_bit(state.moves).map(|step| state.exits >> step & 1 == 0))
    }

    /// Where excess can go from `cell`, or with `forward` false come from.
    #[inline]
    pub(super) fn ways(&self, cell: Cell, forward: bool) -> impl Iterator<Item = Cell> + use<> {
        let (State { moves, exits, .. }, steps) = (self.cells[cell as usize], self.steps);
        each_bit(if forward { exits } else { moves ^ exits })
            .map(move |step| cell.wrapping_add_signed(steps[step]))
    }

    /// Moves a shortage at a dark square to another, two moves away.
    pub(super) fn pass_shortage_on(&mut self, cell: Cell) {
        let mut short = cell;
        for _ in 0..2 {
            let State { moves, exits, .. } = self.cells[short as usize];
            // The move just chosen is now a way in to the light square, and must be kept.
            let step = each_bit(moves ^ exits).find(|&step| self.neighbour(short, step) != cell);
            let step = step.expect("the board is connected, and every light square is served");
            short = self.neighbour(short, step);
            self.push(short, step ^ 4);
        }
    }

    #[inline]
    fn neighbour(&self, cell: Cell, step: usize) -> Cell {
        cell.wrapping_add_signed(self.steps[step])
    }

    #[inline]
    fn push(&mut self, from: Cell, step: usize) {
        for (cell, step, change) in [(from, step, -1), (self.neighbour(from, step), step ^ 4, 1)] {
            let state = &mut self.cells[cell as usize];
            state.exits ^= 1 << step;
            state.excess += change;
        }
    }

    /// In reading order, each square takes the later neighbours with the least choice left.
    fn choose_greedily(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let mut choice: Vec<_> =
            self.cells.iter().map(|state| state.moves.count_ones() as i8).collect();
        for cell in 0..self.cells.len() as Cell {
            budget.spend(4)?;
            while self.excess(cell) != 0 {
                let State { moves, exits, is_dark, .. } = self.cells[cell as usize];
                let best = each_bit(if is_dark { moves ^ exits } else { exits })
                    .map(|step| (self.neighbour(cell, step), step))
                    .filter(|&(to, _)| self.excess(to) != 0)
                    .min_by_key(|&(to, _)| (choice[to as usize] - self.excess(to).abs(), to));
                match best {
                    Some((to, step)) if is_dark => self.push(to, step ^ 4),
                    Some((_, step)) => self.push(cell, step),
                    None => break,
                }
            }
            for step in each_bit(self.cells[cell as usize].moves) {
                choice[self.neighbour(cell, step) as usize] -= 1;
            }
        }
        Ok(())
    }

    fn push_and_relabel(&mut self, budget: &mut Budget) -> Result<(), Stop> {
        let (active, mut short): (Vec<_>, Vec<_>) =
            self.unserved().partition(|&cell| self.excess(cell) > 0);
        let mut active = VecDeque::from(active);
        let mut pushes_until_measuring = 0;
        while let Some(cell) = active.pop_front() {
            if pushes_until_measuring == 0 {
                short.retain(|&cell| self.excess(cell) < 0);
                pushes_until_measuring = self.measure_heights(&short, budget)? / 2 + 1;
            }
            pushes_until_measuring -= 1;
            budget.spend(4)?;
            let lowest = each_bit(self.cells[cell as usize].exits)
                .map(|step| {
                    u64::from(self.height[self.neighbour(cell, step) as usize]) << 3 | step as u64
                })
                .fold(u64::from(UNREACHABLE) << 3, u64::min);
            let (height, step) = ((lowest >> 3) as u32, lowest as usize & 7);
            self.height[cell as usize] = height.saturating_add(1);
            if height == UNREACHABLE {
                continue;
            }
            self.push(cell, step);
            let to = self.neighbour(cell, step);
            if self.excess(to) == 1 {
                active.push_back(to);
            }
            if self.excess(cell) > 0 {
                active.push_back(cell);
            }
        }
        Ok(())
    }

    /// Makes the heights exact, and returns about how many squares' worth of work that took.
    fn measure_heights(&mut self, short: &[Cell], budget: &mut Budget) -> Result<usize, Stop> {
        self.height.fill(UNREACHABLE);
        budget.spend(self.height.len() as u64 / 8)?;
        short.iter().for_each(|&cell| self.height[cell as usize] = 0);
        let (mut layer, mut next_layer) = (short.to_vec(), Vec::new());
        let (mut height, mut reached) = (0, 0);
        while !layer.is_empty() {
            budget.spend(4 * layer.len() as u64)?;
            (height, reached) = (height + 1, reached + layer.len());
            for cell in layer.drain(..) {
                for from in self.ways(cell, false) {
                    if self.height[from as usize] == UNREACHABLE {
                        self.height[from as usize] = height;
                        next_layer.push(from);
                    }
                }
            }
            std::mem::swap(&mut layer, &mut next_layer);
        }
        Ok(reached.max(self.height.len() / 16))
    }
}

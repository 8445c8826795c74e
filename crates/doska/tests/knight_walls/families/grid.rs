//! A board under construction: a flat table with a margin of two squares, and its own generator.

use doska::knight::{Board, Square};

const MOVES: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub(super) struct Grid {
    pub(super) rows: usize,
    pub(super) cols: usize,
    pub(super) free: Vec<bool>,
    state: u64,
}

impl Grid {
    /// All walls.
    pub(super) fn new(rows: usize, cols: usize, seed: u64) -> Self {
        let mixed = seed.wrapping_add(1).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let state = (mixed ^ mixed >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
        Self { rows, cols, free: vec![false; (rows + 4) * (cols + 4)], state }
    }

    /// A number in `0..bound`, from Knuth's linear congruential generator.
    pub(super) fn random(&mut self, bound: usize) -> usize {
        self.state = (self.state.wrapping_mul(6_364_136_223_846_793_005))
            .wrapping_add(1_442_695_040_888_963_407);
        (((self.state >> 32) * bound as u64) >> 32) as usize
    }

    pub(super) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.random(last + 1));
        }
    }

    pub(super) fn cell(&self, row: usize, col: usize) -> usize {
        (row + 2) * (self.cols + 4) + col + 2
    }

    /// All cells within the margin, in reading order.
    pub(super) fn cells(&self) -> Vec<usize> {
        (0..self.rows).flat_map(|row| self.cell(row, 0)..self.cell(row, self.cols)).collect()
    }

    /// The cells a move away, free or not.
    pub(super) fn around(&self, cell: usize) -> [usize; 8] {
        let width = self.cols as isize + 4;
        MOVES.map(|(down, right)| cell.wrapping_add_signed(down * width + right))
    }

    fn near(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        self.around(cell).into_iter().filter(|&other| self.free[other])
    }

    fn square(&self, cell: usize) -> Square {
        Square::new((cell / (self.cols + 4) - 2) as u32, (cell % (self.cols + 4) - 2) as u32)
    }

    fn is_odd(&self, cell: usize) -> bool {
        let Square { row, col } = self.square(cell);
        (row + col) % 2 == 1
    }

    pub(super) fn board(&self, start: usize) -> Option<Board> {
        let walls = self.cells().into_iter().filter(|&cell| !self.free[cell]);
        let (rows, cols) = (self.rows as u32, self.cols as u32);
        Board::with_walls(rows, cols, self.square(start), walls.map(|cell| self.square(cell))).ok()
    }

    /// Adds walls until the board is connected, every square has two moves and the colours fit.
    /// Returns a start, unless no square is left.
    pub(super) fn tidy(&mut self) -> Option<usize> {
        loop {
            self.peel();
            let part = self.keep_largest_part()?;
            let odd = part.iter().filter(|&&cell| self.is_odd(cell)).count();
            let even = part.len() - odd;
            let mut commoner = part;
            commoner.retain(|&cell| odd == even || self.is_odd(cell) == (odd > even));
            if odd.abs_diff(even) <= 1 {
                return Some(commoner[self.random(commoner.len())]);
            }
            let surplus = odd.abs_diff(even) - self.random(2);
            self.wall_some(&mut commoner, surplus);
        }
    }

    /// Walls the squares with fewer than two moves.
    fn peel(&mut self) {
        let mut waiting = self.cells();
        while let Some(cell) = waiting.pop() {
            if self.free[cell] && self.near(cell).count() < 2 {
                self.free[cell] = false;
                waiting.extend(self.near(cell));
            }
        }
    }

    fn keep_largest_part(&mut self) -> Option<Vec<usize>> {
        let mut largest = Vec::new();
        for root in self.cells() {
            if !std::mem::take(&mut self.free[root]) {
                continue;
            }
            let (mut part, mut next) = (vec![root], 0);
            while let Some(&cell) = part.get(next) {
                next += 1;
                let around = self.around(cell).into_iter();
                part.extend(around.filter(|&other| std::mem::take(&mut self.free[other])));
            }
            if part.len() > largest.len() {
                largest = part;
            }
        }
        largest.iter().for_each(|&cell| self.free[cell] = true);
        (!largest.is_empty()).then_some(largest)
    }

    /// Walls `count` of `cells`, first those whose neighbours will miss them least.
    fn wall_some(&mut self, cells: &mut [usize], mut count: usize) {
        for spare_moves in [3, 2, 0] {
            self.shuffle(cells);
            for &cell in cells.iter() {
                let can_spare = |other| self.near(other).count() > spare_moves;
                if count > 0 && self.free[cell] && self.near(cell).all(can_spare) {
                    self.free[cell] = false;
                    count -= 1;
                }
            }
            if count == 0 {
                return;
            }
        }
    }
}

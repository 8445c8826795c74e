//! Seeded families of boards with walls, for these tests and the benchmark.
//!
//! `data/knight/walls.tsv` knows a board by its seed, so no random draw here may change.

mod grid;
mod planted;
mod rooms;

use doska::knight::Board;
use grid::Grid;

/// A kind of board. All but [`Self::Planted`] are tidied until no trivial check decides them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Family {
    /// Random walls. The parameter is their percentage.
    Scatter,
    /// The squares of a hidden tour. The parameter is their percentage, from 10 to 95.
    Planted,
    /// Rooms with doors, behind walls too thick to jump. The parameter is a room's side, from 4.
    Rooms,
    /// A disc, a ring, a cross or a diamond, for the parameters 0 to 3.
    Shapes,
}

impl Family {
    /// The family with this name in lower case.
    pub fn named(name: &str) -> Option<Self> {
        match name {
            "scatter" => Some(Self::Scatter),
            "planted" => Some(Self::Planted),
            "rooms" => Some(Self::Rooms),
            "shapes" => Some(Self::Shapes),
            _ => None,
        }
    }
}

/// The board of this seed, unless tidying leaves no free square. Sides must be at least 1.
pub fn generate(family: Family, rows: u32, cols: u32, parameter: u32, seed: u64) -> Option<Board> {
    let mut grid = Grid::new(rows as usize, cols as usize, seed);
    let parameter = parameter as usize;
    let start = match family {
        Family::Scatter => scatter(&mut grid, parameter),
        Family::Planted => Some(planted::lay(&mut grid, parameter)),
        Family::Rooms => rooms::lay(&mut grid, parameter),
        Family::Shapes => shape(&mut grid, parameter),
    }?;
    grid.board(start)
}

fn scatter(grid: &mut Grid, percent: usize) -> Option<usize> {
    for cell in grid.cells() {
        grid.free[cell] = grid.random(100) >= percent;
    }
    grid.tidy()
}

fn shape(grid: &mut Grid, kind: usize) -> Option<usize> {
    let (rows, cols) = (grid.rows, grid.cols);
    let radius = (rows * cols) as u64;
    // The width of the hole or of an arm, in percent.
    let inner = 25 + grid.random(40) as u64;
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let y = ((2 * row + 1).abs_diff(rows) * cols) as u64;
        let x = ((2 * col + 1).abs_diff(cols) * rows) as u64;
        let in_disc = x * x + y * y <= radius * radius;
        let cell = grid.cell(row, col);
        grid.free[cell] = match kind {
            0 => in_disc,
            1 => in_disc && 10_000 * (x * x + y * y) >= (inner * radius).pow(2),
            2 => 100 * x.min(y) <= inner * radius,
            _ => x + y <= radius,
        };
    }
    grid.tidy()
}

//! Snakes and ladders: the fewest throws from the start to the last square.
//!
//! The player chooses each roll. A jump on the square that a throw lands on must be taken, and
//! only that one: a jump at its far end does not fire.
//!
//! ```
//! use doska::snakes::Board;
//!
//! let board = Board::from_rows(&[[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]])?;
//! assert_eq!(board.fewest_throws(), Some(1));
//! # Ok::<(), doska::snakes::BoardError>(())
//! ```

mod bits;
mod board;
mod checks;
mod dense;
mod die;
mod error;
mod frontier;
mod picture;
#[cfg(test)]
mod queue;
mod read;
mod skip;
mod solution;
mod sparse;
mod stretches;
mod table;
#[cfg(test)]
mod tests;

pub use board::Board;
pub use error::{BoardError, Place};
pub use picture::{MAX_PICTURE_SQUARES, film, svg};
pub use read::{Format, ReadOptions, read, warning};
pub use solution::{RouteTooLong, Solution, Throw};

/// The longest side of a board given as a matrix.
pub const MAX_SIDE: usize = 10_000;
/// The most squares on a board given as a list of jumps.
pub const MAX_SQUARES: u64 = 1_000_000_000_000_000_000;
/// The most jumps in such a list.
pub const MAX_JUMPS: usize = 10_000_000;
/// The most throws in a route that [`Board::solve`] writes out.
pub const MAX_ROUTE: u64 = 10_000_000;

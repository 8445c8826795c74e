//! Othello: legal moves, play and game records.
//!
//! A move is legal when it is on an empty square and, along a row, column or diagonal, one or
//! more of the other side's discs and then one's own follow it without a gap.
//!
//! ```
//! use doska::othello::{Board, Color, Square};
//! let d3 = Square::new(2, 3).unwrap();
//! assert!(Board::initial().is_legal(d3, Color::Black));
//! assert!(!Board::initial().is_legal(d3, Color::White));
//! ```

mod batch;
mod bits;
mod board;
mod color;
mod direction;
mod drawing;
mod explanation;
mod perft;
mod picture;
mod position;
mod rays;
mod read;
mod records;
mod square;
mod square_set;
#[cfg(test)]
mod tests;
mod walk;

pub use batch::{Query, is_legal_batch, moves_batch};
pub use board::{Board, BoardError};
pub use color::Color;
pub use direction::Direction;
pub use explanation::Explanation;
pub use perft::{MAX_PERFT_DEPTH, PerftError, PerftOptions, perft};
pub use picture::{Scene, film, svg};
pub use position::{IllegalMove, Position};
pub use read::{ReadOptions, read_positions, read_queries};
pub use records::{Fault, Game, MAX_GAME_BYTES, RecordError, RecordErrorKind, Replay, replay};
pub use square::Square;
pub use square_set::{SquareSet, Squares};
pub use walk::{Line, LineEnd};

//! Turning files into text, and the errors of reading it.
//!
//! Every reader takes the text that [`decode`] returns and fails with a [`ParseError`].

pub(crate) mod chars;
mod decode;
mod error;
mod fault;
pub(crate) mod letters;
mod list;
pub(crate) mod numbers;
pub(crate) mod pieces;
pub(crate) mod row;
pub(crate) mod sheet;
pub(crate) mod size;
mod stream;
#[cfg(test)]
pub(crate) mod testing;

pub use decode::{decode, decode_owned};
pub use error::{ErrorKind, ParseError};

pub(crate) use decode::check_start;
pub(crate) use error::{Excerpt, Reading, Refusal};
pub(crate) use fault::{Fault, fault};
pub(crate) use list::{Cells, List};
pub(crate) use pieces::{Piece, Pieces};
pub(crate) use stream::TextStream;

/// The most brackets that may open in a row.
pub(crate) const MAX_NESTING: usize = 32;
/// The most characters in a number, with room for the 25 that `numpy.savetxt` writes.
pub(crate) const MAX_DIGITS: usize = 40;
/// The most rows in a board or an answer that is written out.
pub(crate) const MAX_ROWS: usize = 1 << 24;
/// The most boards or queries in one file.
pub(crate) const MAX_PUZZLES: usize = 2_000_000;

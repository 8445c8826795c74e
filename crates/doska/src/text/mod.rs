//! Turning files into text, and the errors of reading it.
//!
//! Every reader takes the text that [`decode`] returns and fails with a [`ParseError`].

mod decode;
mod error;
mod fault;
mod stream;

pub use decode::{decode, decode_owned};
pub use error::{ErrorKind, ParseError};

pub(crate) use error::{Cause, Refusal};
pub(crate) use fault::Fault;
pub(crate) use stream::TextStream;

/// Fails if a file that starts with these bytes cannot be text.
#[doc(hidden)]
pub use decode::check_start;

#![doc = include_str!("../README.md")]
#![warn(missing_docs)]

pub mod knight;
mod lang;
pub mod othello;
mod picture;
mod simd;
pub mod snakes;
pub mod text;

doska_words::catalogue!();

pub use lang::{Lang, Message};
pub use picture::{Film, PictureError};
pub use simd::Simd;

/// What doska's own judge, command and benchmark need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::lang::plural;

    /// The plain Othello rule, the choice of SIMD and the terminal drawing.
    pub mod othello {
        pub use crate::othello::drawing::draw_board;
    }
}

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

/// What doska's own judge, command and benchmark need. It may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::lang::plural;
    pub use crate::snakes::queue::throws_to_each_square;
    pub use crate::text::decode::check_start;

    /// The plain Othello rule, the choice of SIMD and the terminal drawing.
    pub mod othello {
        pub use crate::othello::drawing::{draw_board, draw_explanation};
        pub use crate::othello::perft::perft_with;
        pub use crate::othello::walk::plain_flips;
        pub use crate::simd::Simd;
    }

    /// Seeded families of boards with walls.
    pub mod knight_walls {
        pub use crate::knight::walls::families::{Family, generate};
    }
}

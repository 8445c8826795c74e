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

//! What the pictures of the three puzzles share.
//!
//! A picture has no ids, styles or scripts, so any number of them can sit inline in a page with a
//! strict content security policy. Shape and lightness carry every meaning; colour only helps.

mod film;
mod page;
mod point;
pub(crate) mod shapes;
#[cfg(test)]
mod tests;

use doska_words::say;
pub(crate) use film::END;
pub use film::Film;
pub(crate) use page::Page;
pub(crate) use point::Point;

use crate::lang::display_in_english;
use crate::{Lang, Message};

/// The side of a square, in the units that everything is drawn in.
pub(crate) const CELL: f64 = 48.0;

pub(crate) mod colours {
    pub(crate) const PAPER: &str = "#fdfcf8";
    pub(crate) const INK: &str = "#22262b";
    pub(crate) const FAINT_INK: &str = "#5f646b";
    pub(crate) const LIGHT_SQUARE: &str = "#f8f3e6";
    pub(crate) const DARK_SQUARE: &str = "#e4d9bf";
    /// Routes and tours.
    pub(crate) const BLUE: &str = "#174f9c";
    /// Faults and obstacles.
    pub(crate) const RED: &str = "#c2380f";
}

/// The board is too large to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PictureError {
    /// The squares of the board.
    pub squares: u64,
    /// The most that a picture of this puzzle shows.
    pub limit: u64,
}

impl PictureError {
    pub(crate) fn check(squares: u64, limit: u64) -> Result<(), Self> {
        if squares <= limit { Ok(()) } else { Err(Self { squares, limit }) }
    }
}

impl Message for PictureError {
    fn message(&self, lang: Lang) -> String {
        let Self { squares, limit } = self;
        say!(lang, picture_too_large, squares, limit)
    }
}

display_in_english!(PictureError);

impl std::error::Error for PictureError {}

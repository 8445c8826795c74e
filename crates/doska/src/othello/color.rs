//! The two sides.

use std::fmt::{self, Write};

use serde::Serialize;

/// A side, or the colour of its discs. It prints as `B` or `W`, in JSON too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub enum Color {
    /// The side that moves first.
    #[serde(rename = "B")]
    Black,
    /// The side that moves second.
    #[serde(rename = "W")]
    White,
}

impl Color {
    /// The other side.
    ///
    /// ```
    /// use doska::othello::Color;
    /// assert_eq!(Color::Black.opponent(), Color::White);
    /// ```
    #[inline]
    #[must_use]
    pub const fn opponent(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }

    /// The letter of a disc in a board's text.
    pub(crate) const fn letter(self) -> char {
        match self {
            Self::Black => 'B',
            Self::White => 'W',
        }
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

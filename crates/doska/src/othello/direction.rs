//! The eight directions of a line of discs.

use doska_words::say;
use serde::Serialize;

use super::Square;
use crate::{Lang, Message};

/// A direction on the board as it is printed, with row 0 at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Direction {
    Up,
    UpRight,
    Right,
    DownRight,
    Down,
    DownLeft,
    Left,
    UpLeft,
}

impl Direction {
    /// All eight, clockwise from the top.
    pub const ALL: [Self; 8] = [
        Self::Up,
        Self::UpRight,
        Self::Right,
        Self::DownRight,
        Self::Down,
        Self::DownLeft,
        Self::Left,
        Self::UpLeft,
    ];

    /// What one step adds to the row and to the column.
    ///
    /// ```
    /// assert_eq!(doska::othello::Direction::UpRight.offset(), (-1, 1));
    /// ```
    pub const fn offset(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::UpRight => (-1, 1),
            Self::Right => (0, 1),
            Self::DownRight => (1, 1),
            Self::Down => (1, 0),
            Self::DownLeft => (1, -1),
            Self::Left => (0, -1),
            Self::UpLeft => (-1, -1),
        }
    }

    /// The neighbour of `square`, unless the board ends there.
    pub(crate) const fn step(self, square: Square) -> Option<Square> {
        let (down, right) = self.offset();
        Square::new(square.row().wrapping_add_signed(down), square.col().wrapping_add_signed(right))
    }
}

impl Message for Direction {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Up => say!(lang, direction_up),
            Self::UpRight => say!(lang, direction_up_right),
            Self::Right => say!(lang, direction_right),
            Self::DownRight => say!(lang, direction_down_right),
            Self::Down => say!(lang, direction_down),
            Self::DownLeft => say!(lang, direction_down_left),
            Self::Left => say!(lang, direction_left),
            Self::UpLeft => say!(lang, direction_up_left),
        }
    }
}

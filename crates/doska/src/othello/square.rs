//! A square of the board.

use std::fmt;

use serde::{Serialize, Serializer};

/// A square of the Othello board, counted row by row from `a1` at the top left.
///
/// It prints as `d3`, and in JSON it is `[row, col]`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square in a row and a column, both from 0. Returns `None` off the board.
    ///
    /// ```
    /// use doska::othello::Square;
    /// assert_eq!(Square::new(2, 3).unwrap().to_string(), "d3");
    /// assert_eq!(Square::new(8, 0), None);
    /// ```
    #[inline]
    pub const fn new(row: u8, col: u8) -> Option<Self> {
        if row < 8 && col < 8 { Some(Self(row * 8 + col)) } else { None }
    }

    /// All 64 squares, row by row.
    ///
    /// ```
    /// assert_eq!(doska::othello::Square::all().last().unwrap().to_string(), "h8");
    /// ```
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..64).map(Self)
    }

    /// The row, from 0 at the top.
    ///
    /// ```
    /// assert_eq!(doska::othello::Square::new(2, 3).unwrap().row(), 2);
    /// ```
    #[inline]
    pub const fn row(self) -> u8 {
        self.0 / 8
    }

    /// The column, from 0 at the left.
    ///
    /// ```
    /// assert_eq!(doska::othello::Square::new(2, 3).unwrap().col(), 3);
    /// ```
    #[inline]
    pub const fn col(self) -> u8 {
        self.0 % 8
    }

    /// `8 * row + col`, which is also the number of this square's bit in a bitboard.
    ///
    /// ```
    /// assert_eq!(doska::othello::Square::new(2, 3).unwrap().index(), 19);
    /// ```
    #[inline]
    pub const fn index(self) -> usize {
        // The remainder changes nothing, but spares table look-ups their bounds checks.
        self.0 as usize % 64
    }

    #[inline]
    pub(crate) const fn bit(self) -> u64 {
        1 << self.index()
    }

    /// The square of the lowest bit that is set.
    #[inline]
    pub(crate) const fn lowest(bits: u64) -> Option<Self> {
        if bits == 0 { None } else { Some(Self(bits.trailing_zeros() as u8)) }
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.col()), self.row() + 1)
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl Serialize for Square {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row(), self.col()].serialize(serializer)
    }
}

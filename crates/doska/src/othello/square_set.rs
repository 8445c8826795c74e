//! A set of squares, kept as a bitboard.

use std::fmt;

use serde::{Serialize, Serializer};

use super::Square;

/// A set of squares. It iterates row by row, and in JSON it is a list of `[row, col]`.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(crate) u64);

impl SquareSet {
    /// The bitboard: bit `8 * row + col` stands for a square.
    ///
    /// ```
    /// use doska::othello::{Board, Color};
    /// assert_eq!(Board::initial().discs(Color::White).bits(), 1 << 27 | 1 << 36);
    /// ```
    #[inline]
    pub const fn bits(self) -> u64 {
        self.0
    }

    /// Whether `square` is in the set.
    ///
    /// ```
    /// use doska::othello::{Position, Square};
    /// assert!(Position::initial().moves().contains(Square::new(2, 3).unwrap()));
    /// ```
    #[inline]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.bit() != 0
    }

    /// The number of squares.
    ///
    /// ```
    /// assert_eq!(doska::othello::Position::initial().moves().len(), 4);
    /// ```
    #[inline]
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are no squares.
    ///
    /// ```
    /// assert!(doska::othello::SquareSet::default().is_empty());
    /// ```
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The squares, row by row.
    ///
    /// ```
    /// let moves = doska::othello::Position::initial().moves();
    /// assert_eq!(moves.iter().next().unwrap().to_string(), "d3");
    /// ```
    #[inline]
    pub const fn iter(self) -> Squares {
        Squares(self.0)
    }
}

/// The iterator of a [`SquareSet`].
#[derive(Clone, Debug)]
pub struct Squares(u64);

impl Iterator for Squares {
    type Item = Square;

    #[inline]
    fn next(&mut self) -> Option<Square> {
        let square = Square::lowest(self.0)?;
        self.0 &= self.0 - 1;
        Some(square)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = SquareSet(self.0).len();
        (len, Some(len))
    }
}

impl ExactSizeIterator for Squares {}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline]
    fn into_iter(self) -> Squares {
        self.iter()
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        Self(squares.into_iter().fold(0, |bits, square| bits | square.bit()))
    }
}

/// The squares' names with spaces between them: `d3 c4 f5 e6`.
impl fmt::Display for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter()
            .enumerate()
            .try_for_each(|(at, square)| write!(f, "{}{square}", if at > 0 { " " } else { "" }))
    }
}

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

impl Serialize for SquareSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

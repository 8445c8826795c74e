//! The discs on the board, and the questions that can be asked about them.

use std::fmt::{self, Write};

use doska_words::say;

use super::{Color, Explanation, Square, SquareSet, bits, rays};
use crate::lang::display_in_english;
use crate::{Lang, Message};

/// An 8×8 board. Any arrangement of discs will do, whether or not a game can reach it.
///
/// It prints as eight lines of `.`, `B` and `W`, and the default is empty. Every method takes
/// constant time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Board {
    black: u64,
    white: u64,
}

/// Why bitboards do not make a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// This square has a disc of each colour.
    Overlap(Square),
}

impl Board {
    /// The board at the start of a game: White on `d4` and `e5`, Black on `e4` and `d5`.
    ///
    /// ```
    /// assert!(doska::othello::Board::initial().to_string().contains("...WB...\n...BW..."));
    /// ```
    pub const fn initial() -> Self {
        Self { black: 1 << 28 | 1 << 35, white: 1 << 27 | 1 << 36 }
    }

    /// Makes a board of two bitboards, where bit `8 * row + col` stands for a square.
    ///
    /// # Errors
    /// When a square is in both.
    ///
    /// ```
    /// use doska::othello::Board;
    /// assert!(Board::from_bits(0b001, 0b110).is_ok());
    /// assert!(Board::from_bits(0b011, 0b110).is_err());
    /// ```
    #[inline]
    pub const fn from_bits(black: u64, white: u64) -> Result<Self, BoardError> {
        match Square::lowest(black & white) {
            None => Ok(Self { black, white }),
            Some(square) => Err(BoardError::Overlap(square)),
        }
    }

    /// The disc on `square`, if there is one.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Square};
    /// assert_eq!(Board::initial().get(Square::new(3, 3).unwrap()), Some(Color::White));
    /// ```
    #[inline]
    pub const fn get(&self, square: Square) -> Option<Color> {
        if self.black & square.bit() != 0 {
            Some(Color::Black)
        } else if self.white & square.bit() != 0 {
            Some(Color::White)
        } else {
            None
        }
    }

    /// Puts a disc on `square`, or with `None` clears it. Nothing flips.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Square};
    /// let (mut board, a1) = (Board::default(), Square::new(0, 0).unwrap());
    /// board.set(a1, Some(Color::Black));
    /// assert_eq!(board.get(a1), Some(Color::Black));
    /// ```
    #[inline]
    pub fn set(&mut self, square: Square, disc: Option<Color>) {
        let bit_for = |color| u64::from(disc == Some(color)) << square.index();
        self.black = self.black & !square.bit() | bit_for(Color::Black);
        self.white = self.white & !square.bit() | bit_for(Color::White);
    }

    /// The squares that hold a disc of `color`.
    ///
    /// ```
    /// use doska::othello::{Board, Color};
    /// assert_eq!(Board::initial().discs(Color::Black).to_string(), "e4 d5");
    /// ```
    #[inline]
    pub const fn discs(&self, color: Color) -> SquareSet {
        SquareSet(self.sides(color).0)
    }

    /// Whether `color` may move on `square`. An occupied square is never legal.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Square};
    /// assert!(Board::initial().is_legal(Square::new(2, 3).unwrap(), Color::Black));
    /// ```
    #[inline]
    pub fn is_legal(&self, square: Square, color: Color) -> bool {
        let (own, other) = self.sides(color);
        rays::is_legal(own, other, square)
    }

    /// The discs that the move would flip: none exactly when it is illegal.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Square};
    /// let flips = Board::initial().flips(Square::new(2, 3).unwrap(), Color::Black);
    /// assert_eq!(flips.to_string(), "d4");
    /// ```
    #[inline]
    pub fn flips(&self, square: Square, color: Color) -> SquareSet {
        let (own, other) = self.sides(color);
        SquareSet(rays::flips(own, other, square))
    }

    /// Every square where `color` may move.
    ///
    /// ```
    /// use doska::othello::{Board, Color};
    /// assert_eq!(Board::initial().moves(Color::Black).to_string(), "d3 c4 f5 e6");
    /// ```
    #[inline]
    pub fn moves(&self, color: Color) -> SquareSet {
        let (own, other) = self.sides(color);
        SquareSet(bits::moves(own, other))
    }

    /// Why the move is legal or not, direction by direction.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Square};
    /// let why = Board::initial().explain(Square::new(2, 3).unwrap(), Color::Black);
    /// assert!(why.to_string().starts_with("Black may play d3 (2,3): it flips 1 disc."));
    /// ```
    pub fn explain(&self, square: Square, color: Color) -> Explanation {
        Explanation::new(*self, square, color)
    }

    /// The bitboards of `color` and of its opponent.
    #[inline]
    pub(super) const fn sides(&self, color: Color) -> (u64, u64) {
        // Without a branch: in a batch the colours follow no pattern.
        let swap = (self.black ^ self.white) & (color as u64).wrapping_neg();
        (self.black ^ swap, self.white ^ swap)
    }

    /// The inverse of [`sides`](Self::sides), for bitboards that do not overlap.
    #[inline]
    pub(super) const fn from_sides(own: u64, other: u64, color: Color) -> Self {
        let (black, white) = Self { black: own, white: other }.sides(color);
        Self { black, white }
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for square in Square::all() {
            if square.col() == 0 && square.row() > 0 {
                f.write_char('\n')?;
            }
            f.write_char(self.get(square).map_or('.', Color::letter))?;
        }
        Ok(())
    }
}

impl Message for BoardError {
    fn message(&self, lang: Lang) -> String {
        let Self::Overlap(square) = self;
        say!(lang, othello_overlap, square)
    }
}

display_in_english!(BoardError);

impl std::error::Error for BoardError {}

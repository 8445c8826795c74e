//! Squares and sizes as people type them.

use std::fmt;
use std::str::FromStr;

use super::against_rules;
use crate::knight::{BoardError, MAX_SIDE, Square};
use crate::text::size::{SizeLine, Written};
use crate::text::{Excerpt, Fault, ParseError, Reading, fault};

/// A square as it was typed: `ROW,COL` from the top left, or `a1` from the bottom left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SquareName(pub(super) Written);

impl SquareName {
    /// The square that has this name on a board of `rows` × `cols`.
    ///
    /// # Errors
    ///
    /// It is off the board.
    ///
    /// ```
    /// use doska::knight::{Square, SquareName};
    /// assert_eq!("b1".parse::<SquareName>()?.on(8, 8)?, Square::new(7, 1));
    /// # Ok::<(), doska::text::ParseError>(())
    /// ```
    pub fn on(self, rows: u32, cols: u32) -> Result<Square, ParseError> {
        self.within(rows, cols).map_err(|fault| fault.at("").locate(""))
    }

    pub(super) fn within(self, rows: u32, cols: u32) -> Result<Square, Fault> {
        self.square(rows).filter(|square| square.row < rows && square.col < cols).ok_or_else(|| {
            fault!(Rule, square_off_board, found = Excerpt::new(&self.to_string()), rows, cols)
        })
    }

    /// The square, which may lie below the board or right of it.
    pub(super) fn square(self, rows: u32) -> Option<Square> {
        let (row, col) = match self.0 {
            Written::Numbers { row, col } => (row, col),
            Written::Name { letter, number } => (i64::from(rows) - number, letter.into()),
        };
        Some(Square::new(row.try_into().ok()?, col.try_into().ok()?))
    }
}

impl From<Square> for SquareName {
    fn from(square: Square) -> Self {
        Self(Written::Numbers { row: square.row.into(), col: square.col.into() })
    }
}

impl fmt::Display for SquareName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            Written::Numbers { row, col } => write!(f, "{row},{col}"),
            Written::Name { letter, number } => write!(f, "{}{number}", char::from(b'a' + letter)),
        }
    }
}

impl FromStr for SquareName {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Written::read(text).map(Self).ok_or_else(|| not_a_square(text))
    }
}

/// Reads `ROW,COL`. For `a1`, which depends on the board, there is [`SquareName`].
///
/// ```
/// assert_eq!("2,3".parse(), Ok(doska::knight::Square::new(2, 3)));
/// ```
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        match text.parse()? {
            SquareName(Written::Name { .. }) => {
                Err(fault!(Ambiguous, name_needs_board, found = Excerpt::new(text))
                    .at(text)
                    .locate(text))
            }
            name => name.square(0).ok_or_else(|| not_a_square(text)),
        }
    }
}

fn not_a_square(text: &str) -> ParseError {
    Fault::not_a_square(text).at(text).locate(text)
}

/// The size of a board, read from `ROWSxCOLS`, or from one number for a square board.
///
/// ```
/// let size: doska::knight::Size = "3×40".parse()?;
/// assert_eq!((size.rows, size.cols), (3, 40));
/// # Ok::<(), doska::text::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Size {
    /// The number of rows, from 1 to [`MAX_SIDE`].
    pub rows: u32,
    /// The number of columns, likewise.
    pub cols: u32,
}

impl Size {
    fn read(text: &str) -> Reading<'_, Self> {
        let size = SizeLine::read(text)?;
        let size =
            size.ok_or_else(|| fault!(Syntax, not_a_size, found = Excerpt::new(text)).at(text))?;
        match [size.rows, size.cols].map(u32::try_from) {
            [Ok(0), _] | [_, Ok(0)] => Err(against_rules(BoardError::Empty).at(text)),
            [Ok(rows @ ..=MAX_SIDE), Ok(cols @ ..=MAX_SIDE)] => Ok(Self { rows, cols }),
            _ => Err(fault!(Limit, size_too_large, found = Excerpt::new(text), limit = MAX_SIDE)
                .at(text)),
        }
    }
}

impl FromStr for Size {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Self::read(text).map_err(|refusal| refusal.locate(text))
    }
}

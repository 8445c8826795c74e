//! Reads boards, squares, sizes and answers from text.

mod answer;
mod around;
mod board;
mod grid;
mod json;
mod layout;
mod margins;
mod names;
mod path;
mod symbols;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use doska_words::say;

use super::{Answer, Board, BoardError};
use crate::text::{ErrorKind, Fault, ParseError};

pub use names::{Size, SquareName};

/// What a file does not say about its board.
///
/// Characters that are named replace the usual ones for their role, and leave any other role. A
/// space stands for an empty cell too and, as a wall, for those that a short row leaves out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The characters of a free square, by default `.`.
    pub free: Option<String>,
    /// The characters of a wall, by default `X`, `#` and `*`.
    pub wall: Option<String>,
    /// The characters of the start, by default `K`.
    pub knight: Option<String>,
    /// The start of a board that marks none. If the board marks one, it must be this.
    pub start: Option<SquareName>,
}

/// Reads a board: an optional line `ROWS COLS`, then rows of `.`, `X` or `#`, and one `K`.
///
/// The cells may stand apart, and the rows may be a list in a program. Takes linear time.
///
/// # Errors
///
/// The text has no board or two, no start or two, ragged rows or a character with no role.
///
/// ```
/// use doska::knight::{ReadOptions, read_board};
///
/// let mut options = ReadOptions::default();
/// options.free = Some("0".into());
/// options.wall = Some(".".into());
/// options.start = Some("a1".parse()?);
/// assert_eq!(read_board(".00\n000", &options)?, "X..\nK..".parse()?);
/// # Ok::<(), doska::text::ParseError>(())
/// ```
pub fn read_board(text: &str, options: &ReadOptions) -> Result<Board, ParseError> {
    board::read(text, options).map_err(|refusal| refusal.locate(text))
}

/// Reads an answer for `board`: a grid of move numbers, a path, or the JSON that
/// [`Outcome::write_json`](super::Outcome::write_json) writes. The flag is that JSON's `closed`.
///
/// The board only tells a path from a grid two squares wide, and where `a1` is. Takes linear time.
///
/// # Errors
///
/// The text is none of these, or says "undecided". A wrong answer is for [`check`](super::check).
///
/// ```
/// use doska::knight::{Board, check, read_answer};
///
/// let board: Board = "KXX\nXX.".parse()?;
/// for text in ["1 0 0\n0 0 2", "0,0\n1,2", "a2 c1"] {
///     let (answer, closed) = read_answer(text, &board)?;
///     assert_eq!(check(&board, &answer, closed), Ok(()));
/// }
/// # Ok::<(), doska::text::ParseError>(())
/// ```
pub fn read_answer(text: &str, board: &Board) -> Result<(Answer, bool), ParseError> {
    let answer = json::read(text).unwrap_or_else(|| Ok((answer::read(text, board)?, false)));
    answer.map_err(|refusal| refusal.locate(text))
}

/// [`read_board`] with the usual characters.
///
/// ```
/// let board: doska::knight::Board = "2 3\nK.X\n...".parse()?;
/// assert_eq!(board.free_squares(), 5);
/// # Ok::<(), doska::text::ParseError>(())
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        read_board(text, &ReadOptions::default())
    }
}

fn against_rules(error: BoardError) -> Fault {
    let of_kind = |kind| Fault::of(kind, error);
    match error {
        BoardError::SideTooLong { .. } | BoardError::TooLargeForWalls { .. } => {
            of_kind(ErrorKind::Limit)
        }
        BoardError::StartOnWall { .. } => {
            of_kind(ErrorKind::Rule).with_hint(|lang| say!(lang, start_on_wall_hint))
        }
        _ => of_kind(ErrorKind::Rule),
    }
}

//! Reads boards from text.

mod draft;
mod fit;
mod header;
mod jumps;
mod matrix;
mod names;
mod pairs;
mod rows;
mod scan;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use doska_words::say;

use super::{Board, BoardError};
use crate::text::{self, ErrorKind, Fault, ParseError, Reading, fault};

/// How a file gives its board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// An n×n matrix: a list of lists, or rows of numbers after an optional line `n`.
    #[default]
    Matrix,
    /// A line `FROM TO` per jump, or a table whose header names those two columns.
    Jumps,
    /// Baekjoon's: `L S`, then L + S jumps.
    Boj,
    /// HackerRank's: the number of boards; for each, a count and the ladders, a count and the snakes.
    Hackerrank,
}

/// What a file does not say about its board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// How the file gives its board.
    pub format: Format,
    /// The number of squares: by default 100, and for a matrix its own, which this must equal.
    pub squares: Option<u64>,
    /// The square to start on, by default 1.
    pub start: Option<u64>,
}

/// Reads every board in `text`, of which there is at least one. Takes linear time.
///
/// Titles, comments and the `Output:` of a pasted example are skipped. In a spreadsheet's rows, an
/// empty cell holds no jump.
///
/// # Errors
///
/// The text has no board, breaks the rules or a limit, or can be read in more than one way.
///
/// ```
/// use doska::snakes::{Format, ReadOptions, read};
///
/// let boards = read("Input: board = [[-1,-1],[-1,3]]", &ReadOptions::default())?;
/// assert_eq!(boards[0].jump(2), Some(3));
///
/// let mut options = ReadOptions::default();
/// options.format = Format::Jumps;
/// assert_eq!(read("2 100", &options)?[0].fewest_throws(), Some(1));
/// # Ok::<(), doska::text::ParseError>(())
/// ```
pub fn read(text: &str, options: &ReadOptions) -> Result<Vec<Board>, ParseError> {
    read_boards(text, options, text::MAX_PUZZLES).map_err(|refusal| refusal.locate(text))
}

/// What [`read`] had to assume about `text`: the order of columns under a header it does not know.
///
/// ```
/// use doska::snakes::{Format, ReadOptions, warning};
///
/// let mut options = ReadOptions::default();
/// options.format = Format::Jumps;
/// assert!(warning("x,y\n4,14", &options).is_some());
/// assert!(warning("to,from\n14,4", &options).is_none());
/// ```
pub fn warning(text: &str, options: &ReadOptions) -> Option<ParseError> {
    // A matrix has no header, and its first line may be the whole of a huge file.
    if options.format == Format::Matrix {
        return None;
    }
    let mut numbers = pairs::Numbers::new(text, options.format);
    numbers.next().ok()??;
    Some(numbers.header?.warning()?.locate(text))
}

fn read_boards<'a>(text: &'a str, options: &ReadOptions, most: usize) -> Reading<'a, Vec<Board>> {
    if options.format != Format::Matrix {
        return jumps::read(text, options);
    }
    matrix::read(text, options, most).map_err(|refusal| match jumps::guess_format(text) {
        Some((format, place)) => other_format(format).at(place),
        None => refusal,
    })
}

fn other_format(format: Format) -> Fault {
    match format {
        Format::Boj => fault!(Shape, other_format; boj_hint),
        Format::Hackerrank => fault!(Shape, other_format; hackerrank_hint),
        _ => fault!(Shape, other_format; jumps_hint),
    }
}

fn against_rules(error: BoardError) -> Fault {
    use BoardError::{JumpOffBoard, JumpOnFirst, SideTooLong, TooManyJumps, TooManySquares};
    let of_kind = |kind| Fault::of(kind, error.clone());
    match error {
        SideTooLong { .. } | TooManySquares { .. } | TooManyJumps => of_kind(ErrorKind::Limit),
        JumpOnFirst { square: 1, .. } => {
            of_kind(ErrorKind::Rule).with_hint(|lang| say!(lang, start_0_hint))
        }
        JumpOffBoard { square: 1.., .. } => {
            of_kind(ErrorKind::Rule).with_hint(|lang| say!(lang, squares_hint))
        }
        _ => of_kind(ErrorKind::Rule),
    }
}

/// Reads one matrix, in any form that [`read`] takes.
///
/// ```
/// let board: doska::snakes::Board = "-1 -1\n-1 3".parse()?;
/// assert_eq!(board.squares(), 4);
/// # Ok::<(), doska::text::ParseError>(())
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let boards = read_boards(text, &ReadOptions::default(), 1);
        Ok(boards.map_err(|refusal| refusal.locate(text))?.swap_remove(0))
    }
}

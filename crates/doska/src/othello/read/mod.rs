//! Reads boards, and the questions about them, from text.

mod board;
mod fields;
mod file;
#[cfg(test)]
mod tests;

use std::fmt::Display;
use std::str::FromStr;

use super::{Board, Color, Position, Query, Square};
use crate::text::chars::is_padding;
use crate::text::size::Written;
use crate::text::{Excerpt, Fault, MAX_PUZZLES, ParseError, Reading, fault};
pub(super) use board::{cell, ggs_side};
use fields::{Fields, Given};

/// What a file does not say. Where it does, the two must agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The square to move on.
    pub square: Option<Square>,
    /// The side to move.
    pub color: Option<Color>,
}

/// Reads every query in `text`, of which there is at least one. Takes linear time.
///
/// A board is a list of rows, eight lines, or the 64 cells of OBF. Its queries follow it, as
/// `row=2, col=3, color='B'`, `2 3 B` or `d3 B`.
///
/// # Errors
///
/// A board is not 8×8, a square is off it, or a query lacks a part or contradicts `options`.
///
/// ```
/// use doska::othello::{Board, ReadOptions, read_queries};
///
/// let text = format!("{}\n2 3 B\n2 3 W", Board::initial());
/// let queries = read_queries(&text, &ReadOptions::default())?;
/// assert_eq!(doska::othello::is_legal_batch(&queries), [true, false]);
/// # Ok::<(), doska::text::ParseError>(())
/// ```
pub fn read_queries(text: &str, options: &ReadOptions) -> Result<Vec<Query>, ParseError> {
    let mut queries = Vec::new();
    file::read(text, |board, fields| {
        let square = settle(fields.square()?, options.square, "--move")?;
        let square =
            square.ok_or_else(|| fault!(Missing, no_move; no_move_hint).at(fields.place))?;
        push(&mut queries, Query { board, square, color: color(fields, options)? }, fields)
    })
    .map_err(|refusal| refusal.locate(text))?;
    Ok(queries)
}

/// Reads what [`read_queries`] does, but needs only the side to move: a position for each query.
///
/// # Errors
///
/// A board is not 8×8, or its side to move is missing or contradicts `options`.
///
/// ```
/// use doska::othello::{Color, ReadOptions, read_positions};
///
/// let obf = format!("{0}OX------XO{0} O; E3:+0;", "-".repeat(27));
/// assert_eq!(read_positions(&obf, &ReadOptions::default())?[0].turn(), Color::White);
/// # Ok::<(), doska::text::ParseError>(())
/// ```
pub fn read_positions(text: &str, options: &ReadOptions) -> Result<Vec<Position>, ParseError> {
    let mut positions = Vec::new();
    file::read(text, |board, fields| {
        push(&mut positions, Position::new(board, color(fields, options)?), fields)
    })
    .map_err(|refusal| refusal.locate(text))?;
    Ok(positions)
}

fn color<'a>(fields: &Fields<'a>, options: &ReadOptions) -> Reading<'a, Color> {
    settle(fields.color, options.color, "--color")?
        .ok_or_else(|| fault!(Missing, no_color; no_color_hint).at(fields.place))
}

fn settle<'a, T: Copy + PartialEq + Display>(
    given: Option<Given<'a, T>>,
    option: Option<T>,
    flag: &'static str,
) -> Reading<'a, Option<T>> {
    match (given, option) {
        (Some(given), Some(option)) if given.value != option => {
            let (place, given, option) = (given.place, given.value.to_string(), option.to_string());
            Err(fault!(Conflict, flag_differs, flag, given, option; flag_differs_hint, flag)
                .at(place))
        }
        _ => Ok(given.map(|given| given.value).or(option)),
    }
}

fn push<'a, T>(list: &mut Vec<T>, item: T, fields: &Fields<'a>) -> Reading<'a, ()> {
    if list.len() == MAX_PUZZLES {
        return Err(Fault::too_many_puzzles().at(fields.place));
    }
    list.push(item);
    Ok(())
}

/// Reads one board, in any form that [`read_queries`] takes, and ignores its queries.
///
/// ```
/// use doska::othello::Board;
/// assert_eq!(Board::initial().to_string().parse(), Ok(Board::initial()));
/// ```
impl FromStr for Board {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let mut only = None;
        file::read(text, |board, fields| match only.replace(board) {
            Some(other) if other != board => Err(Fault::second_board().at(fields.place)),
            _ => Ok(()),
        })
        .map_err(|refusal| refusal.locate(text))?;
        Ok(only.unwrap_or_default())
    }
}

/// Reads `ROW,COL` from 0, or a name from `a1` at the top left.
///
/// ```
/// use doska::othello::Square;
/// assert_eq!("d3".parse::<Square>(), "2,3".parse());
/// ```
impl FromStr for Square {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        Written::read(text)
            .ok_or_else(|| Fault::not_a_square(text).at(text))
            .and_then(|written| fields::square(written, text))
            .map_err(|refusal| refusal.locate(text))
    }
}

/// Reads `B` or `W`, `X` or `O`, or the colour's name in English or Russian, in either case.
///
/// ```
/// assert_eq!("black".parse(), Ok(doska::othello::Color::Black));
/// ```
impl FromStr for Color {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        fields::color(text.trim_matches(is_padding)).ok_or_else(|| {
            fault!(Syntax, not_a_color, found = Excerpt::new(text)).at(text).locate(text)
        })
    }
}

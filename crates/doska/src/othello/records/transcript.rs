//! Transcripts: a game a line, like `f5d6c3`.
//!
//! A label or other columns may come before the moves, and a score after them. So may a starting
//! position, which makes a line of an OBF file a game with no moves.

use super::game::Ply;
use super::movetext::{Movetext, Token, tokens};
use super::text_records::{Found, first_line};
use super::{RecordErrorKind, notation};
use crate::othello::Position;

/// A label is looked for only this far into a line.
const MAX_LABEL_FIELDS: usize = 32;

pub(super) fn read(text: &str) -> Found {
    let line = first_line(text);
    if is_comment(line) || tokens(line).next().is_none() && notation::position(line).is_none() {
        return (line.len(), None);
    }
    let (start, moves) = split(line);
    let mut movetext = Movetext::new(start.unwrap_or(Position::initial()));
    tokens(moves).for_each(|token| movetext.push(token));
    let game = if line.len() == text.len() && movetext.is_mid_move() {
        Err(RecordErrorKind::Truncated)
    } else if movetext.has_moves() || start.is_some() {
        Ok(movetext.into_game())
    } else {
        Err(RecordErrorKind::Malformed(super::error::excerpt(line)))
    };
    (line.len(), Some(game))
}

pub(super) fn is_comment(text: &str) -> bool {
    text.starts_with(['#', '%']) || text.starts_with("//")
}

/// Tells the first game, even a damaged one, from a title above it.
pub(super) fn is_game(line: &str) -> bool {
    let (start, moves) = split(line);
    let (mut squares, mut words) = (0, 0);
    for token in tokens(moves) {
        match token {
            Token::Move(Ok(Ply::Place(_))) => squares += 1,
            Token::Move(Err(_)) if moves.trim().len() == 2 => return true,
            Token::Word(word) if holds_squares(word) => return true,
            Token::Word(_) => words += 1,
            _ => {}
        }
    }
    start.is_some() || squares > words || (squares > 0 && begins_with_squares(moves, 1))
}

/// The starting position, if the line has one, and the text of its moves.
fn split(line: &str) -> (Option<Position>, &str) {
    if let Some((start, rest)) = notation::position(line) {
        // What follows the semicolon in OBF is a choice of moves, not a game.
        return (Some(start), rest.split([';', '%', '#']).next().unwrap_or_default());
    }
    let line = line.split_once(" #").map_or(line, |(moves, _comment)| moves);
    let fields = line.match_indices([':', ',', ';', '\t', '|']).map(|(at, _)| at + 1);
    for at in [0].into_iter().chain(fields).take(MAX_LABEL_FIELDS) {
        // A square in the label would be a move that is dropped.
        if tokens(&line[..at]).any(|token| matches!(token, Token::Move(Ok(Ply::Place(_))))) {
            break;
        }
        if begins_with_squares(&line[at..], 2) {
            return (None, &line[at..]);
        }
    }
    (None, line)
}

pub(super) fn begins_with_squares(text: &str, count: usize) -> bool {
    let squares = tokens(text).take(count);
    squares.filter(|token| matches!(token, Token::Move(Ok(Ply::Place(_))))).count() == count
}

/// Whether three squares stand together somewhere in `word`.
fn holds_squares(word: &str) -> bool {
    let is_square = |pair: &[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    word.as_bytes().windows(6).any(|three| three.chunks(2).all(is_square))
}

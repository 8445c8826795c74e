//! Transcripts: a game a line, like `f5d6c3`.
//!
//! The moves may have a label, a score or other columns beside them. A starting position may come
//! first, as OBF or GGS writes it, which makes a line of an OBF file a game with no moves.

use super::error::excerpt;
use super::game::Ply;
use super::movetext::{Movetext, Token, tokens};
use super::text_records::{Found, first_line};
use super::{RecordErrorKind, notation};
use crate::othello::Position;
use crate::othello::read::{cell, ggs_side};
use crate::text::chars::is_padding;

const FIELD_ENDS: [char; 5] = [':', ',', ';', '\t', '|'];

pub(super) fn read(text: &str) -> Found {
    let line = ggs_game(text).unwrap_or_else(|| first_line(text));
    if let Some((side, _)) = ggs_side(line).filter(|&(side, _)| side != 8) {
        return (line.len(), Some(Err(RecordErrorKind::OtherSize(side))));
    }
    if is_comment(line) || tokens(line).next().is_none() && notation::position(line).is_none() {
        return (line.len(), None);
    }
    let (start, moves) = split(line);
    let mut movetext = Movetext::new(start.unwrap_or(Position::initial()));
    tokens(moves).for_each(|token| movetext.push(token));
    let game = if line.len() == text.len() && movetext.is_mid_move() {
        Err(RecordErrorKind::Truncated)
    } else if start.is_some() || movetext.has_moves() && !is_damaged_board(line) {
        Ok(movetext.into_game())
    } else {
        Err(RecordErrorKind::Malformed(excerpt(line)))
    };
    (line.len(), Some(game))
}

/// GGS may break a board into lines, and its moves may stand on the line below it.
fn ggs_game(text: &str) -> Option<&str> {
    ggs_side(text).filter(|&(side, _)| side == 8)?;
    let (_, beside) = notation::position(text)?;
    let below = beside.trim_start_matches(is_padding);
    let next = first_line(below);
    let is_its_moves =
        !is_comment(next) && is_game(next) && split(next).0.is_none() && ggs_side(below).is_none();
    let moves = if is_its_moves { below } else { beside };
    Some(&text[..text.len() - moves.len() + first_line(moves).len()])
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
            Token::Word(word) if is_damaged_moves(word) => squares += 2,
            Token::Word(_) => words += 1,
            _ => {}
        }
    }
    let first_move = tokens(moves).next().and_then(|token| match token {
        Token::Move(ply) => Some(ply),
        _ => None,
    });
    start.is_some()
        || squares > words
        || match first_move {
            Some(Ok(Ply::Place(square))) => Position::initial().moves().contains(square),
            Some(Err(_)) => words == 0,
            Some(Ok(Ply::Pass)) | None => false,
        }
}

/// The starting position, if the line has one, and the text of its moves.
fn split(line: &str) -> (Option<Position>, &str) {
    if let Some((start, rest)) = notation::position(line).filter(|_| ggs_side(line).is_none()) {
        // What follows the semicolon in OBF is a choice of moves, not a game.
        return (Some(start), rest.split([';', '%', '#']).next().unwrap_or_default());
    }
    let line = line.split_once(" #").map_or(line, |(moves, _comment)| moves);
    let later_fields = line.match_indices(FIELD_ENDS).map(|(at, _)| &line[at + 1..]);
    let position = std::iter::once(line).chain(later_fields).find_map(notation::position);
    let (start, line) = position.map_or((None, line), |(start, rest)| (Some(start), rest));
    if !line.contains(FIELD_ENDS) {
        return (start, line);
    }
    // The moves have a column of their own if one field holds several and no other holds any.
    let squares = |field| tokens(field).filter(Token::is_square).take(2).count();
    let mut with_squares = line.split(FIELD_ENDS).filter(|&field| squares(field) > 0);
    match (with_squares.next(), with_squares.next()) {
        (Some(field), None) if squares(field) > 1 => (start, field),
        _ => (start, line),
    }
}

/// Whether `line` starts with most of a board, whose empty squares would otherwise pass for passes.
fn is_damaged_board(line: &str) -> bool {
    let written = line.trim_start_matches(|c: char| c.is_ascii_digit() || c == '[').chars();
    written.filter(|&c| c != ' ').map_while(cell).nth(48).is_some()
}

/// Whether `word` is mostly squares, and two at least.
fn is_damaged_moves(word: &str) -> bool {
    let is_square = |pair: &&[u8]| matches!(pair, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8']);
    let squares = word.as_bytes().windows(2).filter(is_square).count();
    squares >= 2 && 3 * squares >= word.len()
}

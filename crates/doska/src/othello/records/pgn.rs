//! PGN: tags like `[Event "…"]`, then numbered moves, then perhaps the result.
//!
//! Passes may be left out, so a move's column does not tell its colour.

use super::error::excerpt;
use super::movetext::{Movetext, Token, token, tokens};
use super::text_records::{Found, first_line, is_blank};
use super::transcript::is_comment;
use super::{RecordErrorKind, notation};
use crate::othello::Position;
use crate::text::chars::{is_quote, is_space};

/// Whether `text` starts with a tag, or with moves numbered from 1 that go on to a second number.
pub(super) fn starts(text: &str) -> bool {
    // A numbered list of transcripts has more than a pair of moves to a number.
    let mut after_pair = tokens(text).skip(1).take(3).skip_while(|t| matches!(t, Token::Move(_)));
    tag_name(text).is_some()
        || text.starts_with(|c: char| c.is_ascii_digit())
            && token(text).0 == Token::MoveNumber(1)
            && begins_with_square(token(text).1)
            && matches!(after_pair.next(), Some(Token::MoveNumber(1 | 2)))
}

pub(super) fn read(text: &str) -> Found {
    let mut rest = text;
    let start = read_tags(&mut rest);
    let tags = &text[..text.len() - rest.len()];
    let has_tags = !tags.is_empty();
    let mut movetext = Movetext::new(*start.as_ref().unwrap_or(&Position::initial()));
    let end = read_moves(&mut rest, &mut movetext);
    let len = text.len() - rest.len();
    let is_cut = match end {
        End::Unclosed => true,
        End::File => {
            let ends_in_line = !text.trim_end_matches(is_blank).ends_with('\n');
            movetext.is_mid_move()
                || (has_tags && !movetext.has_moves())
                || (ends_in_line && movetext.goes_on() && has_final_count(tags))
        }
        End::NextGame => false,
    };
    if is_cut {
        return (len, Some(Err(RecordErrorKind::Truncated)));
    }
    (len, (has_tags || movetext.has_moves()).then(|| start.map(|_| movetext.into_game())))
}

/// Whether the `Result` tag shares out all 64 squares, as it does for a game played to its end.
fn has_final_count(tags: &str) -> bool {
    let count = || {
        let value = tags.split_once("[Result ")?.1.split(is_quote).nth(1)?;
        let (black, white) = value.split_once('-')?;
        Some([black.parse::<u8>().ok()?, white.parse().ok()?])
    };
    // 64-0 is also how a resignation or a loss on time is written.
    matches!(count(), Some([black @ 1..64, white]) if white == 64 - black)
}

/// It looks only a little ahead, or a long run of punctuation would take quadratic time.
fn begins_with_square(text: &str) -> bool {
    tokens(&text[..text.floor_char_boundary(32)]).next().is_some_and(|token| token.is_square())
}

/// The name of the tag at the start of `text`.
fn tag_name(text: &str) -> Option<&str> {
    let inside = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let value = inside.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &inside[..inside.len() - value.len()];
    let is_tag = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && value.trim_start_matches(is_blank).starts_with(is_quote);
    is_tag.then_some(name)
}

/// Moves past one game's tags, and returns the position that they start it from.
fn read_tags(rest: &mut &str) -> Result<Position, RecordErrorKind> {
    let mut start = Ok(Position::initial());
    let mut first_name = None;
    while rest.starts_with('[') {
        let name = tag_name(rest);
        // The first tag again belongs to the next game: this one has no moves.
        if name.is_some() && name == first_name {
            break;
        }
        first_name = first_name.or(name);
        let tag = &rest[..tag_len(rest)];
        let value = tag.split(is_quote).nth(1).unwrap_or_default().trim();
        let is = |wanted: &str| name.is_some_and(|name| name.eq_ignore_ascii_case(wanted));
        if is("Size") || is("BoardSize") {
            if let Some((side, _)) = notation::leading_number(value).filter(|size| size.0 != 8) {
                start = Err(RecordErrorKind::OtherSize(side));
            }
        } else if is("FEN") && start.is_ok() {
            let position = notation::whole_position(value).or_else(|| notation::fen(value));
            start = position.ok_or_else(|| RecordErrorKind::Malformed(excerpt(tag)));
        }
        *rest = rest[tag.len()..].trim_start_matches(|c| is_space(c) || c == ',');
        while is_comment(rest) || rest.starts_with(';') {
            *rest = rest[first_line(rest).len()..].trim_start_matches(is_space);
        }
    }
    start
}

/// A tag runs to the bracket after its value, or else to the end of its line.
fn tag_len(text: &str) -> usize {
    let mut after_quote = false;
    for (at, c) in text.char_indices() {
        match c {
            '\n' => return at,
            ']' if after_quote => return at + 1,
            c if is_blank(c) => {}
            c => after_quote = is_quote(c),
        }
    }
    text.len()
}

/// What ends a game's moves.
enum End {
    NextGame,
    File,
    /// A comment or a variation that is never closed.
    Unclosed,
}

fn read_moves<'a>(rest: &mut &'a str, movetext: &mut Movetext<'a>) -> End {
    let mut after_space = true;
    while let Some(first) = rest.chars().next() {
        match first {
            '[' => return End::NextGame,
            '{' | '(' if skip_aside(rest).is_none() => return End::Unclosed,
            '{' | '(' => {}
            // A spreadsheet puts semicolons between the moves.
            ';' if !after_space && begins_with_square(rest) && !rest[1..].starts_with(' ') => {
                *rest = &rest[1..];
            }
            ';' | '%' | '#' => *rest = &rest[first_line(rest).len()..],
            '$' => *rest = rest[1..].trim_start_matches(|c: char| c.is_ascii_digit()),
            _ => {
                let (token, after) = token(rest);
                if matches!(token, Token::MoveNumber(1))
                    && movetext.has_moves()
                    && !after.starts_with('.')
                {
                    return End::NextGame;
                }
                *rest = after;
                if matches!(token, Token::Result(_)) && !begins_with_square(rest) {
                    return End::NextGame;
                }
                movetext.push(token);
            }
        }
        after_space = is_space(first);
    }
    End::File
}

/// Moves past a comment or a variation. One that is not closed stops at the next game's tags.
fn skip_aside(rest: &mut &str) -> Option<()> {
    let (mut depth, mut in_comment) = (0_usize, false);
    let mut chars = rest.chars();
    while let Some(c) = chars.next() {
        *rest = chars.as_str();
        match c {
            '\n' if tag_name(rest).is_some() => return None,
            '{' | '}' => in_comment = c == '{',
            '(' if !in_comment => depth += 1,
            ')' if !in_comment => depth -= 1,
            _ => {}
        }
        if depth == 0 && !in_comment {
            return Some(());
        }
    }
    None
}

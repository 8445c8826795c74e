//! GGF, the format of the Generic Game Server: `(;GM[Othello]…BO[8 … *]B[d3//0.01]W[c5];)`.
//!
//! A line may start with the number of games on it. Only `B` and `W` are played: `KB` and `KW`
//! hold a bid for the komi.

use super::error::excerpt;
use super::text_records::Found;
use super::{Fault, Game, RecordErrorKind, notation};
use crate::othello::{Color, Position};
use crate::text::chars::is_space;

/// Whether a game, or a damaged one, starts in `line`, which is the first of `text`.
pub(super) fn starts_in(line: &str, text: &str) -> bool {
    let before = line.find("(;").map(|at| line[..at].trim_start_matches(is_space));
    before.is_some_and(|before| text.get(before.len()..).is_some_and(opens_game))
        || line.contains("]B[")
}

fn opens_game(text: &str) -> bool {
    text.strip_prefix("(;").is_some_and(|rest| {
        let rest = rest.trim_start_matches(is_space);
        rest.is_empty()
            || rest.trim_start_matches(|c: char| c.is_ascii_alphabetic()).starts_with('[')
    })
}

pub(super) fn read(text: &str) -> Found {
    // Cutting here first keeps a game that breaks off from swallowing the next.
    let mut openings = text.match_indices("(;").map(|(at, _)| at);
    let len = openings.find(|&at| at > 0 && opens_game(&text[at..])).unwrap_or(text.len());
    let Some(mut rest) = text[..len].strip_prefix("(;").filter(|_| opens_game(text)) else {
        return (len, between_games(&text[..len], len == text.len()).map(Err));
    };
    let mut properties = Vec::new();
    loop {
        rest = rest.trim_start_matches(|c| is_space(c) || c == ';');
        if let Some(after) = rest.strip_prefix(')') {
            return (len - after.len(), Some(replay(&properties)));
        }
        let Some((name, value, after)) = property(rest) else {
            let is_closed = rest.contains(";)");
            let damaged = RecordErrorKind::Malformed(excerpt(rest));
            return (len, Some(Err(if is_closed { damaged } else { RecordErrorKind::Truncated })));
        };
        properties.push((name, value));
        rest = after;
    }
}

/// Counts and titles may stand between games, but not the remains of one.
fn between_games(text: &str, ends_file: bool) -> Option<RecordErrorKind> {
    let last_line = text.trim_end().rsplit('\n').next().unwrap_or_default();
    if let Some(line) = text.lines().find(|line| line.contains(";)") || line.contains("B[")) {
        Some(RecordErrorKind::Malformed(excerpt(line)))
    } else if ends_file
        && last_line.starts_with(['1', '2', '('])
        && !last_line.contains(char::is_lowercase)
    {
        Some(RecordErrorKind::Truncated)
    } else {
        None
    }
}

/// Splits `NAME[value]` from the start of `text`. Returns what follows too.
fn property(text: &str) -> Option<(&str, &str, &str)> {
    let after_name = text.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let name = &text[..text.len() - after_name.len()];
    let (value, rest) = after_name.trim_start().strip_prefix('[')?.split_once(']')?;
    (!name.is_empty()).then_some((name, value.trim(), rest))
}

fn replay(properties: &[(&str, &str)]) -> Result<Game, RecordErrorKind> {
    let value_of = |wanted: &str| {
        let mut all = properties.iter();
        all.find_map(|&(name, value)| name.eq_ignore_ascii_case(wanted).then_some(value))
    };
    let is_othello = |name: &str| ["othello", "reversi"].contains(&name.to_lowercase().as_str());
    if let Some(name) = value_of("GM").filter(|name| !is_othello(name)) {
        return Err(RecordErrorKind::OtherGame(excerpt(name)));
    }
    let mut game = Game::new(start(value_of("BO"), value_of("TY"))?);
    for &(name, value) in properties {
        let mover = match name {
            "B" | "b" => Color::Black,
            "W" | "w" => Color::White,
            _ => continue,
        };
        // An evaluation and a time may follow the move.
        let written = value.split('/').next().unwrap_or_default().trim_end();
        match notation::ply(written) {
            Some((Ok(ply), "")) => game.play(ply, Some(mover)),
            Some((Err(fault), "")) => game.fail(fault),
            _ => game.fail(Fault::Unreadable(excerpt(written))),
        }
    }
    Ok(game)
}

/// The position that the board gives. Without one, the game's type gives the size.
fn start(board: Option<&str>, game_type: Option<&str>) -> Result<Position, RecordErrorKind> {
    let sized = board.or(game_type.map(|text| text.trim_start_matches(['s', 'S'])));
    match (sized.and_then(notation::leading_number), board) {
        (Some((side, _)), _) if side != 8 => Err(RecordErrorKind::OtherSize(side)),
        (_, None) => Ok(Position::initial()),
        (size, Some(board)) => notation::whole_position(size.map_or(board, |(_, cells)| cells))
            .ok_or_else(|| RecordErrorKind::Malformed(excerpt(&format!("BO[{board}]")))),
    }
}

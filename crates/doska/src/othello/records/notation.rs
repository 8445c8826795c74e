//! Squares, passes and starting positions as the text formats spell them.

use super::Fault;
use super::error::excerpt;
use super::game::Ply;
use crate::othello::read::{self, ggs_side};
use crate::othello::{Board, Position, Square};
use crate::text::chars::{fold, is_padding, is_space};
use crate::text::numbers::digits;

/// Longer spellings first. The dashes are what a word processor makes of `--`.
const PASSES: [&str; 6] = ["pass", "pa", "ps", "--", "—", "–"];

/// Reads a pass, or a letter and digits, from the start of `text`. Returns what follows too.
pub(super) fn ply(text: &str) -> Option<(Result<Ply, Fault>, &str)> {
    let mut chars = text.chars();
    let letter = fold(chars.next()?);
    let (digits, rest) = digits(chars.as_str());
    if letter.is_ascii_uppercase() && !digits.is_empty() {
        let square = match digits.as_bytes() {
            [digit] => Square::new(digit.wrapping_sub(b'1'), letter as u8 - b'A'),
            _ => None,
        };
        let off_board = || Fault::OffBoard(excerpt(&text[..text.len() - rest.len()]));
        return Some((square.map(Ply::Place).ok_or_else(off_board), rest));
    }
    if !matches!(letter, 'P' | '-') {
        return None;
    }
    PASSES.iter().find_map(|pass| {
        let (word, rest) = text.split_at_checked(pass.len())?;
        word.eq_ignore_ascii_case(pass).then_some((Ok(Ply::Pass), rest))
    })
}

/// Reads 64 cells and the side to move, with any spacing, alone or as GGS frames them. Returns what
/// follows too.
pub(super) fn position(text: &str) -> Option<(Position, &str)> {
    let text = match ggs_side(text) {
        Some((8, cells)) => cells,
        _ => text.trim_start_matches(|c| is_padding(c) || c == '['),
    };
    let mut chars = text.chars();
    let mut cell = || read::cell(chars.find(|&c| !is_space(c))?);
    let mut board = Board::default();
    for square in Square::all() {
        board.set(square, cell()?);
    }
    let turn = cell()??;
    Some((Position::new(board, turn), chars.as_str().trim_start_matches(']')))
}

/// Like [`position`], where nothing may follow.
pub(super) fn whole_position(text: &str) -> Option<Position> {
    position(text).filter(|(_, rest)| rest.trim().is_empty()).map(|(position, _)| position)
}

/// Reads a position as Edax writes it in a `FEN` tag: row 8 first, `p` black and `P` white.
pub(super) fn fen(text: &str) -> Option<Position> {
    let mut fields = text.split_whitespace();
    let rows: Vec<&str> = fields.next()?.rsplit('/').collect();
    let mut cells = String::new();
    for (row, text) in rows.iter().enumerate() {
        for c in text.chars() {
            cells += match c {
                'p' => "b",
                'P' => "w",
                _ => "--------".get(..c.to_digit(10)? as usize)?,
            };
        }
        (cells.len() == 8 * (row + 1)).then_some(())?;
    }
    whole_position(&(cells + fields.next()?))
}

/// The number at the start of `text`, as in the board size `10` or the game type `8r20`.
pub(super) fn leading_number(text: &str) -> Option<(u32, &str)> {
    let (number, rest) = digits(text);
    Some((number.parse().ok()?, rest))
}

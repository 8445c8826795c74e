//! The board as text for a terminal. Brackets carry the meaning, so it needs no colour.

use doska_words::say;

use super::{Color, Explanation, Square};
use crate::{Lang, Message};

/// The board with the move and the discs that flip marked, a key, and the explanation.
pub fn draw_explanation(explanation: &Explanation, lang: Lang) -> String {
    format!("{}\n{}", draw_board(explanation, lang), explanation.message(lang))
}

/// The board alone, with the move and its flips marked.
pub fn draw_board(explanation: &Explanation, lang: Lang) -> String {
    let Explanation { board, square: played, .. } = *explanation;
    let flips = explanation.flips();
    let mut text = String::from("   a  b  c  d  e  f  g  h");
    for square in Square::all() {
        if square.col() == 0 {
            text += &format!("\n{} ", square.row() + 1);
        }
        let cell = board.get(square).map_or('.', Color::letter);
        text.extend(if square == played {
            ['[', cell, ']']
        } else if flips.contains(square) {
            ['(', cell, ')']
        } else {
            [' ', cell, ' ']
        });
        if square.col() == 7 {
            text.truncate(text.trim_end().len());
        }
    }
    text += &format!("\n  [ ] {}", say!(lang, explain_key_move));
    if !flips.is_empty() {
        text += &format!("   ( ) {}", say!(lang, explain_key_flips));
    }
    text
}

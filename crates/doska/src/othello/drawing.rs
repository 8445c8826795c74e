//! The board as text for a terminal. Brackets carry the meaning, so it needs no colour.

use doska_words::say;

use super::{Color, Explanation, Square};
use crate::Lang;

impl Explanation {
    /// The board for a terminal, with the move and the discs that flip marked, and a key under it.
    ///
    /// ```
    /// use doska::othello::{Board, Color, Square};
    /// let why = Board::initial().explain(Square::new(2, 3).unwrap(), Color::Black);
    /// assert!(why.diagram(doska::Lang::En).contains("4  .  .  . (W) B  .  .  ."));
    /// ```
    pub fn diagram(&self, lang: Lang) -> String {
        let Self { board, square: played, .. } = *self;
        let flips = self.flips();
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
}

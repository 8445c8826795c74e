//! A replayed game in words and as JSON.

use doska_words::say;
use serde::Serialize;

use super::error::place;
use super::{Fault, Game};
use crate::lang::display_in_english;
use crate::othello::{Color, IllegalMove, Square};
use crate::{Lang, Message};

#[derive(Serialize)]
struct GameJson {
    game: u64,
    legal: bool,
    moves: usize,
    passes: u32,
    finished: bool,
    black: usize,
    white: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<FaultJson>,
}

#[derive(Serialize)]
struct FaultJson {
    kind: &'static str,
    r#move: usize,
    square: Option<Square>,
    message: String,
}

impl Game {
    /// The object that `doska othello replay --json` prints, without the file's name.
    ///
    /// ```
    /// let game = doska::othello::replay(&b"f5"[..]).next().unwrap()?;
    /// assert_eq!(serde_json::to_value(game.json(doska::Lang::En))?["black"], 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn json(&self, lang: Lang) -> impl Serialize + use<> {
        GameJson {
            game: self.number,
            legal: self.fault().is_none(),
            moves: self.moves().len(),
            passes: self.passes(),
            finished: self.position().is_finished(),
            black: self.discs(Color::Black),
            white: self.discs(Color::White),
            fault: self.fault().map(|fault| FaultJson {
                kind: fault.kind(),
                r#move: self.moves().len() + 1,
                square: fault.square(),
                message: fault.message(lang),
            }),
        }
    }

    fn discs(&self, color: Color) -> usize {
        self.position().board().discs(color).len()
    }
}

impl Message for Game {
    fn message(&self, lang: Lang) -> String {
        let place = place(self.number, self.line, lang);
        if let Some(fault) = self.fault() {
            let (number, reason) = (self.moves().len() + 1, fault.message(lang));
            let mover = match fault {
                Fault::Illegal(Some(square), IllegalMove::GameOver | IllegalMove::OutOfTurn(_)) => {
                    format!(" ({square})")
                }
                Fault::Illegal(_, IllegalMove::Occupied(_) | IllegalMove::NoFlips(_)) => {
                    format!(" ({})", say!(lang, record_mover, color = self.position().turn()))
                }
                _ => String::new(),
            };
            return say!(lang, record_illegal, place, number = format!("{number}{mover}"), reason);
        }
        let moves = self.moves().len();
        let (black, white) = (self.discs(Color::Black), self.discs(Color::White));
        if self.position().is_finished() {
            say!(lang, record_finished, place, moves, black, white)
        } else {
            say!(lang, record_unfinished, place, moves, black, white)
        }
    }
}

display_in_english!(Game);

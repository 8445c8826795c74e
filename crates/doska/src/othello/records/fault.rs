//! What is wrong with a move of a record.

use doska_words::say;

use crate::lang::display_in_english;
use crate::othello::{IllegalMove, Square};
use crate::{Lang, Message};

/// What is wrong with the move at which a [`Game`](super::Game) stops.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The rules forbid a disc on this square, or, with no square, a pass.
    Illegal(Option<Square>, IllegalMove),
    /// The square with this name or code is not on the board.
    OffBoard(String),
    /// This text is neither a square nor a pass.
    Unreadable(String),
}

impl Fault {
    /// The square that was played, if the record names one on the board.
    ///
    /// ```
    /// let game = doska::othello::replay(&b"f5a1"[..]).next().unwrap().unwrap();
    /// assert_eq!(game.fault().unwrap().square(), doska::othello::Square::new(0, 0));
    /// ```
    pub fn square(&self) -> Option<Square> {
        match self {
            Self::Illegal(square, _) => *square,
            Self::OffBoard(_) | Self::Unreadable(_) => None,
        }
    }

    /// Its name in JSON.
    pub(super) fn kind(&self) -> &'static str {
        match self {
            Self::Illegal(_, IllegalMove::Occupied(_)) => "occupied",
            Self::Illegal(_, IllegalMove::NoFlips(_)) => "no-flips",
            Self::Illegal(_, IllegalMove::MustMove(_)) => "must-move",
            Self::Illegal(_, IllegalMove::OutOfTurn(_)) => "out-of-turn",
            Self::Illegal(_, IllegalMove::GameOver) => "game-over",
            Self::OffBoard(_) => "off-board",
            Self::Unreadable(_) => "unreadable",
        }
    }
}

impl Message for Fault {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Illegal(_, reason) => reason.message(lang),
            Self::OffBoard(name) => say!(lang, record_off_board, name),
            Self::Unreadable(text) => say!(lang, record_not_a_move, text),
        }
    }
}

display_in_english!(Fault);

impl std::error::Error for Fault {}

//! Why a game, or a whole file, cannot be replayed.

use std::io;

use doska_words::say;

use super::MAX_GAME_BYTES;
use crate::lang::display_in_english;
use crate::{Lang, Message};

/// A game that cannot be replayed at all, or a fault of the file around the games.
#[derive(Debug)]
#[non_exhaustive]
pub struct RecordError {
    /// The game's number in the file, from 1, if the error is about one game.
    pub game: Option<u64>,
    /// The line on which that game starts, from 1, in a text format.
    pub line: Option<u64>,
    /// What is wrong.
    pub kind: RecordErrorKind,
}

/// The cause of a [`RecordError`].
#[derive(Debug)]
#[non_exhaustive]
pub enum RecordErrorKind {
    /// The source failed. Nothing follows.
    Io(io::Error),
    /// The content is in none of the formats.
    UnknownFormat,
    /// The file is empty, or is a part of the WTHOR base that holds something else.
    NoGames,
    /// A game is longer than [`MAX_GAME_BYTES`]. Nothing follows.
    TooLong,
    /// The record stops in the middle of a game, or before one that was promised.
    Truncated,
    /// A WTHOR header promises this many games, and more follow.
    Miscounted(u64),
    /// The game is on a board with this side, not 8.
    OtherSize(u32),
    /// The record is of the game with this name, not of Othello.
    OtherGame(String),
    /// This text, around the moves or in the starting position, breaks the format.
    Malformed(String),
}

impl RecordError {
    pub(super) fn is_fatal(&self) -> bool {
        matches!(self.kind, RecordErrorKind::Io(_) | RecordErrorKind::TooLong)
    }
}

impl RecordErrorKind {
    pub(super) fn in_game(self, game: u64, line: Option<u64>) -> RecordError {
        RecordError { game: Some(game), line, kind: self }
    }
}

impl From<RecordErrorKind> for RecordError {
    fn from(kind: RecordErrorKind) -> Self {
        Self { game: None, line: None, kind }
    }
}

impl From<io::Error> for RecordError {
    fn from(error: io::Error) -> Self {
        RecordErrorKind::Io(error).into()
    }
}

/// `game 3 (line 12)`.
pub(super) fn place(game: u64, line: Option<u64>, lang: Lang) -> String {
    match line {
        Some(line) => say!(lang, record_game_on_line, game, line),
        None => say!(lang, record_game, game),
    }
}

/// The start of a piece of a record, short and safe to quote.
pub(super) fn excerpt(text: &str) -> String {
    const SHOWN: usize = 24;
    let line = text.trim().lines().next().unwrap_or_default();
    let shown = line.chars().take(SHOWN).map(|c| if c.is_control() { '\u{fffd}' } else { c });
    shown.chain(line.chars().nth(SHOWN).map(|_| '…')).collect()
}

impl Message for RecordErrorKind {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Io(error) => say!(lang, record_unreadable, error),
            Self::UnknownFormat => say!(lang, record_unknown_format),
            Self::NoGames => say!(lang, record_no_games),
            Self::TooLong => say!(lang, record_too_long, megabytes = MAX_GAME_BYTES >> 20),
            Self::Truncated => say!(lang, record_truncated),
            Self::Miscounted(promised) => say!(lang, record_miscounted, promised),
            Self::OtherSize(side) => say!(lang, record_other_size, side),
            Self::OtherGame(name) => say!(lang, record_other_game, name),
            Self::Malformed(text) => say!(lang, record_malformed, text),
        }
    }
}

impl Message for RecordError {
    fn message(&self, lang: Lang) -> String {
        let cause = self.kind.message(lang);
        match self.game {
            Some(game) => format!("{}: {cause}", place(game, self.line, lang)),
            None => cause,
        }
    }
}

display_in_english!(RecordError);

impl std::error::Error for RecordError {}

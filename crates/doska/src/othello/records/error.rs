//! Why a game, or a whole file, cannot be replayed.

use std::io;

use super::MAX_GAME_BYTES;
use crate::lang::display_in_english;
use crate::{Lang, Message, tr};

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
        Some(line) => tr!(lang, "game {game} (line {line})", "партия {game} (строка {line})"),
        None => tr!(lang, "game {game}", "партия {game}"),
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
        let megabytes = MAX_GAME_BYTES >> 20;
        match self {
            Self::Io(error) => tr!(lang, "cannot read: {error}", "ошибка чтения: {error}"),
            Self::UnknownFormat => tr!(
                lang,
                "not a game record: expected transcripts (f5d6c3…), PGN, GGF or WTHOR",
                "это не запись партий: нужны строки ходов (f5d6c3…), PGN, GGF или WTHOR"
            ),
            Self::NoGames => tr!(lang, "the file holds no games", "в файле нет партий"),
            Self::TooLong => tr!(
                lang,
                "the game is longer than the limit of {megabytes} MiB",
                "запись партии длиннее предела в {megabytes} МиБ"
            ),
            Self::Truncated => tr!(lang, "the record is truncated", "запись обрезана"),
            Self::Miscounted(promised) => tr!(
                lang,
                "the header gives the number of games as {promised}, but more data follows",
                "число партий по заголовку — {promised}, но данных в файле больше"
            ),
            Self::OtherSize(side) => tr!(
                lang,
                "the board size is {side}x{side}, and only 8x8 games are replayed",
                "размер доски — {side}x{side}, а проверяются только партии на 8x8"
            ),
            Self::OtherGame(name) => {
                tr!(lang, "the game is `{name}`, not Othello", "это игра «{name}», а не реверси")
            }
            Self::Malformed(text) => tr!(
                lang,
                "the record is damaged at `{text}`",
                "запись повреждена, начиная с «{text}»"
            ),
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

//! What the text formats share: telling them apart, and cutting a stream into games.

use std::io::Read;

use super::{Game, RecordError, RecordErrorKind, ggf, pgn, transcript};
use crate::othello::read::ggs_side;
use crate::text::TextStream;
use crate::text::chars::is_space;

/// The most text that one game may take, comments included. A title above the games counts too.
pub const MAX_GAME_BYTES: usize = 1 << 20;

/// The text that a format sees. A game that fills it is past the limit.
const WINDOW: usize = MAX_GAME_BYTES + 1024;

/// Transcripts have no mark of their own, and further down any text has something like a move.
const MAX_TITLE_LINES: usize = 10;

/// What a format finds at the start of a text, and how many bytes that takes.
pub(super) type Found = (usize, Option<Result<Game, RecordErrorKind>>);

/// Reads one game, or one stretch that is not a game, from a text that starts with no space.
type Format = fn(&str) -> Found;

pub(super) struct TextRecords<R> {
    stream: TextStream<R>,
    format: Format,
    games: u64,
}

impl<R: Read> TextRecords<R> {
    /// The first line that belongs to a format decides, and those above it are a title.
    pub(super) fn open(mut stream: TextStream<R>) -> Result<Self, RecordError> {
        let text = stream.window(WINDOW)?;
        let (mut title_bytes, mut title_lines) = (0, 0);
        for line in text.split_inclusive('\n') {
            let ahead = text[title_bytes..].trim_start_matches(is_blank);
            if !line.chars().all(is_space) && !transcript::is_comment(ahead) {
                if let Some(format) = format_of(ahead, line, title_lines) {
                    stream.consume(title_bytes);
                    return Ok(Self { stream, format, games: 0 });
                }
                title_lines += 1;
            }
            title_bytes += line.len();
        }
        let is_empty = text.chars().all(is_space);
        Err(if is_empty { RecordErrorKind::NoGames } else { RecordErrorKind::UnknownFormat }.into())
    }

    pub(super) fn next_game(&mut self) -> Result<Option<Game>, RecordError> {
        loop {
            let line = Some(self.stream.line());
            let text = self.stream.window(WINDOW)?;
            let (len, found) = match text.len() - text.trim_start_matches(is_space).len() {
                0 if text.is_empty() => return Ok(None),
                0 => (self.format)(text),
                spaces => {
                    self.stream.consume(spaces);
                    continue;
                }
            };
            self.stream.consume(len);
            let found =
                if len > MAX_GAME_BYTES { Some(Err(RecordErrorKind::TooLong)) } else { found };
            if let Some(found) = found {
                self.games += 1;
                let mut game = found.map_err(|kind| kind.in_game(self.games, line))?;
                (game.number, game.line) = (self.games, line);
                return Ok(Some(game));
            }
        }
    }
}

/// The format that `line` starts. `text` is that line and all after it.
fn format_of(text: &str, line: &str, title_lines: usize) -> Option<Format> {
    if ggf::starts_in(line, text) {
        Some(ggf::read)
    } else if pgn::starts(text) {
        Some(pgn::read)
    } else if title_lines <= MAX_TITLE_LINES
        && (transcript::is_game(line) || ggs_side(text).is_some())
    {
        Some(transcript::read)
    } else {
        None
    }
}

/// White space within a line.
pub(super) fn is_blank(c: char) -> bool {
    c != '\n' && is_space(c)
}

/// The text up to its first line end.
pub(super) fn first_line(text: &str) -> &str {
    text.split_once('\n').map_or(text, |(line, _)| line)
}

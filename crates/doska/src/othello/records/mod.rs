//! Replaying game records from a stream, in constant memory.

mod error;
mod fault;
mod game;
mod ggf;
mod movetext;
mod notation;
mod pgn;
mod report;
#[cfg(test)]
mod samples;
#[cfg(test)]
mod tests;
mod text_records;
mod transcript;
mod wthor;

use std::fmt;
use std::io::Read;
use std::iter::FusedIterator;

use crate::text::{TextStream, check_start};
pub use error::{RecordError, RecordErrorKind};
pub use fault::Fault;
pub use game::Game;
pub use text_records::MAX_GAME_BYTES;
use text_records::TextRecords;
use wthor::Wthor;

/// The bytes that tell WTHOR from text, and one encoding from another.
const START_BYTES: u64 = 4096;

/// Replays every game of a file of transcripts, PGN, GGF or WTHOR, told apart by content.
///
/// Passes that a record leaves out are inferred. A game with an illegal move is a [`Game`] with a
/// [`Fault`]. One that cannot be replayed at all is a [`RecordError`], and the games after it
/// still come. A source with no games yields an error, so the iterator is never empty.
///
/// It takes linear time and a few megabytes, and does its own buffering.
///
/// ```
/// let mut games = doska::othello::replay("f5d6c3\nf5f5\n".as_bytes());
/// assert_eq!(games.next().unwrap()?.moves().len(), 3);
/// assert_eq!(games.next().unwrap()?.fault().unwrap().to_string(), "f5 is occupied");
/// assert!(games.next().is_none());
/// # Ok::<(), doska::othello::RecordError>(())
/// ```
pub fn replay<R: Read>(source: R) -> Replay<R> {
    Replay { source: Some(source), reader: None, yielded: false }
}

/// The iterator of [`replay`].
pub struct Replay<R> {
    /// The source, until the first game is asked for.
    source: Option<R>,
    /// The reader of its format, until the end or an error that nothing can follow.
    reader: Option<Reader<R>>,
    yielded: bool,
}

enum Reader<R> {
    Wthor(Wthor<R>),
    Text(TextRecords<R>),
}

impl<R: Read> Reader<R> {
    fn open(mut source: R) -> Result<Self, RecordError> {
        let mut start = Vec::new();
        let ended =
            (source.by_ref().take(START_BYTES).read_to_end(&mut start)? as u64) < START_BYTES;
        if wthor::starts_with_header(&start) {
            return Ok(Self::Wthor(Wthor::new(start, source, ended)));
        }
        check_start(&start).map_err(|_| RecordErrorKind::UnknownFormat)?;
        TextRecords::open(TextStream::new(start, source, ended)).map(Self::Text)
    }
}

impl<R: Read> Replay<R> {
    fn read(&mut self) -> Result<Option<Game>, RecordError> {
        if let Some(source) = self.source.take() {
            self.reader = Some(Reader::open(source)?);
        }
        match &mut self.reader {
            Some(Reader::Wthor(reader)) => reader.next_game(),
            Some(Reader::Text(reader)) => reader.next_game(),
            None => Ok(None),
        }
    }
}

impl<R: Read> Iterator for Replay<R> {
    type Item = Result<Game, RecordError>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut item = self.read().transpose();
        if !std::mem::replace(&mut self.yielded, true) {
            item.get_or_insert_with(|| Err(RecordErrorKind::NoGames.into()));
        }
        if item.as_ref().is_none_or(|item| item.as_ref().is_err_and(RecordError::is_fatal)) {
            self.reader = None;
        }
        item
    }
}

impl<R: Read> FusedIterator for Replay<R> {}

impl<R> fmt::Debug for Replay<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Replay").finish_non_exhaustive()
    }
}

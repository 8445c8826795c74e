//! WTHOR, the binary base of the Fédération Française d'Othello.
//!
//! A header is followed by games of a fixed size. A game is 8 bytes about the players and the
//! score, and then a byte for each move, `10 * row + col` from 1, padded with zeros.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read, Take};

use super::{Fault, Game, RecordError, RecordErrorKind};
use crate::othello::{Position, Square};
use crate::simd::Simd;

const HEADER_BYTES: usize = 16;
const DETAILS_BYTES: usize = 8;

/// The square of each move's byte.
static SQUARES: [Option<Square>; 256] = {
    let mut squares = [None; 256];
    let mut code = 11;
    while code <= 88 {
        squares[code as usize] = Square::new(code / 10 - 1, (code % 10_u8).wrapping_sub(1));
        code += 1;
    }
    squares
};

#[derive(Clone, Copy)]
struct Header {
    games: u64,
    side: u32,
    /// False for the lists of players and of tournaments, and for solitaires.
    holds_games: bool,
}

impl Header {
    /// There is no magic number, but text never starts with a date and sizes in binary.
    fn parse(bytes: &[u8]) -> Option<Self> {
        let &[century, _, month, day, a, b, c, d, names_low, names_high, _, _, side, kind, _, _] =
            bytes.first_chunk::<HEADER_BYTES>()?;
        let games = u32::from_le_bytes([a, b, c, d]).into();
        let dated = matches!(century, 19..=21) || (century == 0 && games > 0);
        let plausible =
            dated && month <= 12 && day <= 31 && matches!(side, 0 | 8 | 10) && kind <= 1;
        let holds_games = kind == 0 && (games > 0 || [names_low, names_high] == [0, 0]);
        plausible.then_some(Self { games, side: side.max(8).into(), holds_games })
    }

    fn game_bytes(self) -> usize {
        DETAILS_BYTES + (self.side * self.side - 4) as usize
    }
}

pub(super) fn starts_with_header(start: &[u8]) -> bool {
    let cut_short = start.len() < HEADER_BYTES && matches!(start, [19..=21, _, 1..=12, ..]);
    cut_short || Header::parse(start).is_some()
}

pub(super) struct Wthor<R> {
    source: BufReader<Chain<Cursor<Vec<u8>>, Take<R>>>,
    simd: Simd,
    record: Vec<u8>,
    header: Option<Header>,
    /// The games that the headers so far promise. Files that were joined have several headers.
    promised: u64,
    games: u64,
    ended: bool,
}

impl<R: Read> Wthor<R> {
    pub(super) fn new(start: Vec<u8>, source: R, ended: bool) -> Self {
        let source = Cursor::new(start).chain(source.take(if ended { 0 } else { u64::MAX }));
        let source = BufReader::with_capacity(1 << 16, source);
        Self {
            source,
            simd: Simd::best(),
            record: Vec::new(),
            header: None,
            promised: 0,
            games: 0,
            ended: false,
        }
    }

    pub(super) fn next_game(&mut self) -> Result<Option<Game>, RecordError> {
        if self.ended {
            return Ok(None);
        }
        self.record.clear();
        self.fill(HEADER_BYTES)?;
        while self.games == self.promised
            && let Some(header) = Header::parse(&self.record)
        {
            if !header.holds_games {
                return self.end(Some(RecordErrorKind::NoGames.into()));
            }
            self.header = Some(header);
            self.promised += header.games;
            self.record.clear();
            self.fill(HEADER_BYTES)?;
        }
        let Some(header) = self.header else {
            return self.end(Some(RecordErrorKind::Truncated.into()));
        };
        self.fill(header.game_bytes())?;
        let is_padding = self.games >= self.promised && self.record.iter().all(|&byte| byte == 0);
        if self.record.len() < header.game_bytes() || is_padding {
            return self.end(self.count_error());
        }
        self.games += 1;
        if header.side != 8 {
            return Err(RecordErrorKind::OtherSize(header.side).in_game(self.games, None));
        }
        let mut game = replay(self.simd, &self.record[DETAILS_BYTES..]);
        game.number = self.games;
        Ok(Some(game))
    }

    /// Reads until the record has `len` bytes or the source ends.
    fn fill(&mut self, len: usize) -> io::Result<()> {
        let missing = len - self.record.len();
        if let Some(bytes) = self.source.buffer().get(..missing) {
            self.record.extend_from_slice(bytes);
            self.source.consume(missing);
            return Ok(());
        }
        self.source.by_ref().take(missing as u64).read_to_end(&mut self.record).map(drop)
    }

    fn count_error(&self) -> Option<RecordError> {
        if self.games < self.promised {
            return Some(RecordErrorKind::Truncated.in_game(self.games + 1, None));
        }
        let surplus = self.games > self.promised || !self.record.is_empty();
        surplus.then(|| RecordErrorKind::Miscounted(self.promised).into())
    }

    fn end(&mut self, error: Option<RecordError>) -> Result<Option<Game>, RecordError> {
        self.ended = true;
        error.map_or(Ok(None), Err)
    }
}

fn replay(simd: Simd, codes: &[u8]) -> Game {
    // Only the zeros at the end are padding: one among the moves is a fault.
    let codes = &codes[..codes.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1)];
    let mut squares = [const { Square::new(0, 0).unwrap() }; 60];
    let mut len = 0;
    while let Some(square) = codes.get(len).and_then(|&code| SQUARES[usize::from(code)]) {
        squares[len] = square;
        len += 1;
    }
    let mut game = Game::new(Position::initial());
    game.play_all(simd, &squares[..len]);
    if let Some(code) = codes.get(len) {
        game.fail(Fault::OffBoard(code.to_string()));
    }
    game
}

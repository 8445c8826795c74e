//! Moves in running text, with their numbers and scores: what transcripts and PGN share.

use super::error::excerpt;
use super::game::Ply;
use super::{Fault, Game, notation};
use crate::othello::Position;
use crate::text::chars::{is_delimiter, is_minus, is_padding};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// A pass, or a letter with digits.
    Move(Result<Ply, Fault>),
    /// `12.`, `12...` or `12)`.
    MoveNumber(u32),
    /// `47-17`, `1/2-1/2` or `*`.
    Result(&'a str),
    /// Any other figure: a score, or a move number without its dot.
    Figure(&'a str),
    Word(&'a str),
    /// A character that only parts the others.
    Gap,
}

impl Token<'_> {
    pub(super) fn is_square(&self) -> bool {
        matches!(self, Self::Move(Ok(Ply::Place(_))))
    }
}

/// Splits the first token from a text that is not empty.
pub(super) fn token(text: &str) -> (Token<'_>, &str) {
    if let Some((ply, rest)) = notation::ply(text) {
        return (Token::Move(ply), rest);
    }
    let first = text.chars().next().unwrap_or(' ');
    if is_gap(first) || is_minus(first) || matches!(first, '+' | '.' | '…') {
        return (Token::Gap, &text[first.len_utf8().min(text.len())..]);
    }
    if let Some((number, rest)) = notation::leading_number(text)
        && let Some(rest) = rest.strip_prefix(['.', ')'])
        && !rest.starts_with(|c: char| c.is_ascii_digit())
    {
        return (Token::MoveNumber(number), rest);
    }
    let end = text.char_indices().skip(1).find(|&(_, c)| is_gap(c) || "{(".contains(c));
    let (word, rest) = text.split_at(end.map_or(text.len(), |(at, _)| at));
    let is_numeric = word.chars().all(|c| c.is_ascii_digit() || is_minus(c) || "½/.".contains(c));
    let token = if word == "*" || (is_numeric && word.trim_end_matches(is_minus).contains(is_minus))
    {
        Token::Result(word)
    } else if is_numeric {
        Token::Figure(word)
    } else {
        Token::Word(word)
    };
    (token, rest)
}

/// Spaces, the punctuation of lists and spreadsheets, and the marks of good and bad moves.
fn is_gap(c: char) -> bool {
    is_padding(c) || is_delimiter(c) || matches!(c, ':' | '[' | ']' | '!' | '?')
}

/// The tokens of a text, without the gaps.
pub(super) fn tokens(mut text: &str) -> impl Iterator<Item = Token<'_>> {
    let all = std::iter::from_fn(move || {
        let (token, rest) = (!text.is_empty()).then(|| token(text))?;
        text = rest;
        Some(token)
    });
    all.filter(|token| !matches!(token, Token::Gap))
}

/// Plays a game's tokens.
pub(super) struct Movetext<'a> {
    game: Game,
    /// Moves and words, legal or not.
    written: usize,
    move_number: u32,
    /// A score, if no move follows it. If one does, it is what is left of a damaged move.
    figure: Option<&'a str>,
    /// Whether the last token is a move's number or its letter, with the rest still to come.
    mid_move: bool,
}

impl<'a> Movetext<'a> {
    pub(super) fn new(start: Position) -> Self {
        Self { game: Game::new(start), written: 0, move_number: 0, figure: None, mid_move: false }
    }

    pub(super) fn push(&mut self, token: Token<'a>) {
        let ply = match token {
            Token::Gap => return,
            Token::Move(ply) => ply,
            Token::Word(word) => Err(Fault::Unreadable(excerpt(word))),
            Token::MoveNumber(number) => return self.number(number),
            Token::Figure(text) if self.is_next_number(text) => {
                return self.number(self.move_number + 1);
            }
            Token::Figure(text) | Token::Result(text) => {
                self.figure = self.figure.or((self.written > 0).then_some(text));
                let next_number = self.move_number.saturating_add(1).to_string();
                self.mid_move = self.move_number > 0 && next_number.starts_with(text);
                return;
            }
        };
        if let Some(figure) = self.figure.take() {
            self.game.fail(Fault::Unreadable(excerpt(figure)));
        }
        self.written += 1;
        self.mid_move = matches!(&ply, Err(Fault::Unreadable(word)) if is_half_a_move(word))
            && self.game.fault().is_none();
        match ply {
            Ok(ply) => self.game.play(ply, None),
            Err(fault) => self.game.fail(fault),
        }
    }

    /// Whether a figure is a move number without its dot. Such numbers start before the moves.
    fn is_next_number(&self, figure: &str) -> bool {
        let previous = figure.parse().ok().and_then(|number: u32| number.checked_sub(1));
        previous == Some(self.move_number) && (self.move_number > 0 || self.written == 0)
    }

    fn number(&mut self, number: u32) {
        self.move_number = number;
        self.mid_move = true;
    }

    pub(super) fn has_moves(&self) -> bool {
        self.written > 0
    }

    /// Whether every move so far is legal, and there is one more to make.
    pub(super) fn goes_on(&self) -> bool {
        self.game.fault().is_none() && !self.game.position().is_finished()
    }

    /// Whether a file that ends here has been cut short.
    pub(super) fn is_mid_move(&self) -> bool {
        let is_cut =
            matches!(self.game.fault(), Some(Fault::Unreadable(word)) if is_half_a_move(word));
        self.mid_move && (is_cut || self.goes_on())
    }

    pub(super) fn into_game(self) -> Game {
        self.game
    }
}

fn is_half_a_move(word: &str) -> bool {
    matches!(word.to_ascii_lowercase().as_bytes(), [b'a'..=b'h' | b'p'])
}

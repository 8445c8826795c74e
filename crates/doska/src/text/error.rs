//! The error of every reader: a place in the text, and a cause.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use doska_words::say;

use super::Fault;
use crate::lang::display_in_english;
use crate::{Lang, Message};

/// Why a text was refused, and where.
#[derive(Clone, Debug)]
pub struct ParseError {
    line: usize,
    column: usize,
    span: Range<usize>,
    fault: Arc<Fault>,
}

/// The sort of thing that is wrong with a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The bytes are not text.
    NotText,
    /// The text is past a stated limit.
    Limit,
    /// A board, or something that must come with it, is not there.
    Missing,
    /// A cell, a number or a bracket cannot be read.
    Syntax,
    /// The rows disagree with each other, with a size line, or with the puzzle.
    Shape,
    /// The text is clear, but the puzzle's rules forbid it.
    Rule,
    /// The text can be read in more than one way.
    Ambiguous,
    /// The text and the options contradict each other.
    Conflict,
}

impl ParseError {
    /// The sort of fault.
    ///
    /// ```
    /// let error = "".parse::<doska::snakes::Board>().unwrap_err();
    /// assert_eq!(error.kind(), doska::text::ErrorKind::Missing);
    /// ```
    pub fn kind(&self) -> ErrorKind {
        self.fault.kind
    }

    /// The line, from 1.
    ///
    /// ```
    /// let error = "K.\n.K".parse::<doska::knight::Board>().unwrap_err();
    /// assert_eq!(error.line(), 2);
    /// ```
    pub fn line(&self) -> usize {
        self.line
    }

    /// The column, in characters from 1.
    ///
    /// ```
    /// let error = "K.\n.K".parse::<doska::knight::Board>().unwrap_err();
    /// assert_eq!(error.column(), 2);
    /// ```
    pub fn column(&self) -> usize {
        self.column
    }

    /// The bytes of the text that are at fault. It is empty where something is missing.
    ///
    /// ```
    /// let error = "K.\n.K".parse::<doska::knight::Board>().unwrap_err();
    /// assert_eq!(error.span(), 4..5);
    /// ```
    pub fn span(&self) -> Range<usize> {
        self.span.clone()
    }

    /// What is wrong, without the place. [`Message::message`] gives place, cause and hint at once.
    ///
    /// ```
    /// let error = "K.\n.K".parse::<doska::knight::Board>().unwrap_err();
    /// assert!(error.cause(doska::Lang::En).starts_with("a second K"));
    /// ```
    pub fn cause(&self, lang: Lang) -> String {
        (self.fault.words)(lang)
    }

    /// What to try. Options go by the names of the command's flags.
    ///
    /// ```
    /// let error = "...".parse::<doska::knight::Board>().unwrap_err();
    /// assert!(error.hint(doska::Lang::En).unwrap().contains("--start"));
    /// ```
    pub fn hint(&self, lang: Lang) -> Option<String> {
        self.fault.hint.as_ref().map(|hint| hint(lang))
    }
}

impl Message for ParseError {
    fn message(&self, lang: Lang) -> String {
        let (line, column, cause) = (self.line, self.column, self.cause(lang));
        let hint = self.hint(lang).map(|hint| format!("; {hint}")).unwrap_or_default();
        say!(lang, at_line_and_column, line, column, cause) + &hint
    }
}

display_in_english!(ParseError);

impl std::error::Error for ParseError {}

impl PartialEq for ParseError {
    fn eq(&self, other: &Self) -> bool {
        self.span == other.span && self.to_string() == other.to_string()
    }
}

impl Eq for ParseError {}

/// The outcome of reading a slice of a text.
pub(crate) type Reading<'a, T> = Result<T, Refusal<'a>>;

/// An error whose line is not yet counted, so that it is cheap to make and to drop.
#[derive(Clone, Debug)]
pub(crate) struct Refusal<'a> {
    pub(crate) place: &'a str,
    pub(super) fault: Arc<Fault>,
}

impl Refusal<'_> {
    pub(crate) fn kind(&self) -> ErrorKind {
        self.fault.kind
    }

    /// Finds the place in `text`. A place outside it, such as an option, counts as the start.
    pub(crate) fn locate(self, text: &str) -> ParseError {
        let start = self.place.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        let span = Some(start..start.saturating_add(self.place.len()))
            .filter(|span| text.get(span.clone()).is_some())
            .unwrap_or(0..0);
        let before = &text.as_bytes()[..span.start];
        let lone_returns = memchr::memchr_iter(b'\r', before)
            .filter(|&at| !matches!(text.as_bytes()[at + 1..], [b'\n', ..] | [b'\r', b'\n', ..]))
            .count();
        let line_start = memchr::memrchr2(b'\n', b'\r', before).map_or(0, |at| at + 1);
        ParseError {
            line: 1 + memchr::memchr_iter(b'\n', before).count() + lone_returns,
            column: 1 + text[line_start..span.start].chars().count(),
            span,
            fault: self.fault,
        }
    }
}

/// A user's words inside a message: short, in quotes, and with nothing that a terminal would obey.
#[derive(Debug)]
pub(crate) struct Excerpt(String);

impl Excerpt {
    const LONGEST: usize = 24;

    pub(crate) fn new(text: &str) -> Self {
        let mut chars = text.chars();
        let mut shown = String::new();
        for c in chars.by_ref().take(Self::LONGEST) {
            match c {
                '\'' | '"' | '\\' => shown.push(c),
                _ => shown.extend(c.escape_debug()),
            }
        }
        shown.extend(chars.next().map(|_| '…'));
        Self(shown)
    }
}

impl fmt::Display for Excerpt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}`", self.0)
    }
}

//! The three ways in which solving ends.

use std::io::{self, Write};

use doska_words::say;

use super::{MAX_SEARCH_SQUARES, Method, Progress, Reason, Square, Tour};
use crate::lang::display_in_english;
use crate::{Lang, Message};

/// What [`solve`](super::solve) found. "No tour" is an answer, and running out of time is not.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// A tour.
    Found(Tour),
    /// No tour exists, for a reason that [`check`](super::check) can verify.
    Impossible(Reason),
    /// The search stopped without an answer.
    Undecided(Undecided),
}

impl Outcome {
    /// The tour, if one was found.
    ///
    /// ```
    /// use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(4, 4, Square::new(0, 0)).unwrap();
    /// assert!(solve(&board, &Options::default()).tour().is_none());
    /// ```
    pub fn tour(&self) -> Option<&Tour> {
        match self {
            Self::Found(tour) => Some(tour),
            _ => None,
        }
    }

    /// `"tour"`, `"none"` or `"undecided"`, as in the JSON.
    ///
    /// ```
    /// use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(2, 9, Square::new(0, 0)).unwrap();
    /// assert_eq!(solve(&board, &Options::default()).status(), "none");
    /// ```
    pub fn status(&self) -> &'static str {
        match self {
            Self::Found(_) => "tour",
            Self::Impossible(_) => "none",
            Self::Undecided(_) => "undecided",
        }
    }

    /// Streams one line of JSON. `closed` records what was asked for; `lang` words the messages.
    ///
    /// ```
    /// use doska::knight::{Board, Options, Square, solve};
    /// let board = Board::rectangle(1, 1, Square::new(0, 0)).unwrap();
    /// let mut json = Vec::new();
    /// solve(&board, &Options::default()).write_json(false, doska::Lang::En, &mut json)?;
    /// assert_eq!(json, b"{\"status\":\"tour\",\"closed\":false,\"path\":[[0,0]]}\n");
    /// # Ok::<(), std::io::Error>(())
    /// ```
    pub fn write_json(&self, closed: bool, lang: Lang, mut out: impl Write) -> io::Result<()> {
        write!(out, r#"{{"status":"{}","closed":{closed}"#, self.status())?;
        match self {
            Self::Found(tour) => {
                if let Some(attempts) = tour.attempts() {
                    write!(out, r#","attempts":{attempts}"#)?;
                }
                out.write_all(br#","path":"#)?;
                super::print::json_path(tour, &mut out)?;
            }
            Self::Impossible(reason) => {
                out.write_all(br#","reason":"#)?;
                reason.write_json(lang, &mut out)?;
            }
            Self::Undecided(undecided) => {
                let (cause, attempts) = (undecided.cause.name(), undecided.progress.attempts);
                write!(out, r#","cause":"{cause}","attempts":{attempts},"message":"#)?;
                serde_json::to_writer(&mut out, &undecided.message(lang))?;
            }
        }
        out.write_all(b"}\n")
    }
}

/// What stopped a search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Stop {
    /// The time limit passed.
    TimeLimit,
    /// The cancel flag was set.
    Cancelled,
    /// Warnsdorff's rule used all its attempts.
    GaveUp,
    /// The board has more than [`MAX_SEARCH_SQUARES`] squares, so Warnsdorff's rule did not begin.
    TooLarge,
    /// The system would not give the search [its memory](Undecided::memory), so it did not begin.
    OutOfMemory,
}

impl Stop {
    fn name(self) -> &'static str {
        match self {
            Self::TimeLimit => "time-limit",
            Self::Cancelled => "cancelled",
            Self::GaveUp => "gave-up",
            Self::TooLarge => "too-large",
            Self::OutOfMemory => "out-of-memory",
        }
    }
}

/// A search that stopped. A tour may still exist.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Undecided {
    /// How it searched.
    pub method: Method,
    /// What stopped it.
    pub cause: Stop,
    /// How far it came.
    pub progress: Progress,
    /// About how many bytes it needs, if it came as far as asking for them.
    pub memory: u64,
    /// When Warnsdorff's rule gave up, its last walk, from the start to the dead end. Else empty.
    pub dead_end: Vec<Square>,
}

impl Message for Undecided {
    fn message(&self, lang: Lang) -> String {
        let seconds = format!("{:.1}", self.progress.elapsed.as_secs_f64());
        let attempts = self.progress.attempts;
        match self.cause {
            Stop::TimeLimit if self.method == Method::Warnsdorff => {
                say!(lang, undecided_rule_out_of_time, attempts, seconds)
            }
            Stop::TimeLimit => say!(lang, undecided_out_of_time, seconds),
            Stop::Cancelled => say!(lang, undecided_cancelled, seconds),
            Stop::GaveUp => say!(lang, undecided_gave_up, attempts),
            Stop::TooLarge => say!(lang, undecided_too_large, most = MAX_SEARCH_SQUARES),
            Stop::OutOfMemory => {
                say!(lang, undecided_out_of_memory, mebibytes = self.memory.div_ceil(1 << 20))
            }
        }
    }
}

display_in_english!(Undecided);

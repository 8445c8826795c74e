//! Hooks in Rust, for the four problems that the engine solves. A folder names them with `engine:`.
//!
//! They stand in for `rules.py` and the reference, since their generators are tuned and pinned,
//! their mistakes come in families, and they judge on a machine with no Python. Nothing else in the
//! judge knows a puzzle.

mod knight;
mod knight_walls;
mod othello;
mod snakes;
#[cfg(test)]
mod tests;

use std::fmt::Display;

use doska::Message;
use doska::text::ParseError;

use crate::Text;
use crate::exam::Outcome;
use crate::problem::{Check, Evidence};

/// An input is what a program reads. All hooks but `read` take only those that these hooks wrote.
pub(crate) struct Engine {
    pub(crate) name: &'static str,
    pub(crate) puzzle: &'static str,
    /// Whether an input is shown as named values, rather than as a program reads it.
    pub(crate) shows_names: bool,
    /// Takes any form that the engine reads, and holds it to the constraints.
    pub(crate) read: fn(&str) -> Result<String, Text>,
    /// The extra round, the strongest inputs first.
    pub(crate) generate: fn() -> Vec<String>,
    pub(crate) solve: fn(&str) -> Option<String>,
    pub(crate) check: fn(&str, &str) -> Option<Check>,
    pub(crate) smaller: fn(&str) -> Vec<String>,
    pub(crate) is_small: fn(&str) -> bool,
    pub(crate) outline: fn(&str) -> Text,
    pub(crate) explain: fn(&str) -> Evidence,
    pub(crate) models: fn() -> Vec<Model>,
    /// The mistake that a wrong answer shows by itself.
    pub(crate) mistake: Option<fn(&str, &str) -> Option<&'static str>>,
}

/// One form of a mistake, by what it makes of an input.
pub(crate) struct Model {
    pub(crate) id: &'static str,
    pub(crate) predict: Box<dyn Fn(&str) -> Outcome>,
}

impl Engine {
    pub(crate) fn named(name: &str) -> Option<&'static Self> {
        let all = [&snakes::HOOKS, &othello::HOOKS, &knight::HOOKS, &knight_walls::HOOKS];
        all.into_iter().find(|engine| engine.name == name)
    }
}

fn written(inputs: Vec<impl Display>) -> Vec<String> {
    inputs.iter().map(ToString::to_string).collect()
}

/// For a problem whose one right answer is a word, in any case.
fn check_word(answer: Option<String>, output: &str) -> Option<Check> {
    Some(if answer?.eq_ignore_ascii_case(output.trim()) {
        Check::Right
    } else {
        Check::Wrong(None)
    })
}

fn words(message: &impl Message) -> Text {
    Text::new(|lang| message.message(lang))
}

/// The one board of a learner's input, from a reader that takes files of many.
fn only_one<T>(read: Result<Vec<T>, ParseError>) -> Result<T, Text> {
    let mut boards = read.map_err(|error| words(&error))?;
    let count = boards.len();
    boards.pop().filter(|_| count == 1).ok_or_else(|| text!(puzzle_one_board, count))
}

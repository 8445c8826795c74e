//! What a problem says about an answer, and how it can be at fault itself.

use std::fmt;
use std::path::PathBuf;

use doska::{Lang, Message};
use serde::{Deserialize, Serialize};

use crate::Text;
use crate::package::checker::Award;

/// A checker's decision.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Check {
    Right,
    /// Right, for what the checker says and not for the test's whole worth.
    Awarded(Award),
    /// There is a comment where comparing the answer with ours would not show why.
    Wrong(Option<Text>),
}

/// The problem itself is broken. The words are for its author: they may quote a secret test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The file at fault.
    pub place: Option<PathBuf>,
    /// From 1.
    pub line: Option<usize>,
    pub cause: Text,
}

impl Fault {
    pub fn new(cause: Text) -> Self {
        Self { place: None, line: None, cause }
    }

    pub(crate) fn at(place: impl Into<PathBuf>, line: Option<usize>, cause: Text) -> Self {
        Self { place: Some(place.into()), line, cause }
    }
}

impl Message for Fault {
    fn message(&self, lang: Lang) -> String {
        let cause = self.cause.get(lang);
        match (&self.place, self.line) {
            (Some(place), Some(line)) => format!("{}:{line}: {cause}", place.display()),
            (Some(place), None) => format!("{}: {cause}", place.display()),
            (None, _) => cause.to_owned(),
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for Fault {}

/// What a learner needs to see that our answer is right.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Evidence {
    /// The board as plain text for a terminal, in a font of fixed width.
    pub drawing: Option<Text>,
    /// The route or the line that proves the answer, as plain text.
    pub proof: Option<Text>,
    /// The board with the answer on it.
    pub svg: Option<Text>,
}

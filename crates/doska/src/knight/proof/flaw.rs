//! Why a reason proves nothing.

use std::fmt;

use doska_words::say;

use crate::{Lang, Message};

/// The most characters of a JSON error to repeat, since it may quote the input.
const MAX_DETAIL: usize = 100;

/// Why a claim of "no tour" was not accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ProofFlaw {
    /// Its `kind` is missing, or is none that this release knows.
    UnknownKind,
    /// A field is missing or has the wrong form.
    #[non_exhaustive]
    Malformed {
        /// What was expected, in English.
        detail: String,
    },
    /// It rules out closed tours, but the question is about any tour.
    OnlyClosed,
    /// What it says of the board is false, or does not rule a tour out.
    DoesNotHold,
    /// A step of a search does not follow from the board and the steps before it.
    #[non_exhaustive]
    Step {
        /// Its place in the list, from 0.
        index: usize,
    },
    /// A search stops before it has ruled out every tour.
    Unfinished,
    /// A search asks for far more work than its length and the board's size allow.
    TooCostly,
    /// It was changed after it was written, or was written for another board.
    Seal,
}

impl ProofFlaw {
    pub(super) fn malformed(error: serde_json::Error) -> Self {
        let text = error.to_string();
        Self::Malformed {
            detail: text.chars().filter(|c| !c.is_control()).take(MAX_DETAIL).collect(),
        }
    }
}

impl Message for ProofFlaw {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::UnknownKind => say!(lang, proof_unknown_kind),
            Self::Malformed { detail } => say!(lang, proof_malformed, detail),
            Self::OnlyClosed => say!(lang, proof_only_closed),
            Self::DoesNotHold => say!(lang, proof_does_not_hold),
            Self::Step { index } => say!(lang, proof_false_step, index),
            Self::Unfinished => say!(lang, proof_unfinished),
            Self::TooCostly => say!(lang, proof_too_costly),
            Self::Seal => say!(lang, proof_altered),
        }
    }
}

impl fmt::Display for ProofFlaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for ProofFlaw {}

//! Why a reason proves nothing.

use std::fmt;

use crate::{Lang, Message, tr};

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
            Self::UnknownKind => tr!(
                lang,
                "the reason has no \"kind\" that this release of doska knows",
                "у причины нет поля \"kind\", известного этой версии doska"
            ),
            Self::Malformed { detail } => {
                tr!(lang, "the proof is damaged: {detail}", "доказательство повреждено: {detail}")
            }
            Self::OnlyClosed => tr!(
                lang,
                "the proof rules out closed tours only, and the question is about any tour",
                "доказательство исключает только замкнутые обходы, а вопрос — о любом обходе"
            ),
            Self::DoesNotHold => tr!(
                lang,
                "the proof does not hold for this board",
                "для этой доски доказательство неверно"
            ),
            Self::Step { index } => tr!(
                lang,
                "step {index} of the proof (counting from 0) does not hold for this board",
                "шаг {index} доказательства (считая с 0) для этой доски неверен"
            ),
            Self::Unfinished => tr!(
                lang,
                "the proof stops before it has ruled out every tour",
                "доказательство обрывается, не исключив все обходы"
            ),
            Self::TooCostly => tr!(
                lang,
                "the proof takes more work to check than one of its length may",
                "проверка доказательства требует больше работы, чем допустимо при его длине"
            ),
            Self::Seal => tr!(
                lang,
                "the proof was altered, or was written for another board",
                "доказательство изменено или написано для другой доски"
            ),
        }
    }
}

impl fmt::Display for ProofFlaw {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

impl std::error::Error for ProofFlaw {}

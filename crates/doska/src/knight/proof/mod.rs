//! Why a board has no tour, and the check of such a reason.

mod rectangle;

pub use rectangle::{Obstacle, RectangleReason};
use serde_json::Value;

use super::Board;
use crate::{Lang, Message, tr};

/// Why a board has no tour.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The board has no walls, and its size or start rules a tour out.
    Rectangle(RectangleReason),
}

impl Reason {
    /// The reason as JSON, with its `kind` and `message`.
    pub fn to_json(&self, lang: Lang) -> Value {
        let Self::Rectangle(reason) = self;
        let mut json = serde_json::json!(reason);
        json["message"] = self.message(lang).into();
        json
    }

    /// Reads what [`Self::to_json`] wrote.
    pub fn from_json(json: &Value) -> Result<Self, serde_json::Error> {
        serde::Deserialize::deserialize(json).map(Self::Rectangle)
    }
}

impl Message for Reason {
    fn message(&self, lang: Lang) -> String {
        let Self::Rectangle(reason) = self;
        reason.message(lang)
    }
}

/// Why a reason proves nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProofFlaw;

impl Message for ProofFlaw {
    fn message(&self, lang: Lang) -> String {
        tr!(lang, "the reason does not hold for this board", "причина не подходит к этой доске")
    }
}

pub(super) fn verify(board: &Board, reason: &Reason, closed: bool) -> Result<(), ProofFlaw> {
    let Reason::Rectangle(reason) = reason;
    if reason.holds(board, closed) { Ok(()) } else { Err(ProofFlaw) }
}

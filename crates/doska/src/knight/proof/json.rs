//! Reads a reason from JSON, straight into its own types: a proof may be hundreds of megabytes,
//! and a tree of its values would be many times that.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::argument::Argument;
use super::{ProofFlaw, Reason, RectangleReason, WallsReason};

/// Where a reason's JSON is.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Reason(&'a Value),
    /// The text of a whole answer, which has it under `"reason"`.
    Answer(&'a str),
}

#[derive(Deserialize)]
struct Answer<T> {
    reason: T,
}

#[derive(Deserialize)]
struct Kind {
    kind: String,
}

#[derive(Deserialize)]
struct Sealed {
    closed: bool,
    seal: String,
}

impl Source<'_> {
    pub(super) fn reason(self) -> Result<Reason, ProofFlaw> {
        let Kind { kind } = self.fields().map_err(|_| ProofFlaw::UnknownKind)?;
        let argument = match kind.as_str() {
            "colours" => Argument::Colours(self.fields()?),
            "cut-off" => Argument::CutOff(self.fields()?),
            "dead-ends" => Argument::DeadEnds(self.fields()?),
            "crowded" => Argument::Crowded(self.fields()?),
            "search" => Argument::Search(self.fields()?),
            kind if RectangleReason::KINDS.contains(&kind) => {
                return self.fields().map(Reason::Rectangle);
            }
            _ => return Err(ProofFlaw::UnknownKind),
        };
        let Sealed { closed, seal } = self.fields()?;
        Ok(Reason::Walls(WallsReason { argument, closed, seal }))
    }

    /// Those fields of the reason that `T` has.
    fn fields<T: DeserializeOwned>(self) -> Result<T, ProofFlaw> {
        match self {
            Self::Reason(json) => T::deserialize(json),
            Self::Answer(text) => serde_json::from_str(text).map(|Answer { reason }| reason),
        }
        .map_err(ProofFlaw::malformed)
    }
}

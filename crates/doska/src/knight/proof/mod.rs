//! Why a board has no tour, and the check of such a reason.
//!
//! The checks read the board and the proof, and share no code with the search.

pub(super) mod argument;
pub(super) mod counting;
mod deductions;
mod flaw;
mod json;
mod rectangle;
mod replay;
mod shorten;
mod story;
mod trace;
mod walls;
mod wording;

use std::{fmt, io};

pub use flaw::ProofFlaw;
pub use rectangle::{Obstacle, RectangleReason};
use serde_json::Value;
pub use story::StoryStep;
pub use walls::WallsReason;

use super::{Board, Square};
use crate::{Lang, Message};

/// Why a board has no tour: a proof that [`check`](super::check) verifies, and a sentence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// The board has no walls, and its size or start rules a tour out.
    Rectangle(RectangleReason),
    /// The walls rule a tour out.
    Walls(WallsReason),
}

impl Reason {
    /// The reason as a JSON object, with its `kind`, its `message` and the data of its proof.
    ///
    /// ```
    /// use doska::knight::{Board, Options, Outcome, Square, solve};
    /// let board = Board::rectangle(2, 9, Square::new(0, 0)).unwrap();
    /// let Outcome::Impossible(reason) = solve(&board, &Options::default()) else { panic!() };
    /// assert_eq!(reason.to_json(doska::Lang::En)["kind"], "too-narrow");
    /// ```
    pub fn to_json(&self, lang: Lang) -> Value {
        match self {
            Self::Rectangle(reason) => {
                let mut json = serde_json::json!(reason);
                json["message"] = self.message(lang).into();
                json
            }
            Self::Walls(reason) => serde_json::json!(reason.json(lang)),
        }
    }

    /// Streams the same object, without first building a long proof in memory.
    pub(super) fn write_json(&self, lang: Lang, out: impl io::Write) -> serde_json::Result<()> {
        match self {
            Self::Rectangle(_) => serde_json::to_writer(out, &self.to_json(lang)),
            Self::Walls(reason) => serde_json::to_writer(out, &reason.json(lang)),
        }
    }

    /// Reads what [`Self::to_json`] wrote, in this release or an earlier one. It does not check
    /// that the reason is true, and ignores the `message`.
    ///
    /// ```
    /// use doska::knight::{Board, Options, Outcome, Reason, Square, solve};
    /// let board = Board::rectangle(2, 9, Square::new(0, 0)).unwrap();
    /// let Outcome::Impossible(reason) = solve(&board, &Options::default()) else { panic!() };
    /// assert_eq!(Reason::from_json(&reason.to_json(doska::Lang::Ru)), Ok(reason));
    /// ```
    pub fn from_json(json: &Value) -> Result<Self, ProofFlaw> {
        json::Source::Reason(json).reason()
    }

    /// Reads the `"reason"` of the JSON of a whole answer.
    pub(super) fn from_answer(text: &str) -> Result<Self, ProofFlaw> {
        json::Source::Answer(text).reason()
    }

    /// The squares of `board` that the proof is about, row by row: those that a picture should
    /// mark. There are none when it is about the board as a whole.
    ///
    /// ```
    /// use doska::knight::{Board, Options, Outcome, Square, solve};
    /// let board: Board = "K#.\n...\n..#".parse().unwrap();
    /// let Outcome::Impossible(reason) = solve(&board, &Options::default()) else { panic!() };
    /// assert_eq!(reason.squares(&board), [Square::new(1, 1)]); // No move leads there.
    /// ```
    pub fn squares(&self, board: &Board) -> Vec<Square> {
        match self {
            Self::Rectangle(_) => Vec::new(),
            Self::Walls(reason) => reason.squares(board),
        }
    }

    /// The proof of the same kind with the shortest [story](Self::story) that a brief search finds. It tries
    /// on boards with walls of up to 256 squares, and for some milliseconds.
    ///
    /// ```
    /// use doska::knight::{Answer, Board, Options, Outcome, check, solve};
    /// let board: Board = "K....\n.....\nXX...\n.....\n.....".parse().unwrap();
    /// let Outcome::Impossible(reason) = solve(&board, &Options::default()) else { panic!() };
    /// assert_eq!(check(&board, &Answer::NoTour(reason.shortened(&board)), false), Ok(()));
    /// ```
    #[must_use]
    pub fn shortened(self, board: &Board) -> Self {
        match self {
            Self::Walls(reason)
                if board.area() <= shorten::MAX_SQUARES
                    && reason.verify(board, reason.closed).is_ok() =>
            {
                let argument = shorten::argument(board, reason.closed, reason.argument);
                Self::Walls(WallsReason::new(board, reason.closed, argument))
            }
            reason => reason,
        }
    }
}

impl Message for Reason {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Rectangle(reason) => reason.message(lang),
            Self::Walls(reason) => reason.message(lang),
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

/// Checks that `reason` proves that `board` has no tour, or with `closed` no closed one.
pub(super) fn verify(board: &Board, reason: &Reason, closed: bool) -> Result<(), ProofFlaw> {
    match reason {
        Reason::Rectangle(reason) if reason.holds(board, closed) => Ok(()),
        Reason::Rectangle(reason) if reason.holds(board, true) => Err(ProofFlaw::OnlyClosed),
        Reason::Rectangle(_) => Err(ProofFlaw::DoesNotHold),
        Reason::Walls(reason) => reason.verify(board, closed),
    }
}

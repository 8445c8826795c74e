//! The proofs for boards with walls, as data. Their JSON is frozen: old proofs must keep verifying.

use std::{fmt, io};

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::{ProofFlaw, counting, replay, wording};
use crate::knight::{Board, Square};
use crate::{Lang, Message};

/// Why a board with walls has no tour. [`Reason::to_json`](super::Reason::to_json) gives its data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WallsReason {
    pub(in crate::knight) argument: Argument,
    /// Whether only closed tours are ruled out.
    closed: bool,
    /// A checksum of the board, the question and the argument. The argument must hold without it;
    /// this only exposes a change that happens to leave the argument true.
    seal: String,
}

/// The kinds of proof, simplest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(in crate::knight) enum Argument {
    /// Moves alternate colours, and these counts cannot.
    Colours { start_colour: u64, other_colour: u64 },
    /// No moves lead from the start to `count` squares, of which `square` is the first.
    CutOff { square: Square, count: u64 },
    /// The tour would have to end in each of these pockets.
    DeadEnds { pockets: Vec<Pocket> },
    /// These squares of one colour need more moves than their neighbours can give.
    Crowded { squares: Vec<Square>, need: u64, have: u64 },
    /// A search tree, as the list of its dead branches. The last of them is the root.
    Search { steps: Vec<Step> },
}

/// The `size` squares that are joined to `square` other than through `gate`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::knight) struct Pocket {
    pub(in crate::knight) square: Square,
    pub(in crate::knight) gate: Square,
    pub(in crate::knight) size: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::knight) enum Step {
    /// A set of squares, in reading order, whose border later cases argue about.
    Region(Vec<Run>),
    Case(Case),
}

/// The free squares of a row between two columns: `[row, first, last]`.
pub(in crate::knight) type Run = [u32; 3];

/// No tour has every link of `with` and none of `without`, as the earlier steps in `using` show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::knight) struct Case {
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(in crate::knight) with: Vec<Link>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(in crate::knight) without: Vec<Link>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(in crate::knight) using: Vec<u32>,
}

/// Something that a tour has or has not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub(in crate::knight) enum Link {
    /// A move between two squares, in either direction.
    Move(Square, Square),
    /// Its last square.
    End(Square),
}

const KINDS: [&str; 5] = ["colours", "cut-off", "dead-ends", "crowded", "search"];

impl WallsReason {
    pub(in crate::knight) fn new(board: &Board, closed: bool, argument: Argument) -> Self {
        Self { seal: seal(board, closed, &argument), argument, closed }
    }

    pub(super) fn to_json(&self) -> Value {
        let mut json = serde_json::json!(self.argument);
        json["closed"] = self.closed.into();
        json["seal"] = self.seal.as_str().into();
        json
    }

    pub(super) fn from_json(kind: &str, json: &Value) -> Result<Self, ProofFlaw> {
        #[derive(Deserialize)]
        struct Envelope {
            closed: bool,
            seal: String,
        }
        if !KINDS.contains(&kind) {
            return Err(ProofFlaw::UnknownKind);
        }
        let argument = Argument::deserialize(json).map_err(ProofFlaw::malformed)?;
        let Envelope { closed, seal } =
            Envelope::deserialize(json).map_err(ProofFlaw::malformed)?;
        Ok(Self { argument, closed, seal })
    }

    pub(super) fn verify(&self, board: &Board, closed: bool) -> Result<(), ProofFlaw> {
        // A board without walls may be far too large to look at square by square.
        if !board.has_walls() {
            return Err(ProofFlaw::DoesNotHold);
        }
        // A board without any tour has no closed one, but not the other way round.
        if self.closed && !closed {
            return Err(ProofFlaw::OnlyClosed);
        }
        let closed = self.closed;
        match &self.argument {
            &Argument::Colours { start_colour, other_colour } => {
                counting::colours(board, closed, [start_colour, other_colour])
            }
            &Argument::CutOff { square, count } => counting::cut_off(board, square, count),
            Argument::DeadEnds { pockets } => counting::dead_ends(board, closed, pockets),
            Argument::Crowded { squares, need, have } => {
                counting::crowded(board, closed, squares, *need, *have)
            }
            Argument::Search { steps } => replay::search(board, closed, steps),
        }?;
        if self.seal == seal(board, closed, &self.argument) { Ok(()) } else { Err(ProofFlaw::Seal) }
    }

    pub(super) fn squares(&self, board: &Board) -> Vec<Square> {
        if !board.has_walls() {
            return Vec::new();
        }
        let mut squares = match &self.argument {
            Argument::Colours { .. } => Vec::new(),
            Argument::CutOff { square, .. } => counting::joined_to(board, *square, None),
            Argument::DeadEnds { pockets } => (pockets.iter().take(2))
                .flat_map(|pocket| counting::joined_to(board, pocket.square, Some(pocket.gate)))
                .collect(),
            Argument::Crowded { squares, .. } => squares.clone(),
            Argument::Search { steps } => replay::focus(board, steps),
        };
        squares.retain(|&square| board.is_free(square));
        squares.sort_unstable();
        squares.dedup();
        squares
    }
}

impl Message for WallsReason {
    fn message(&self, lang: Lang) -> String {
        wording::sentence(&self.argument, self.closed, lang)
    }
}

impl fmt::Display for WallsReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message(Lang::En))
    }
}

fn seal(board: &Board, closed: bool, argument: &Argument) -> String {
    let mut sum = Checksum(0xcbf2_9ce4_8422_2325);
    let start = board.start();
    for number in [board.rows(), board.cols(), start.row, start.col, closed.into()] {
        sum.add(number.into());
    }
    board.walls().for_each(|wall| sum.add(board.index(wall) as u64));
    serde_json::to_writer(&mut sum, argument).expect("a checksum takes any bytes");
    format!("{:016x}", sum.0)
}

/// FNV-1a, over numbers as well as bytes.
struct Checksum(u64);

impl Checksum {
    fn add(&mut self, value: u64) {
        self.0 = (self.0 ^ value).wrapping_mul(0x0100_0000_01b3);
    }
}

impl io::Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        bytes.iter().for_each(|&byte| self.add(byte.into()));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

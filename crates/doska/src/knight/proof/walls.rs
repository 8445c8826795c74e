//! A proof for a board with walls, sealed to its board and its question.

use std::{fmt, io};

use serde::Serialize;

use super::argument::Argument;
use super::{ProofFlaw, counting, replay, wording};
use crate::knight::{Board, Square};
use crate::{Lang, Message};

/// Why a board with walls has no tour. [`Reason::to_json`](super::Reason::to_json) gives its data.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WallsReason {
    pub(in crate::knight) argument: Argument,
    /// Whether only closed tours are ruled out.
    pub(super) closed: bool,
    /// A checksum of the board, the question and the argument. The argument must hold without it;
    /// this only exposes a change that happens to leave the argument true.
    pub(super) seal: String,
}

impl WallsReason {
    pub(in crate::knight) fn new(board: &Board, closed: bool, argument: Argument) -> Self {
        Self { seal: seal(board, closed, &argument), argument, closed }
    }

    pub(super) fn json(&self, lang: Lang) -> impl Serialize {
        #[derive(Serialize)]
        struct Json<'a> {
            message: String,
            #[serde(flatten)]
            argument: &'a Argument,
            closed: bool,
            seal: &'a str,
        }
        let Self { argument, closed, seal } = self;
        Json { message: self.message(lang), argument, closed: *closed, seal }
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
            Argument::Colours(proof) => counting::colours(board, closed, proof),
            Argument::CutOff(proof) => counting::cut_off(board, proof),
            Argument::DeadEnds(proof) => counting::dead_ends(board, closed, &proof.pockets),
            Argument::Crowded(proof) => counting::crowded(board, closed, proof),
            Argument::Search(proof) => replay::search(board, closed, proof),
        }?;
        if self.seal == seal(board, closed, &self.argument) { Ok(()) } else { Err(ProofFlaw::Seal) }
    }

    pub(super) fn squares(&self, board: &Board) -> Vec<Square> {
        if !board.has_walls() {
            return Vec::new();
        }
        let mut squares = match &self.argument {
            Argument::Colours(_) => Vec::new(),
            Argument::CutOff(proof) => counting::joined_to(board, proof.square, None),
            Argument::DeadEnds(proof) => (proof.pockets.iter().take(2))
                .flat_map(|pocket| counting::joined_to(board, pocket.square, Some(pocket.gate)))
                .collect(),
            Argument::Crowded(proof) => proof.squares.clone(),
            Argument::Search(proof) => replay::focus(board, proof),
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

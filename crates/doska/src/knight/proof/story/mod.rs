//! A proof as steps that a learner can follow, each with its words and its drawing.

mod counting;
mod inference;
mod phrases;
mod search;

use doska_words::say;
use serde::Serialize;

use super::argument::Argument;
use super::{ProofFlaw, Reason, shorten};
use crate::Lang;
use crate::knight::picture::Sketch;
use crate::knight::{Board, Budget, Obstacle, Options, RectangleReason, Square, walls};

/// The most squares that a step lists.
const MAX_SQUARES: usize = 1024;

/// One step of [`Reason::story`]. Its JSON has `text` and `squares`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct StoryStep {
    /// Whole sentences. They cite other steps by their numbers, from 1.
    pub text: String,
    /// The squares that it is about, row by row: at most 1,024.
    pub squares: Vec<Square>,
    /// Whether it rests on a supposition, and holds only until that is refuted.
    #[serde(skip)]
    pub is_within_case: bool,
    #[serde(skip)]
    pub(in crate::knight) sketch: Sketch,
}

impl Reason {
    /// Tells the proof step by step, without what its contradiction does not need. Of a proof of
    /// over 60 steps, it gives the size and the outline. Use [`Self::shortened`] first.
    ///
    /// # Errors
    ///
    /// The proof does not hold for `board`.
    ///
    /// ```
    /// use doska::knight::{Board, Options, Outcome, solve};
    /// let board: Board = "K....\n.....\nXX...\n.....\n.....".parse()?;
    /// let Outcome::Impossible(reason) = solve(&board, &Options::default()) else { panic!() };
    /// let story = reason.shortened(&board).story(&board, doska::Lang::En)?;
    /// assert!(story.iter().any(|step| step.text.contains("0,4 has only two moves")));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn story(&self, board: &Board, lang: Lang) -> Result<Vec<StoryStep>, ProofFlaw> {
        let closed = match self {
            Self::Rectangle(reason) => reason.closed,
            Self::Walls(reason) => reason.closed,
        };
        super::verify(board, self, closed)?;
        let mut teller = Teller { board, closed, lang, steps: Vec::new() };
        match self {
            Self::Rectangle(reason) => teller.rectangle(reason),
            Self::Walls(reason) => teller.argument(&reason.argument),
        }
        if let Some(last) = teller.steps.last_mut() {
            last.text += &format!(" {}", say!(lang, story_no_tour, closed));
        }
        Ok(teller.steps)
    }
}

struct Teller<'a> {
    board: &'a Board,
    closed: bool,
    lang: Lang,
    steps: Vec<StoryStep>,
}

impl Teller<'_> {
    fn argument(&mut self, argument: &Argument) {
        match argument {
            Argument::Colours(_) => self.unequal_colours(),
            Argument::CutOff(proof) => self.cut_off(proof.square),
            Argument::DeadEnds(proof) => self.dead_ends(&proof.pockets),
            Argument::Crowded(proof) => self.crowded(proof),
            Argument::Search(proof) => self.search(proof),
        }
    }

    fn rectangle(&mut self, reason: &RectangleReason) {
        let (board, closed) = (self.board, self.closed);
        match reason.kind {
            Obstacle::TooNarrow => self.too_narrow(),
            Obstacle::LoneCentre => self.cut_off(Square::new(1, 1)),
            Obstacle::OddBoard => self.unequal_colours(),
            Obstacle::InnerLine | Obstacle::FourLines => self.four_lines(reason),
            // Nobody wants to follow every path, so this is told as if the board had walls.
            Obstacle::SmallBoard => {
                let mut budget = Budget::new(&Options { time_limit: None, ..Options::default() });
                let Ok(Err(argument)) = walls::decide(board, closed, 0, &mut budget) else {
                    unreachable!("every path has been tried")
                };
                self.argument(&shorten::argument(board, closed, argument));
            }
        }
    }

    /// Adds a step about the squares that `sketch` marks, and returns its number.
    fn tell(&mut self, text: String, sketch: Sketch) -> usize {
        let mut squares: Vec<_> = sketch.subject().filter(|&it| self.board.is_free(it)).collect();
        squares.sort_unstable();
        squares.dedup();
        squares.truncate(MAX_SQUARES);
        self.steps.push(StoryStep { text, squares, is_within_case: false, sketch });
        self.steps.len()
    }

    /// The free squares. Of a board too large to list, those near the start.
    fn nearby(&self) -> impl Iterator<Item = Square> + use<'_> {
        let (board, start) = (self.board, self.board.start());
        let reach = if board.area() <= MAX_SQUARES as u64 { u32::MAX } else { 15 };
        let around = move |line: u32, side: u32| {
            line.saturating_sub(reach)..=line.saturating_add(reach).min(side - 1)
        };
        around(start.row, board.rows())
            .flat_map(move |row| around(start.col, board.cols()).map(move |col| (row, col).into()))
            .filter(|&square| board.is_free(square))
    }
}

//! A whole proof in one picture.

use doska_words::say;

use super::Picture;
use super::marks::Mark;
use super::sketch::Sketch;
use crate::Lang;
use crate::knight::proof::argument::{Argument, Crowded, Pocket};
use crate::knight::proof::counting::{by_colour, joined_to};
use crate::knight::{Board, Obstacle, Reason, Square};

impl Picture<'_> {
    pub(super) fn proof(&mut self, reason: &Reason, closed: bool) {
        let (sketch, why) = overview(self.board, reason, closed, self.lang);
        self.sketch(&sketch);
        self.page.caption(say!(self.lang, caption_no_tour, closed, why));
    }
}

/// The drawing, and the proof in a few words.
fn overview(board: &Board, reason: &Reason, closed: bool, lang: Lang) -> (Sketch, String) {
    match reason {
        Reason::Rectangle(reason) => match reason.kind {
            Obstacle::TooNarrow | Obstacle::LoneCentre => out_of_reach(board, lang),
            Obstacle::OddBoard => colours(board, lang),
            Obstacle::InnerLine | Obstacle::FourLines => {
                let outer = board.free().filter(|&square| reason.is_outer(square)).collect();
                (Sketch::outer_lines(board, outer, lang), say!(lang, why_outer_lines))
            }
            Obstacle::SmallBoard => {
                let squares: Vec<_> = board.free().collect();
                (Sketch::default().with_moves_from(&squares), say!(lang, why_every_path))
            }
        },
        Reason::Walls(walls) => match &walls.argument {
            Argument::Colours(_) => colours(board, lang),
            Argument::CutOff(_) => out_of_reach(board, lang),
            Argument::DeadEnds(proof) => {
                let pockets = &proof.pockets[..proof.pockets.len().min(2)];
                let why = say!(lang, why_dead_ends, count = pockets.len());
                (Sketch::dead_ends(board, pockets, lang), why)
            }
            Argument::Crowded(proof) => {
                let mut sketch = Sketch::crowded(board, proof, lang);
                // The counts say on which colour an open tour ends.
                sketch.census = (!closed).then(|| by_colour(board));
                (sketch, say!(lang, why_crowded))
            }
            Argument::Search(_) => {
                (cases(board, reason.squares(board), lang), say!(lang, why_forced))
            }
        },
    }
}

fn out_of_reach(board: &Board, lang: Lang) -> (Sketch, String) {
    let mut reached = joined_to(board, board.start(), None);
    reached.sort_unstable();
    let others: Vec<_> = board.free().filter(|it| reached.binary_search(it).is_err()).collect();
    let why = if others.is_empty() { say!(lang, why_cannot_move) } else { say!(lang, why_cut_off) };
    (Sketch::default().marking(Mark::Cross, others, say!(lang, key_out_of_reach)), why)
}

fn colours(board: &Board, lang: Lang) -> (Sketch, String) {
    let (same, other): (Vec<_>, Vec<_>) =
        board.free().partition(|square| square.colour() == board.start().colour());
    let same_words = say!(lang, key_start_colour, count = same.len());
    let other_words = say!(lang, key_other_colour, count = other.len());
    let sketch = Sketch::default().marking(Mark::Dot, same, same_words);
    (sketch.marking(Mark::Ring, other, other_words), say!(lang, why_colours))
}

fn cases(board: &Board, mut squares: Vec<Square>, lang: Lang) -> Sketch {
    let mut meaning = say!(lang, key_turning_points);
    if squares.is_empty() {
        // A proof that never branches begins with the moves that these squares force.
        squares.extend(board.free().filter(|&square| board.neighbours(square).count() <= 2));
        meaning = say!(lang, key_two_moves);
    }
    Sketch::default().with_moves_from(&squares).marking(Mark::Dot, squares, meaning)
}

impl Sketch {
    pub(in crate::knight) fn outer_lines(board: &Board, outer: Vec<Square>, lang: Lang) -> Self {
        let start = board.start();
        let colour = (start.colour() + usize::from(!outer.contains(&start))) % 2;
        let (visited, missed) = outer.into_iter().partition(|square| square.colour() == colour);
        Self::default().marking(Mark::Ring, visited, say!(lang, key_every_second)).marking(
            Mark::Cross,
            missed,
            say!(lang, key_left_empty),
        )
    }

    pub(in crate::knight) fn dead_ends(board: &Board, pockets: &[Pocket], lang: Lang) -> Self {
        let mut squares: Vec<_> =
            pockets.iter().flat_map(|it| joined_to(board, it.square, Some(it.gate))).collect();
        squares.sort_unstable();
        let gates = pockets.iter().map(|pocket| pocket.gate).collect();
        Self::default()
            .with_moves_from(&squares)
            .marking(Mark::Dot, squares, say!(lang, key_dead_end))
            .marking(Mark::Diamond, gates, say!(lang, key_gate))
    }

    pub(in crate::knight) fn crowded(board: &Board, proof: &Crowded, lang: Lang) -> Self {
        let Crowded { need, have, squares } = proof;
        let neighbours = squares.iter().flat_map(|&square| board.neighbours(square)).collect();
        Self::default()
            .with_moves_from(squares)
            .marking(Mark::Dot, squares.clone(), say!(lang, key_moves_needed, need))
            .marking(Mark::Diamond, neighbours, say!(lang, key_moves_given, have))
    }
}

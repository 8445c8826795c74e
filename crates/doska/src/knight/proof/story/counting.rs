//! The steps of the proofs that need only looking and counting.

use doska_words::say;

use super::Teller;
use super::phrases::{colour_name, listed};
use crate::knight::picture::{Mark, Sketch};
use crate::knight::proof::argument::{Crowded, Pocket};
use crate::knight::proof::counting::{by_colour, end_colour, givers, joined_to};
use crate::knight::{RectangleReason, Square};

impl Teller<'_> {
    /// Counts the colours, in words and on the board.
    fn census(&self) -> (String, Sketch) {
        let [light, dark] = by_colour(self.board);
        let sketch = Sketch::counting(self.nearby(), [light, dark], self.lang);
        (say!(self.lang, story_census, light, dark), sketch)
    }

    pub(super) fn unequal_colours(&mut self) {
        let (census, sketch) = self.census();
        self.tell(census, sketch.clone());
        let (start, counts) = (self.board.start(), by_colour(self.board));
        let (same, other) = (counts[start.colour()], counts[1 - start.colour()]);
        let (lang, colour) = (self.lang, colour_name(start.colour()));
        let text = match self.closed {
            true => say!(lang, story_colours_closed, same, other),
            false => say!(lang, story_colours_open, start, colour, same, other),
        };
        self.tell(text, sketch);
    }

    /// Which squares need how many moves. For an open tour the colours say where it may end.
    pub(super) fn ground_rules(&mut self) {
        let (lang, start) = (self.lang, self.board.start());
        if self.closed {
            self.tell(say!(lang, story_rules_closed), Sketch::about([start]));
            return;
        }
        let (census, sketch) = self.census();
        let (first, last) = (colour_name(start.colour()), colour_name(end_colour(self.board)));
        let rules = say!(lang, story_rules_open, start, first, last);
        self.tell(format!("{census} {rules}"), sketch);
    }

    pub(super) fn cut_off(&mut self, square: Square) {
        let (lang, start) = (self.lang, self.board.start());
        let mut island = joined_to(self.board, square, None);
        island.sort_unstable();
        let (count, squares) = (island.len(), listed(&island, lang));
        let has_start = island.contains(&start);
        let sketch = Sketch::default().with_moves_from(&island);
        let sketch = sketch.marking(Mark::Cross, island, say!(lang, key_out_of_reach));
        self.tell(say!(lang, story_island, count, squares), sketch.clone());
        let text = match has_start {
            true => say!(lang, story_starts_on_island),
            false => say!(lang, story_starts_elsewhere, start),
        };
        self.tell(text, sketch.also_about([start]));
    }

    pub(super) fn dead_ends(&mut self, pockets: &[Pocket]) {
        let (lang, closed) = (self.lang, self.closed);
        let drawn = |pockets: &[Pocket]| Sketch::dead_ends(self.board, pockets, lang);
        let (whole, each) = (drawn(pockets), pockets.chunks(1).map(drawn).collect::<Vec<_>>());
        for (&Pocket { gate, size, .. }, sketch) in pockets.iter().zip(each) {
            let squares = listed(&sketch.moves_from, lang);
            self.tell(say!(lang, story_pocket, size, squares, gate), sketch);
        }
        self.tell(say!(lang, story_dead_ends, closed), whole);
    }

    pub(super) fn crowded(&mut self, proof: &Crowded) {
        let (board, lang, &Crowded { need, have, ref squares }) = (self.board, self.lang, proof);
        self.ground_rules();
        let (count, names) = (squares.len(), listed(squares, lang));
        let colour = colour_name(squares[0].colour());
        let mut text = say!(lang, story_takers, count, colour, squares = names, need);
        if !self.closed && squares.contains(&board.start()) {
            text += &format!(" {}", say!(lang, story_start_needs_one));
        }
        if !self.closed {
            let may_end = squares[0].colour() == end_colour(board);
            text += &format!(" {}", say!(lang, story_may_hold_end, may_end));
        }
        let needed = say!(lang, key_moves_needed, need);
        self.tell(text, Sketch::default().marking(Mark::Dot, squares.clone(), needed));

        let gifts: Vec<_> = givers(board, self.closed, squares).collect();
        let is_start = |square| !self.closed && square == board.start();
        let giving = |moves: u8| {
            let givers = gifts.iter().filter(|it| it.1 == moves && !is_start(it.0));
            let givers: Vec<_> = givers.map(|it| it.0).collect();
            let (count, squares) = (givers.len(), listed(&givers, lang));
            (count > 0).then(|| say!(lang, story_givers, count, squares, moves))
        };
        let start = gifts.iter().find(|it| is_start(it.0));
        let start = start.map(|it| say!(lang, story_start_gives_one, start = it.0));
        let sentences = [Some(say!(lang, story_neighbours, count)), giving(2), giving(1), start];
        let sketch = Sketch::crowded(board, proof, lang);
        self.tell(sentences.into_iter().flatten().collect::<Vec<_>>().join(" "), sketch.clone());
        self.tell(say!(lang, story_short_of_moves, need, have), sketch);
    }

    pub(super) fn too_narrow(&mut self) {
        let (lang, board, start) = (self.lang, self.board, self.board.start());
        if board.neighbours(start).next().is_none() {
            self.tell(say!(lang, story_cannot_move, start), Sketch::about([start]));
            return;
        }
        let by_rows = board.cols() == 2;
        let line = |square: Square| if by_rows { square.row } else { square.col };
        let (same, other): (Vec<_>, Vec<_>) =
            self.nearby().partition(|&square| line(square) % 2 == line(start) % 2);
        let sketch = Sketch::about(same.clone()).with_moves_from(&same);
        self.tell(say!(lang, story_narrow_moves, by_rows), sketch);
        let sketch = Sketch::default().marking(Mark::Cross, other, say!(lang, key_out_of_reach));
        self.tell(say!(lang, story_narrow_misses, by_rows, start), sketch);
    }

    /// Pósa's argument.
    pub(super) fn four_lines(&mut self, reason: &RectangleReason) {
        let (lang, closed, start) = (self.lang, self.closed, self.board.start());
        let by_rows = reason.by_rows();
        let outer: Vec<_> = self.nearby().filter(|&square| reason.is_outer(square)).collect();
        let sketch = Sketch::default().marking(Mark::Dot, outer.clone(), say!(lang, key_outer));
        let half = self.board.area() / 2;
        self.tell(say!(lang, story_outer, by_rows, half), sketch.clone().with_moves_from(&outer));
        self.tell(say!(lang, story_outer_alternate, closed, start), sketch);
        let sketch = Sketch::outer_lines(self.board, outer, lang);
        self.tell(say!(lang, story_outer_colour), sketch);
    }
}

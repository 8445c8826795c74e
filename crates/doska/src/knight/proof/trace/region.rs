//! What the checker concludes from a region, as a count that a person can repeat.

use super::{Count, Inference, Rule, Trace};
use crate::knight::Square;
use crate::knight::proof::argument::Link;
use crate::knight::proof::counting::{end_colour, moves_at};
use crate::knight::proof::deductions::moves_from;
use crate::knight::proof::replay::{Lemma, squares_of};

impl Trace<'_> {
    pub(super) fn region(&self, step: u32, inference: &mut Inference) -> Rule {
        let board = self.replay.board;
        let Lemma::Region(runs) = self.replay.lemmas[step as usize] else {
            unreachable!("a case is another cause")
        };
        let squares: Vec<_> = squares_of(runs).filter(|&square| board.is_free(square)).collect();
        let border: Vec<_> = squares.iter().flat_map(|&at| self.exits(at, &squares)).collect();
        let is_shut = border.iter().all(|&link| self.was(link, inference) == Some(false));
        if is_shut && (squares.len() as u64) < board.free_squares() {
            border.into_iter().for_each(|link| self.rely(inference, link));
            return Rule::Shut(squares);
        }
        let counts = [0, 1].map(|colour| self.count(&squares, colour, inference));
        let tightest = counts.into_iter().min_by_key(|(count, _)| count.spare());
        let (count, grounds) = tightest.expect("there are two colours");
        grounds.into_iter().for_each(|link| self.rely(inference, link));
        Rule::Count(count)
    }

    /// The count for the squares of one colour, and the known links that go into it.
    fn count(&self, squares: &[Square], colour: usize, at: &Inference) -> (Count, Vec<usize>) {
        let (board, closed) = (self.replay.board, self.replay.closed);
        let (takers, givers): (Vec<_>, Vec<_>) =
            squares.iter().partition(|square| square.colour() == colour);
        let exits = |from: &[Square]| -> Vec<_> {
            from.iter().flat_map(|&square| self.exits(square, squares)).collect()
        };
        let moves = |squares: &[Square]| -> i64 {
            squares.iter().map(|&square| i64::from(moves_at(board, closed, square))).sum()
        };
        let (mut grounds, ways_in): (Vec<_>, Vec<_>) =
            exits(&takers).into_iter().partition(|&link| self.was(link, at) == Some(false));
        let mut spent = exits(&givers);
        spent.retain(|&link| self.was(link, at) == Some(true));
        let (mut need, mut give) = (moves(&takers), moves(&givers) - spent.len() as i64);
        grounds.extend(&spent);

        let (inside, outside): (Vec<_>, Vec<_>) = (self.links_of(self.replay.facts.finish))
            .filter(|&end| self.link(end) != Link::End(board.start()))
            .partition(|&end| {
                self.link(end).squares().all(|it| squares.binary_search(&it).is_ok())
            });
        let none_of = |ends: &[usize]| ends.iter().all(|&end| self.was(end, at) == Some(false));
        let may_hold_end = colour == end_colour(board) && !none_of(&inside);
        match (colour == end_colour(board), none_of(&inside)) {
            (true, true) => grounds.extend(inside),
            (true, false) => need -= 1,
            (false, false) if none_of(&outside) => {
                give -= 1;
                grounds.extend(outside);
            }
            (false, _) => {}
        }
        let [ways_in, spent] =
            [ways_in, spent].map(|links| links.into_iter().map(|it| self.link(it)).collect());
        (Count { takers, givers, ways_in, spent, need, give, may_hold_end }, grounds)
    }

    /// The moves from `square` that leave `region`.
    fn exits(&self, square: Square, region: &[Square]) -> impl Iterator<Item = usize> {
        let moves = moves_from(self.replay.board, square);
        moves.filter(|(_, to)| region.binary_search(to).is_err()).map(|(link, _)| link)
    }

    /// What was known of `link` before `inference`.
    fn was(&self, link: usize, inference: &Inference) -> Option<bool> {
        self.entry(link, inference.time).map(|entry| entry.fact.1)
    }
}

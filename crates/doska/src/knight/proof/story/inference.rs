//! One inference of a search, in words and as a drawing.

use std::collections::BTreeMap;

use doska_words::say;

use super::Teller;
use super::phrases::{Way, claim, colour_name, listed, parted};
use super::search::Thread;
use crate::knight::Square;
use crate::knight::picture::{Mark, Sketch};
use crate::knight::proof::argument::Link;
use crate::knight::proof::trace::{Bar, Count, Inference, Rule};

impl Teller<'_> {
    /// Returns the number of its step. A step that an outline leaves out has the number 0.
    pub(super) fn infer(&mut self, inference: &Inference, thread: &Thread) -> usize {
        let (lang, gives) = (self.lang, &inference.gives);
        let sketch = Sketch::settling(&thread.used, gives, lang);
        let sketch = sketch.barring(inference.barred.iter().map(|&(link, _)| link));
        let fault =
            |sketch: Sketch, squares| sketch.marking(Mark::Cross, squares, say!(lang, key_fault));
        let (text, sketch) = match &inference.rule {
            Rule::Forced(place, left) => {
                let text = self.forced(*place, left, inference);
                let (squares, sketch) = (Vec::from_iter(*place), sketch.stressing(left));
                match left.len() {
                    0 | 1 => (text, fault(sketch, squares)),
                    _ => (text, sketch.marking(Mark::Dot, squares, say!(lang, key_forced))),
                }
            }
            Rule::Count(count) => {
                let Count { takers, givers, need, give, .. } = count;
                let sketch = (sketch.with_moves_from(takers))
                    .marking(Mark::Dot, takers.clone(), say!(lang, key_moves_needed, need))
                    .marking(
                        Mark::Diamond,
                        givers.clone(),
                        say!(lang, key_moves_given, have = give),
                    );
                (self.count(count, gives), sketch)
            }
            Rule::Shut(squares) => {
                let text = say!(lang, story_shut, squares = listed(squares, lang));
                (text, fault(sketch, squares.clone()))
            }
            Rule::Loop(links) => (self.closed_loop(links), sketch.faulting(links)),
            Rule::Overfull(place, links) => (
                self.overfull(*place, links),
                fault(sketch.faulting(links), Vec::from_iter(*place)),
            ),
            &Rule::Denied(time, (link, present)) => {
                let step = thread.numbers.get(&time).unwrap_or(&0);
                let claim = claim(&[(link, !present)], lang);
                (say!(lang, story_denied, step, claim), sketch.faulting(&[link]))
            }
            Rule::Case(case, links) => {
                let step = thread.cases.get(case).map_or(0, |&[first, _]| first);
                let text = match gives[..] {
                    [] => say!(lang, story_case_again, step),
                    _ => say!(lang, story_case_nearly, step, claim = claim(gives, lang)),
                };
                (text, sketch.also_about(links.iter().flat_map(|link| link.squares())))
            }
            Rule::Suppose | Rule::Conclusion(_) => unreachable!("their branch tells them"),
        };
        let mut sentences = self.bars(inference, thread);
        sentences.push(text);
        self.tell(sentences.join(" "), sketch)
    }

    /// Why the links that `inference` takes to be absent are so.
    fn bars(&self, inference: &Inference, thread: &Thread) -> Vec<String> {
        let lang = self.lang;
        let (mut full, mut passed, mut lost) = (Vec::new(), Vec::new(), Vec::new());
        let (mut by_step, mut sentences) = (BTreeMap::<_, Vec<_>>::new(), Vec::new());
        for &(link, bar) in &inference.barred {
            match (bar, link) {
                (Bar::Full(square), Link::Move(from, to)) => {
                    full.extend(square);
                    lost.push(Way(vec![from, to]));
                }
                // That the tour ends elsewhere has been said, and stays on the board.
                (Bar::Full(square), Link::End(_)) => passed.extend(square),
                (Bar::Inferred(time), _) => {
                    let step = thread.numbers.get(&time).copied().unwrap_or(0);
                    by_step.entry(step).or_default().push((link, false));
                }
                (_, Link::End(square)) => sentences.push(say!(lang, story_ends_early, square)),
                (_, Link::Move(from, to)) => {
                    let (way, is_loop) = (Way(vec![from, to]), bar == Bar::Loop);
                    sentences.push(say!(lang, story_closes_early, way, is_loop));
                }
            }
        }
        for (squares, is_end) in [(&mut full, false), (&mut passed, true)] {
            squares.sort_unstable();
            squares.dedup();
            let (count, squares) = (squares.len(), listed(squares, lang));
            let moves = listed(&lost, lang);
            sentences
                .extend((count > 0).then(|| say!(lang, story_full, count, squares, is_end, moves)));
        }
        let recalled = |(step, facts): (_, Vec<_>)| {
            say!(lang, story_recall, step, claim = claim(&facts, lang))
        };
        by_step.into_iter().map(recalled).chain(sentences).collect()
    }

    fn forced(&self, place: Option<Square>, links: &[Link], inference: &Inference) -> String {
        let (lang, start) = (self.lang, self.board.start());
        let Some(square) = place else {
            return match parted(links.iter().copied()).1.into_iter().find(|&end| end != start) {
                Some(square) => say!(lang, story_only_end, square),
                None => say!(lang, story_no_end),
            };
        };
        let left = inference.barred.iter().any(|(link, _)| matches!(link, Link::Move(..)));
        match (&targets(square, links)[..], links.contains(&Link::End(square))) {
            ([], _) => say!(lang, story_no_move, square),
            ([to], true) if square == start => say!(lang, story_first_move, square, left, to),
            ([to], true) => say!(lang, story_last_move, square, left, to),
            ([to], false) => say!(lang, story_one_move, square, left, to),
            (both, _) => say!(lang, story_two_moves, square, left, to = listed(both, lang)),
        }
    }

    fn count(&self, count: &Count, gives: &[(Link, bool)]) -> String {
        let (lang, Count { takers, givers, need, give, .. }) = (self.lang, count);
        let Some(first) = takers.first() else {
            // The givers must give less than nothing.
            return say!(
                lang,
                story_region_overdrawn,
                squares = listed(givers, lang),
                claim = claim(gives, lang),
                fails = gives.is_empty()
            );
        };
        let (colour, squares) = (colour_name(first.colour()), listed(takers, lang));
        let mut sentences =
            vec![say!(lang, story_takers, count = takers.len(), colour, squares, need)];
        let has_start = !self.closed && takers.contains(&self.board.start());
        sentences.extend(has_start.then(|| say!(lang, story_start_needs_one)));
        sentences
            .extend(count.may_hold_end.then(|| say!(lang, story_may_hold_end, may_end = true)));
        if !givers.is_empty() {
            let (squares, spent) = (listed(givers, lang), parted(count.spent.iter().copied()).0);
            let (count, moves) = (spent.len(), listed(&spent, lang));
            sentences.push(say!(lang, story_region_gives, count, moves, squares, give));
        }
        let ways = listed(&parted(count.ways_in.iter().copied()).0, lang);
        sentences.push(say!(lang, story_ways_in, count = count.ways_in.len(), ways));
        let (lost, made): (Vec<_>, Vec<_>) = gives.iter().partition(|&&(link, present)| {
            !present
                && matches!(link, Link::Move(..))
                && link.squares().any(|it| givers.contains(&it))
        });
        sentences.push(match count.spare() {
            0 if made.is_empty() => say!(lang, story_only_just),
            0 => say!(lang, story_just_enough, claim = claim(&made, lang)),
            spare => say!(lang, story_short_of_moves, need, have = need + spare),
        });
        if count.spare() == 0 && !lost.is_empty() {
            let (squares, claim) = (listed(givers, lang), claim(&lost, lang));
            sentences.push(say!(lang, story_none_to_spare, squares, claim));
        }
        sentences.join(" ")
    }

    /// `links` are in order.
    fn closed_loop(&self, links: &[Link]) -> String {
        let ends = parted(links.iter().copied()).1;
        let is_loop = ends.is_empty();
        let mut moves: Vec<_> =
            links.iter().filter(|link| matches!(link, Link::Move(..))).collect();
        let first = links.iter().flat_map(|link| link.squares()).min().filter(|_| is_loop);
        let mut walk = vec![first.unwrap_or(self.board.start())];
        while let Some(at) =
            moves.iter().position(|link| link.squares().any(|it| Some(&it) == walk.last()))
        {
            let here = walk[walk.len() - 1];
            walk.extend(moves.remove(at).squares().find(|&square| square != here));
        }
        let missed = self.board.free_squares() + u64::from(is_loop) - walk.len() as u64;
        say!(self.lang, story_loop, is_loop, way = Way(walk), missed)
    }

    fn overfull(&self, place: Option<Square>, links: &[Link]) -> String {
        let (lang, start) = (self.lang, self.board.start());
        let mut ends = parted(links.iter().copied()).1;
        let Some(square) = place else {
            ends.retain(|&end| end != start);
            return say!(lang, story_two_ends, squares = listed(&ends, lang));
        };
        let to = listed(&targets(square, links), lang);
        say!(lang, story_overfull, square, is_end = !ends.is_empty(), to)
    }
}

/// Where the moves among `links` lead from `square`, in reading order.
fn targets(square: Square, links: &[Link]) -> Vec<Square> {
    let mut targets: Vec<_> = links.iter().flat_map(|link| link.squares()).collect();
    targets.retain(|&other| other != square);
    targets.sort_unstable();
    targets
}

//! Turns a cause in the log into an inference, with all that it rests on.

use super::{Bar, Entry, Inference, Rule, Time, Trace};
use crate::knight::Square;
use crate::knight::proof::argument::Link;
use crate::knight::proof::deductions::{Cause, Contradiction, Fact, end_link, moves_from};
use crate::knight::proof::replay::Lemma;

impl Trace<'_> {
    pub(super) fn inference_at(&self, time: Time) -> Inference {
        let batch =
            self.log[time..].iter().take_while(|it| it.since == time || it.cause == Cause::Loop);
        let gives: Vec<_> = batch.filter(|it| it.since == time).map(|it| it.fact).collect();
        self.infer(self.log[time].cause, time, &gives)
    }

    /// The last inferences of a branch: the contradiction, after the cause of a clash.
    pub(super) fn ending(&self, contradiction: Contradiction) -> Vec<Inference> {
        let now = self.now();
        let (fact, cause) = match contradiction {
            Contradiction::Clash(fact, cause) => (fact, cause),
            Contradiction::Unmet(cause) => match self.way_into_loop(cause) {
                Some(link) => ((link, true), cause),
                None => return vec![self.infer(cause, now, &[])],
            },
        };
        // The cause may have given other facts just before this one.
        let last = self.log.iter().rfind(|entry| entry.cause != Cause::Loop);
        let time = last.filter(|entry| entry.cause == cause).map_or(now, |entry| entry.since);
        let before = self.log[time..].iter().filter(|entry| entry.since == time);
        let gives: Vec<_> = before.map(|entry| entry.fact).chain([fact]).collect();
        let mut clash = self.clash(fact);
        clash.needs.retain(|&need| need != time);
        vec![self.infer(cause, time, &gives), clash]
    }

    /// A place that is one link short is easier to see as the loop that this link would close,
    /// unless the link's other place has already done without it.
    fn way_into_loop(&self, cause: Cause) -> Option<usize> {
        let Cause::Starved(place) = cause else { return None };
        let closes_loop = |&link: &usize| {
            let places = self.replay.facts.places(link).map(|it| Cause::Starved(it as u32));
            self.entry(link, self.now()).is_some_and(|it| {
                it.cause == Cause::Loop
                    && !self.log[it.since..].iter().any(|later| places.contains(&later.cause))
            })
        };
        let is_one_short = self.replay.facts.possible(place as usize) == 1;
        self.links_of(place as usize).find(closes_loop).filter(|_| is_one_short)
    }

    fn infer(&self, cause: Cause, time: Time, gives: &[Fact]) -> Inference {
        let mut inference = Inference::new(time);
        inference.gives = self.named(gives);
        inference.rule = match cause {
            Cause::Supposed => Rule::Suppose,
            Cause::Starved(place) => {
                let is_absent = |link| self.entry(link, time).is_some_and(|entry| !entry.fact.1);
                let (absent, left): (Vec<_>, Vec<_>) = (self.links_of(place as usize))
                    .partition(|&link| is_absent(link) && !gives.contains(&(link, true)));
                absent.into_iter().for_each(|link| self.rely(&mut inference, link));
                Rule::Forced(self.place(place as usize), self.links(left))
            }
            Cause::Case(step) => {
                let Lemma::Refuted(refuted) = &self.replay.lemmas[step as usize] else {
                    unreachable!("a region is another cause")
                };
                let mut links = Vec::new();
                for &(link, _) in
                    refuted.iter().filter(|&&(link, is)| !gives.contains(&(link, !is)))
                {
                    self.rely(&mut inference, link);
                    links.push(self.link(link));
                }
                let is_said = refuted.is_empty() || (refuted.len() == 1 && gives.len() == 1);
                if is_said { Rule::Conclusion(step) } else { Rule::Case(step, links) }
            }
            Cause::EndsElsewhere(step) => Rule::Conclusion(step),
            Cause::Region(place) => self.region(self.using[place as usize], &mut inference),
            Cause::Start | Cause::Full(_) | Cause::Loop => {
                unreachable!("`rely` sees through these")
            }
        };
        inference
    }

    /// Why `fact` cannot be.
    fn clash(&self, (link, present): Fact) -> Inference {
        let now = self.now();
        let mut inference = Inference::new(now + 1);
        let places = self.replay.facts.places(link);
        let full = places.into_iter().find(|&place| self.held(place, now).count() == 2);
        let mut others: Vec<_> = match (self.entry(link, now), full) {
            (Some(Entry { cause: Cause::Loop, since, .. }), _) => self.chain(link, since),
            (None | Some(Entry { cause: Cause::Full(_), .. }), Some(full)) => {
                let mut held: Vec<_> = self.held(full, now).collect();
                held.iter().for_each(|&link| self.rely(&mut inference, link));
                held.push(link);
                inference.rule = Rule::Overfull(self.place(full), self.links(held));
                return inference;
            }
            (None, None) => self.chain(link, now),
            (Some(Entry { since, .. }), _) => {
                inference.needs.push(since);
                inference.rule = Rule::Denied(since, (self.link(link), present));
                return inference;
            }
        };
        others.iter().for_each(|&link| self.rely(&mut inference, link));
        others.push(link);
        inference.rule = Rule::Loop(self.links(others));
        inference
    }

    /// Notes that `inference` rests on what is known of `link`. That a full square or a loop bars
    /// a link takes no inference of its own.
    pub(super) fn rely(&self, inference: &mut Inference, link: usize) {
        let Some(Entry { fact: (_, present), cause, since }) = self.entry(link, self.now()) else {
            return;
        };
        let (bar, held) = match cause {
            Cause::Start => return,
            Cause::Full(place) => {
                (Bar::Full(self.place(place as usize)), self.held(place as usize, since).collect())
            }
            Cause::Loop => {
                let chain = self.chain(link, since);
                let is_end = |&link: &usize| matches!(self.link(link), Link::End(_));
                (if chain.iter().any(is_end) { Bar::Shortcut } else { Bar::Loop }, chain)
            }
            _ => {
                inference.needs.push(since);
                (Bar::Inferred(since), Vec::new())
            }
        };
        held.into_iter().for_each(|link| self.rely(inference, link));
        inference.barred.extend((!present).then(|| (self.link(link), bar)));
    }

    /// The links that joined the two places of `link` before `time`, in order.
    fn chain(&self, link: usize, time: Time) -> Vec<usize> {
        let [mut here, goal] = self.replay.facts.places(link);
        let mut chain: Vec<usize> = Vec::new();
        while here != goal {
            let next = self.held(here, time).find(|next| chain.last() != Some(next));
            let next = next.expect("a link closes a loop only between the ends of a chain");
            here = self.replay.facts.places(next).into_iter().sum::<usize>() - here;
            chain.push(next);
        }
        chain
    }

    /// The links that `place` was known to have before `time`.
    pub(super) fn held(&self, place: usize, time: Time) -> impl Iterator<Item = usize> {
        let is_held = move |&link: &usize| self.entry(link, time).is_some_and(|it| it.fact.1);
        self.links_of(place).filter(is_held).take(2)
    }

    /// The links that `place` had at the beginning.
    pub(super) fn links_of(&self, place: usize) -> impl Iterator<Item = usize> {
        let (board, facts) = (self.replay.board, &self.replay.facts);
        let square = self.place(place);
        let moves = square.into_iter().flat_map(move |square| moves_from(board, square));
        let ends = if square.is_some() { place..place + 1 } else { 0..facts.finish };
        let exists = move |&link: &usize| self.times[link] > 0 || facts.known(link).is_none();
        moves.map(|(link, _)| link).chain(ends.map(end_link).filter(exists))
    }

    fn place(&self, place: usize) -> Option<Square> {
        (place != self.replay.facts.finish).then(|| self.replay.board.square_at(place))
    }

    pub(super) fn link(&self, link: usize) -> Link {
        self.replay.facts.link(link)
    }

    pub(super) fn named(&self, facts: &[Fact]) -> Vec<(Link, bool)> {
        facts.iter().map(|&(link, present)| (self.link(link), present)).collect()
    }

    fn links(&self, links: Vec<usize>) -> Vec<Link> {
        links.into_iter().map(|link| self.link(link)).collect()
    }
}

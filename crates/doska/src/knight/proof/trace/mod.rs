//! Follows a search as the checker does, and keeps the inferences that its contradiction needs.

mod explain;
mod inference;
mod region;

use std::collections::{BTreeMap, BTreeSet};

pub(super) use inference::{Bar, Count, Inference, Rule};

use super::argument::{Link, Search, Step};
use super::deductions::{Cause, Contradiction, Fact};
use super::replay::{Lemma, Replay};
use crate::knight::Board;

/// How many facts were known when something was learned.
pub(super) type Time = usize;

/// A supposition, and the inferences that refute it. The last of them is the contradiction.
#[derive(Clone)]
pub(super) struct Branch {
    pub(super) supposed: Vec<Fact>,
    /// The same, as a proof names them.
    pub(super) supposed_links: Vec<(Link, bool)>,
    /// What was learned before this time holds of every tour.
    pub(super) floor: Time,
    pub(super) inferences: Vec<Inference>,
}

/// What a search needs of itself.
pub(super) struct Plot {
    /// What holds of every tour, up to the contradiction.
    pub(super) trunk: Vec<Inference>,
    /// By their steps in the proof.
    pub(super) branches: BTreeMap<u32, Branch>,
}

impl Plot {
    /// About how long it takes to follow.
    pub(super) fn length(&self) -> usize {
        self.inferences().map(Inference::length).sum()
    }

    /// How many steps tell it.
    pub(super) fn steps(&self) -> usize {
        self.inferences().filter(|inference| inference.length() > 0).count()
    }

    fn inferences(&self) -> impl Iterator<Item = &Inference> {
        self.trunk.iter().chain(self.branches.values().flat_map(|branch| &branch.inferences))
    }
}

#[derive(Clone, Copy)]
struct Entry {
    fact: Fact,
    cause: Cause,
    /// When its cause gave its first fact. One inference gives them all.
    since: Time,
}

#[derive(Clone)]
pub(super) struct Trace<'a> {
    pub(super) replay: Replay<'a>,
    /// The known facts, by their times.
    log: Vec<Entry>,
    /// For each link in the log, its time plus 1.
    times: Vec<u32>,
    /// The steps that the case in hand uses.
    using: Vec<u32>,
    pub(super) branches: BTreeMap<u32, Branch>,
}

/// The plot of a proof that holds.
pub(super) fn plot(board: &Board, closed: bool, proof: &Search) -> Plot {
    let follow = || {
        let mut trace = Trace::new(board, closed)?;
        for step in &proof.steps {
            match step {
                Step::Region(runs) => trace.replay.lemmas.push(Lemma::Region(runs)),
                Step::Case(case) => {
                    let supposed = trace.replay.supposed(case, &proof.links);
                    let branch = supposed.and_then(|it| trace.refute(it, &case.using));
                    trace.conclude(branch.expect("every case holds"))?;
                }
            }
        }
        Ok(())
    };
    follow().expect_err("the proof is finished")
}

/// A count can rule out dozens of links, of which later inferences need a few.
fn trim_counts(inferences: &mut [Inference]) {
    let mut needed = Vec::new();
    for inference in inferences.iter_mut().rev() {
        match inference.rule {
            Rule::Count(_) => inference.gives.retain(|(link, is)| *is || needed.contains(link)),
            Rule::Denied(_, (link, _)) => needed.push(link),
            _ => {}
        }
        needed.extend(inference.barred.iter().map(|&(link, _)| link));
    }
}

impl<'a> Trace<'a> {
    /// What follows from the board alone, or the plot if that is a contradiction.
    pub(super) fn new(board: &'a Board, closed: bool) -> Result<Self, Plot> {
        let replay = Replay::new(board, closed);
        let times = vec![0; replay.facts.finish * super::deductions::SLOTS];
        let mut trace =
            Self { replay, log: Vec::new(), times, using: Vec::new(), branches: BTreeMap::new() };
        let outcome = trace.replay.facts.begin();
        trace.keep(outcome).map(|()| trace)
    }

    /// How `supposed` fails, if it does. What is known stays as it was.
    pub(super) fn refute(&mut self, supposed: Vec<Fact>, using: &[u32]) -> Option<Branch> {
        let floor = self.log.len();
        let branch = self.replay.follow(&supposed, using).err().map(|contradiction| {
            self.using = using.to_vec();
            self.read_news();
            let ending = self.ending(contradiction);
            let mut inferences = self.leading_to(ending, floor, |_| Vec::new());
            trim_counts(&mut inferences);
            Branch { supposed_links: self.named(&supposed), supposed, floor, inferences }
        });
        self.replay.facts.forget();
        self.log.drain(floor..).for_each(|entry| self.times[entry.fact.0] = 0);
        branch
    }

    /// Makes `branch` the next step, and returns the plot if that finishes the proof.
    pub(super) fn conclude(&mut self, branch: Branch) -> Result<(), Plot> {
        let lemma = Lemma::Refuted(branch.supposed.clone());
        self.branches.insert(self.replay.lemmas.len() as u32, branch);
        let outcome = self.replay.conclude(lemma);
        self.keep(outcome)
    }

    /// How many facts are known.
    pub(super) fn now(&self) -> Time {
        self.log.len()
    }

    fn keep(&mut self, outcome: Result<(), Contradiction>) -> Result<(), Plot> {
        self.read_news();
        self.replay.facts.keep();
        let Err(contradiction) = outcome else { return Ok(()) };
        let mut unused = std::mem::take(&mut self.branches);
        let mut branches = BTreeMap::new();
        let trunk = self.leading_to(self.ending(contradiction), 0, |step| {
            let (mut steps, mut needs) = (vec![step], Vec::new());
            while let Some(step) = steps.pop() {
                let Some(branch) = unused.remove(&step) else { continue };
                for inference in &branch.inferences {
                    steps.extend(inference.case());
                    needs.extend(inference.needs.iter().filter(|&&time| time < branch.floor));
                }
                branches.insert(step, branch);
            }
            needs
        });
        Err(Plot { trunk, branches })
    }

    fn read_news(&mut self) {
        let mut last = None;
        for (fact, cause) in self.replay.facts.news() {
            let now = self.log.len();
            let since = match last {
                _ if cause == Cause::Loop => now,
                Some((same, since)) if same == cause => since,
                _ => last.insert((cause, now)).1,
            };
            self.log.push(Entry { fact, cause, since });
            self.times[fact.0] = now as u32 + 1;
        }
    }

    /// The inferences since `floor` that `ending` needs, in order, and then itself.
    fn leading_to(
        &self,
        mut ending: Vec<Inference>,
        floor: Time,
        mut needs_of_case: impl FnMut(u32) -> Vec<Time>,
    ) -> Vec<Inference> {
        let (mut needed, mut inferences) = (BTreeSet::new(), Vec::<Inference>::new());
        loop {
            let latest = ending.pop().or_else(|| {
                let time = needed.pop_last().filter(|&time| time >= floor)?;
                Some(self.inference_at(time))
            });
            let Some(inference) = latest else { break };
            needed.remove(&inference.time);
            needed.extend(inference.needs.iter().copied());
            needed.extend(inference.case().map(&mut needs_of_case).unwrap_or_default());
            inferences.push(inference);
        }
        inferences.sort_by_key(|inference| inference.time);
        inferences
    }

    /// The entry of `link`, if it was known before `time`.
    fn entry(&self, link: usize, time: Time) -> Option<Entry> {
        let known_at = (self.times[link] as usize).checked_sub(1)?;
        (known_at < time).then(|| self.log[known_at])
    }
}

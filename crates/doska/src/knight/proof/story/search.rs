//! The steps of a search: forced moves, and suppositions that fail.

use std::collections::HashMap;

use doska_words::say;

use super::Teller;
use super::phrases::{claim, denial};
use crate::knight::picture::Sketch;
use crate::knight::proof::argument::{Case, Link, Search, Step};
use crate::knight::proof::replay::focus;
use crate::knight::proof::trace::{Branch, Inference, Plot, Rule, Time, plot};

/// A longer story gives way to its outline, which has at most so many cases and last inferences.
const MAX_STEPS: usize = 60;
const OUTLINED_CASES: usize = 10;
const OUTLINED_INFERENCES: usize = 4;
/// A search is not traced if it has more cases than this, or asks for more passes over the squares.
const MAX_TRACED_CASES: usize = 2000;
const MAX_TRACED_WORK: u64 = 1 << 26;

/// What the reader has been told so far.
#[derive(Clone, Default)]
pub(super) struct Thread {
    /// The number of the step that tells each inference.
    pub(super) numbers: HashMap<Time, usize>,
    /// For each case, the numbers of the steps that suppose it and that refute it.
    pub(super) cases: HashMap<u32, [usize; 2]>,
    /// The links that the tour is known to have.
    pub(super) used: Vec<Link>,
}

impl Teller<'_> {
    pub(super) fn search(&mut self, proof: &Search) {
        self.ground_rules();
        let cases: Vec<_> = (proof.steps.iter())
            .filter_map(|step| if let Step::Case(case) = step { Some(case) } else { None })
            .collect();
        let passes: usize = cases.iter().map(|case| 1 + case.using.len()).sum();
        if cases.len() > MAX_TRACED_CASES || passes as u64 * self.board.area() > MAX_TRACED_WORK {
            return self.outline_of_cases(proof, &cases);
        }
        let plot = plot(self.board, self.closed, proof);
        let steps = self.steps.len() + plot.steps();
        if steps <= MAX_STEPS {
            self.in_full(&plot)
        } else {
            self.outline(&plot, steps, cases.len())
        }
    }

    fn in_full(&mut self, plot: &Plot) {
        let mut thread = Thread::default();
        let mut branches = plot.branches.iter().peekable();
        for inference in &plot.trunk {
            while let Some((&step, branch)) = branches.next_if(|it| it.1.floor <= inference.time) {
                let numbers = self.branch(branch, thread.clone());
                thread.cases.insert(step, numbers);
            }
            self.follow(inference, &mut thread);
        }
    }

    /// Returns the numbers of its first and its last step.
    fn branch(&mut self, branch: &Branch, mut thread: Thread) -> [usize; 2] {
        let (lang, supposed) = (self.lang, &branch.supposed_links);
        let first = self.steps.len() + 1;
        if !supposed.is_empty() {
            let sketch = Sketch::settling(&thread.used, supposed, lang);
            self.tell(say!(lang, story_suppose, claim = claim(supposed, lang)), sketch);
            thread.used.extend(supposed.iter().filter(|fact| fact.1).map(|fact| fact.0));
        }
        for inference in &branch.inferences {
            match inference.rule {
                Rule::Suppose => _ = thread.numbers.insert(inference.time, first),
                _ => self.follow(inference, &mut thread),
            }
        }
        if let ([_, steps @ ..], false) = (&mut self.steps[first - 1..], supposed.is_empty()) {
            steps.iter_mut().for_each(|step| step.is_within_case = true);
            let moral = match denial(supposed, lang) {
                Some(claim) => say!(lang, story_so, claim),
                None => say!(lang, story_so_not, step = first),
            };
            steps.last_mut().into_iter().for_each(|last| last.text += &format!(" {moral}"));
        }
        [first, self.steps.len()]
    }

    fn follow(&mut self, inference: &Inference, thread: &mut Thread) {
        let number = match inference.rule {
            Rule::Conclusion(step) => thread.cases.get(&step).map_or(0, |&[_, last]| last),
            _ => self.infer(inference, thread),
        };
        thread.numbers.insert(inference.time, number);
        thread.used.extend(inference.present());
    }

    fn outline(&mut self, plot: &Plot, steps: usize, cases: usize) {
        let supposed = plot.branches.values().map(|branch| branch.supposed_links.clone());
        // The last case may suppose nothing, and then goes on from the trunk.
        let root = plot.branches.values().filter(|branch| branch.supposed.is_empty());
        let ending: Vec<_> = (plot.trunk.iter().chain(root.flat_map(|branch| &branch.inferences)))
            .filter(|inference| inference.length() > 0 || inference.present().next().is_some())
            .collect();
        // What rests on a case that is left out cannot be followed.
        let cites = |it: &&Inference| matches!(it.rule, Rule::Case(..)) && !it.gives.is_empty();
        let first = ending.iter().rposition(cites).map_or(0, |at| at + 1);
        let first = first.max(ending.len().saturating_sub(OUTLINED_INFERENCES));
        let (skipped, told) = ending.split_at(first);

        self.tell(say!(self.lang, story_long, steps, cases), Sketch::about([self.board.start()]));
        self.conclusions(supposed);
        let used: Vec<_> = skipped.iter().flat_map(|inference| inference.present()).collect();
        if !used.is_empty() {
            let facts: Vec<_> = used.iter().map(|&link| (link, true)).collect();
            let text = say!(self.lang, story_skipped, steps = skipped.len());
            self.tell(text, Sketch::settling(&[], &facts, self.lang));
        }
        let mut thread = Thread { used, ..Thread::default() };
        told.iter().for_each(|inference| self.follow(inference, &mut thread));
    }

    fn outline_of_cases(&mut self, proof: &Search, cases: &[&Case]) {
        let sketch = Sketch::about(focus(self.board, proof));
        self.tell(say!(self.lang, story_very_long, cases = cases.len()), sketch.clone());
        self.conclusions(cases.iter().map(|case| {
            let with = case.with.iter().map(|&link| (link, true));
            let facts = with.chain(case.without.iter().map(|&link| (link, false)));
            facts.map(|(link, present)| (proof.links[link as usize], present)).collect()
        }));
        self.tell(say!(self.lang, story_no_case_left), sketch);
    }

    /// The last few cases that settle something for good.
    fn conclusions(&mut self, cases: impl DoubleEndedIterator<Item = Vec<(Link, bool)>>) {
        let lang = self.lang;
        let lasting = cases.rev().filter_map(|supposed| Some((denial(&supposed, lang)?, supposed)));
        for (moral, supposed) in lasting.take(OUTLINED_CASES).collect::<Vec<_>>().iter().rev() {
            let text = say!(lang, story_case_fails, claim = claim(supposed, lang), moral);
            self.tell(text, Sketch::settling(&[], supposed, lang));
        }
    }
}

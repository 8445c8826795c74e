//! From a failing input to a small one.

mod cut;
mod guess;
mod lower;

use std::cmp::Reverse;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use doska_random::Random;

use super::generate::generate;
use super::model::Model;
use super::read::{Input, Span, tidy};

/// How much of the real inputs is learned from, the shortest first.
const MAX_SEEN_BYTES: usize = 192 << 10;
/// Shrinking ends in a local minimum. So many new small inputs are tried for a better start.
const FRESH_STARTS: usize = 250;

/// The smallest text found that still `fails`, which `failing` is taken to do.
///
/// `seen` are real inputs of the problem. If `validated`, `fails` refuses invalid inputs itself, and
/// anything may be tried. If not, each candidate has the shape of the real inputs, and keeps their
/// ranges and rules; only sizes may be smaller. `fails` ends the search by returning `None`.
pub fn shrink(
    seen: &[&str],
    failing: &str,
    validated: bool,
    fails: &mut dyn FnMut(&str) -> Option<bool>,
) -> String {
    shrink_within(learn(seen, failing).as_ref(), failing, validated, fails)
}

fn learn(seen: &[&str], failing: &str) -> Option<Model> {
    let mut seen = seen.to_vec();
    seen.sort_by_key(|text| text.len());
    seen.dedup();
    let mut bytes = 0;
    let others =
        seen.into_iter().filter(|&text| text != failing).enumerate().take_while(|(index, text)| {
            bytes += text.len();
            bytes <= MAX_SEEN_BYTES || (*index < 3 && text.len() <= MAX_SEEN_BYTES)
        });
    let texts: Vec<_> = [failing].into_iter().chain(others.map(|it| it.1)).map(tidy).collect();
    let texts: Vec<_> = texts.iter().map(String::as_str).collect();
    // An odd one among the real inputs should not cost the failing one its shape.
    let (mut model, inputs) = Model::learn(&texts).or_else(|| {
        let shape = Model::learn(&texts[..1])?.0.shape;
        let inputs: Vec<_> = texts.iter().filter_map(|text| Input::read(&shape, text)).collect();
        (inputs.len() * 2 > texts.len()).then(|| (Model::of(shape, &inputs), inputs))
    })?;
    model.allow_smaller_sizes(&inputs);
    Some(model)
}

pub(super) fn shrink_within(
    model: Option<&Model>,
    failing: &str,
    validated: bool,
    fails: &mut dyn FnMut(&str) -> Option<bool>,
) -> String {
    let mut search = Search {
        model,
        validated,
        fails,
        input: Input::default(),
        best: failing.to_owned(),
        tried: HashSet::new(),
        hasher: RandomState::new(),
    };
    search.run(model);
    search.best
}

/// Bytes of the text, and what replaces them.
type Edit = (Span, String);

/// Each step returns `None` once the search is to end.
struct Search<'a> {
    /// What `input` was read by. Without one, its counts are guessed line by line.
    model: Option<&'a Model>,
    validated: bool,
    fails: &'a mut dyn FnMut(&str) -> Option<bool>,
    best: String,
    /// The best, tidied and taken apart.
    input: Input,
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl<'a> Search<'a> {
    fn run(&mut self, model: Option<&'a Model>) -> Option<()> {
        // A long input whose parts depend on each other may resist every cut.
        if self.validated && model.is_some() && self.read_by(model) {
            self.start_afresh()?;
        }
        loop {
            let before = self.best.clone();
            if model.is_some() && self.read_by(model) {
                self.round()?;
            }
            if self.best != before {
                continue;
            }
            if (model.is_none() || self.validated) && self.read_by(None) {
                self.round()?;
            }
            if self.best == before && self.validated && model.is_some() && self.read_by(model) {
                self.start_afresh()?;
            }
            (self.best != before).then_some(())?;
        }
    }

    /// Bold steps come first, since each that works makes all later ones cheaper.
    fn round(&mut self) -> Option<()> {
        for pieces in [8, 64, usize::MAX] {
            self.cut(pieces)?;
            self.lower_together()?;
        }
        self.lower_each()
    }

    fn start_afresh(&mut self) -> Option<()> {
        let (model, mut random) = (self.model?, Random::new(0));
        let longest =
            self.input.runs.iter().map(|run| run.items.len()).max().unwrap_or(0).clamp(2, 12);
        for _ in 0..FRESH_STARTS {
            let size = random.within(1..=longest);
            if let Some(text) = generate(model, size, &mut random) {
                self.offer(text)?;
            }
        }
        Some(())
    }

    fn read_by(&mut self, model: Option<&'a Model>) -> bool {
        self.model = model;
        self.read(&tidy(&self.best)).map(|input| self.input = input).is_some()
    }

    fn read(&self, text: &str) -> Option<Input> {
        match self.model {
            Some(model) => {
                Input::read(&model.shape, text).filter(|it| self.validated || model.allows(it))
            }
            None => Some(guess::read(text, self.validated)),
        }
    }

    /// Whether the text with these edits is the new best. An edit within another is dropped.
    fn attempt(&mut self, mut edits: Vec<Edit>) -> Option<bool> {
        edits.sort_by_key(|(span, new)| (span.start, Reverse(span.end), new.len()));
        let (mut text, mut done) = (String::new(), 0);
        for (span, replacement) in edits {
            if span.start >= done {
                text += &self.input.text[done..span.start];
                text += &replacement;
                done = span.end;
            }
        }
        self.offer(tidy(&(text + &self.input.text[done..])))
    }

    fn offer(&mut self, text: String) -> Option<bool> {
        let is_better = !text.trim().is_empty() && is_simpler(&text, &self.input.text);
        if !is_better || self.tried.contains(&self.hasher.hash_one(&text)) {
            return Some(false);
        }
        let Some(input) = self.read(&text) else { return Some(false) };
        self.tried.insert(self.hasher.hash_one(&text));
        let fails = (self.fails)(&text)?;
        if fails {
            (self.best, self.input) = (text, input);
        }
        Some(fails)
    }
}

/// Shorter is simpler, then rounder, then earlier in the alphabet.
pub(crate) fn is_simpler(text: &str, other: &str) -> bool {
    let digits = |text: &str| text.bytes().filter(|byte| matches!(byte, b'1'..=b'9')).count();
    (text.len(), digits(text), text) < (other.len(), digits(other), other)
}

#[cfg(test)]
mod tests;

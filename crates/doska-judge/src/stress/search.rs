//! Input after input, on every processor, up to the first failure.

use std::collections::HashSet;
use std::num::NonZeroUsize;
use std::sync::atomic::AtomicBool;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Instant;

use doska_words::say;

use super::cast::{Cast, Fault};
use super::trial::{Bench, Hint, Trial};
use super::{Error, Failure, Inputs, Outcome, Stage};
use crate::{JudgeError, Text};

/// Shrinking learns from so many inputs, and so many bytes of them.
pub(super) const SEEN: (usize, usize) = (300, 2 << 20);
/// So many inputs in a row that are of no use end the search: repeats, or all refused so far.
const IN_VAIN: u64 = 2000;
const REFUSALS: u64 = 200;
/// A generator that prints the same for so many seeds ignores them.
const SAME_SEEDS: u64 = 12;

/// Samples and seeds are numbered together, from 0.
type Turn = u64;

#[derive(Default)]
struct Tally {
    next: Turn,
    /// The turns that the solution was judged on.
    tried: u64,
    /// The latest of those. Other threads run ahead of the turn that fails.
    latest: Vec<Turn>,
    /// The earliest turn that ends the search.
    end: Option<(Turn, Result<Failure, Error>)>,
    seen: Vec<String>,
    seen_bytes: usize,
    /// Inputs made from samples, so that none is tried twice.
    made: HashSet<String>,
    last_new: Turn,
    invalid: Skipped,
    unanswered: Skipped,
}

#[derive(Default)]
struct Skipped {
    count: u64,
    first: Option<Text>,
}

struct Search<'a> {
    cast: &'a Cast<'a>,
    samples: &'a [String],
    deadline: Instant,
    tally: Mutex<Tally>,
    progress: &'a (dyn Fn(Stage) + Sync),
}

/// The outcome with nothing shrunk, and some of the inputs.
pub(super) fn first_failure(
    cast: &Cast<'_>,
    progress: &(dyn Fn(Stage) + Sync),
    stop: &AtomicBool,
) -> Result<(Outcome, Vec<String>), Error> {
    let samples = match &cast.stress.inputs {
        Inputs::Like(like) => like.samples(),
        Inputs::Given(inputs) => inputs,
        Inputs::Generator(_) => &[],
    };
    let deadline = Instant::now() + cast.stress.patience;
    let search = Search { cast, samples, deadline, tally: Mutex::default(), progress };
    let mut bench = Bench::new(cast, stop);
    let mut warnings = Vec::from_iter(seed_warning(&mut bench)?);
    // One input alone first, so that a helper that does not work at all is met once.
    while search.tally().tried == 0 && search.take_turn(&mut bench) {}
    thread::scope(|scope| {
        for _ in 1..thread::available_parallelism().map_or(1, NonZeroUsize::get) {
            let work = || search.work(Bench::new(cast, stop));
            // Without a helper, the search only takes longer.
            let _ = thread::Builder::new().spawn_scoped(scope, work);
        }
        search.work(bench);
    });

    let tally = std::mem::take(&mut *search.tally());
    let (last, found) = match tally.end {
        Some((turn, Ok(failure))) => (turn, Some(failure)),
        None | Some((_, Err(Error::Judge(JudgeError::Cancelled)))) => (Turn::MAX, None),
        Some((_, Err(error))) => return Err(error),
    };
    let tried = tally.tried - tally.latest.iter().filter(|&&turn| turn > last).count() as u64;
    // Inputs made from samples are only guesses, which a validator is there to sift.
    let invalid = Some(tally.invalid).filter(|_| cast.generator.is_some());
    for Skipped { count, first } in invalid.into_iter().chain([tally.unanswered]) {
        match first {
            Some(first) if tried == 0 => return Err(Error::Helper(first)),
            Some(first) => warnings
                .push(Text::new(|lang| say!(lang, stress_skipped, count, first = first.get(lang)))),
            None => {}
        }
    }
    if found.is_none() && is_all_silent(Bench::new(cast, stop), &tally.seen) {
        warnings.push(text!(stress_silent));
    }
    let seed = search.seed(last).filter(|_| found.is_some());
    Ok((Outcome { tried, seed, found, warnings, ..Outcome::default() }, tally.seen))
}

/// Two functions that nothing calls agree on every input.
fn is_all_silent(mut bench: Bench<'_>, inputs: &[String]) -> bool {
    !inputs.is_empty() && inputs.iter().all(|it| bench.reference_is_silent(it).unwrap_or(false))
}

fn seed_warning(bench: &mut Bench<'_>) -> Result<Option<Text>, Error> {
    let Some(generator) = &mut bench.generator else { return Ok(None) };
    let mut input =
        |seed| generator.generate(seed)?.map_err(|it| Error::Helper(it.on(Some(seed), None)));
    let first = input(1)?;
    if input(1)? != first {
        return Ok(Some(text!(stress_seed_unrepeatable)));
    }
    for seed in 2..=SAME_SEEDS {
        if input(seed)? != first {
            return Ok(None);
        }
    }
    Ok(Some(text!(stress_seed_ignored, seeds = SAME_SEEDS)))
}

impl Search<'_> {
    fn tally(&self) -> MutexGuard<'_, Tally> {
        self.tally.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn seed(&self, turn: Turn) -> Option<u64> {
        turn.checked_sub(self.samples.len() as u64).map(|seed| seed.saturating_add(1))
    }

    fn work(&self, mut bench: Bench<'_>) {
        while self.take_turn(&mut bench) {}
    }

    /// Returns whether there was a turn to take.
    fn take_turn(&self, bench: &mut Bench<'_>) -> bool {
        let mut tally = self.tally();
        let turn = tally.next;
        let goes_on = match self.cast.stress.inputs {
            _ if self.seed(turn).is_none() || turn == 0 => true,
            Inputs::Given(_) => false,
            Inputs::Like(_) if turn > tally.last_new + IN_VAIN => false,
            _ => Instant::now() < self.deadline && (tally.tried > 0 || turn < REFUSALS),
        };
        if tally.end.is_some() || !goes_on {
            return false;
        }
        tally.next += 1;
        (self.progress)(Stage::Searching { tried: tally.tried });
        drop(tally);
        if let Some(end) = self.try_turn(turn, bench).transpose() {
            let mut tally = self.tally();
            if tally.end.as_ref().is_none_or(|(earlier, _)| turn < *earlier) {
                tally.end = Some((turn, end));
            }
        }
        true
    }

    fn input(&self, turn: Turn, bench: &mut Bench<'_>) -> Result<Option<String>, Error> {
        Ok(match (self.seed(turn), &mut bench.generator, &self.cast.stress.inputs) {
            (Some(seed), Some(generator), _) => Some(
                generator.generate(seed)?.map_err(|it| Error::Helper(it.on(Some(seed), None)))?,
            ),
            (Some(seed), _, Inputs::Like(like)) => {
                let input = like.input(seed, self.cast.validator.is_some());
                input.filter(|input| self.tally().is_new(turn, input))
            }
            _ => self.samples.get(turn as usize).cloned(),
        })
    }

    fn try_turn(&self, turn: Turn, bench: &mut Bench<'_>) -> Result<Option<Failure>, Error> {
        let Some(input) = self.input(turn, bench)? else { return Ok(None) };
        let seed = self.seed(turn);
        // A guess may be beyond a brute force, or outside the problem's rules.
        let is_guess = seed.is_some() && self.cast.generator.is_none();
        bench.reference_time =
            if is_guess { self.cast.stress.time_limit } else { self.cast.reference.limits.cpu };
        // The first input is tried with care, and so is the checker.
        let is_first = self.tally().tried == 0 && bench.seems_valid(&input)?;
        let hint = if is_first { None } else { Some(bench.quick(&input)?) };
        let trial = match hint {
            Some(Hint::Passed) => Trial::Passed,
            Some(Hint::Invalid) if seed.is_some() && self.tally().invalid.count_another() => {
                return Ok(None);
            }
            Some(Hint::Unanswered) if is_guess && self.tally().unanswered.count_another() => {
                return Ok(None);
            }
            _ => {
                let trial = bench.careful(&input)?;
                if hint.is_some() && matches!(trial, Trial::Passed) {
                    bench.share_nothing();
                }
                trial
            }
        };
        let mut tally = self.tally();
        let told = |fault: Fault| fault.on(seed, Some(&input));
        match trial {
            Trial::Invalid(fault) if seed.is_some() => tally.invalid.add(told(fault)),
            Trial::Unanswered(fault) if is_guess => tally.unanswered.add(told(fault)),
            Trial::Invalid(fault) | Trial::Unanswered(fault) | Trial::Broken(fault) => {
                return Err(Error::Helper(told(fault)));
            }
            Trial::Passed => tally.count(turn, input),
            Trial::Failed(failure) => {
                tally.count(turn, input);
                return Ok(Some(failure));
            }
        }
        Ok(None)
    }
}

impl Tally {
    fn count(&mut self, turn: Turn, input: String) {
        self.tried += 1;
        if self.latest.len() == 1 << 16 {
            self.latest.drain(..1 << 15);
        }
        self.latest.push(turn);
        if self.seen.len() < SEEN.0 && self.seen_bytes < SEEN.1 {
            self.seen_bytes += input.len();
            self.seen.push(input);
        }
    }

    fn is_new(&mut self, turn: Turn, input: &str) -> bool {
        // A long input does not come twice.
        let is_new = input.len() > 32 || self.made.insert(input.to_owned());
        self.last_new = if is_new { turn } else { self.last_new };
        is_new
    }
}

impl Skipped {
    fn add(&mut self, why: Text) {
        self.count += 1;
        self.first.get_or_insert(why);
    }

    /// Counts one more, unless it is the first, which has to be explained.
    fn count_another(&mut self) -> bool {
        self.count += u64::from(self.first.is_some());
        self.first.is_some()
    }
}

//! From the first failure to the smallest.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use super::cast::Cast;
use super::plain::is_simpler;
use super::search::SEEN;
use super::trial::{Bench, Hint, Trial};
use super::{Failure, Inputs, Stage, shrink};
use crate::{JudgeError, Verdict};

/// For all of shrinking, and for each look at more of the generator's inputs.
const SHRINKING: Duration = Duration::from_secs(20);
const LOOKING: Duration = Duration::from_secs(1);
/// An endless loop is as endless in a short run, and shrinking needs many runs.
const GLANCE: Duration = Duration::from_millis(150);
/// Shrinking ends in a local minimum, so it starts from so many failing inputs.
const STARTS: usize = 3;

pub(super) fn smallest(
    cast: &Cast<'_>,
    found: &Failure,
    seen: Vec<String>,
    progress: &(dyn Fn(Stage) + Sync),
    stop: &AtomicBool,
) -> Result<Failure, JudgeError> {
    let mut reducer = Reducer {
        cast,
        bench: Bench::new(cast, stop),
        // What a stream calls a crash may be any limit but time.
        verdict: match found.verdict {
            Verdict::WrongAnswer | Verdict::TimeLimit => found.verdict,
            _ => Verdict::RuntimeError,
        },
        seen,
        best: found.input.clone(),
        deadline: Instant::now() + SHRINKING,
        progress,
    };
    reducer.bench.reference_time = reducer.bench.reference_time.min(2 * cast.stress.time_limit);
    if found.verdict == Verdict::TimeLimit {
        reducer.bench.solution_time = GLANCE.min(cast.stress.time_limit);
    }
    // The result is confirmed even after Ctrl-C.
    let never = AtomicBool::new(false);
    for _ in 0..2 {
        match reducer.reduce() {
            Ok(()) | Err(JudgeError::Cancelled) => {}
            Err(error) => return Err(error),
        }
        if reducer.best == found.input {
            break;
        }
        match Bench::new(cast, &never).careful(&reducer.best)? {
            Trial::Failed(failure) if failure.verdict == found.verdict => return Ok(failure),
            // The quick runs have misled the search.
            _ => reducer.best.clone_from(&found.input),
        }
        reducer.bench.share_nothing();
        reducer.bench.solution_time = cast.stress.time_limit;
    }
    Ok(found.clone())
}

struct Reducer<'a> {
    cast: &'a Cast<'a>,
    bench: Bench<'a>,
    verdict: Verdict,
    seen: Vec<String>,
    best: String,
    deadline: Instant,
    progress: &'a (dyn Fn(Stage) + Sync),
}

impl Reducer<'_> {
    fn reduce(&mut self) -> Result<(), JudgeError> {
        let mut starts = vec![self.best.clone()];
        (self.progress)(Stage::Shrinking { bytes: self.best.len() });
        self.see_more()?;
        let seen = self.seen.clone();
        let mut seen: Vec<_> = seen.iter().map(String::as_str).collect();
        seen.sort_by_key(|input| (input.len(), *input));
        seen.dedup();
        let until = Instant::now() + LOOKING;
        for &input in seen.iter().filter(|_| self.cast.generator.is_some()) {
            if starts.len() < STARTS
                && Instant::now() < until
                && input != starts[0]
                && self.fails(input)?
            {
                starts.push(input.to_owned());
            }
        }
        starts.sort_by_key(String::len);
        let (cast, mut error) = (self.cast, None);
        let started = Instant::now();
        for start in starts {
            let mut fails = |input: &str| {
                (Instant::now() < self.deadline).then_some(())?;
                self.fails(input).map_err(|it| error = Some(it)).ok()
            };
            // `fails` keeps the best of all.
            match &cast.stress.inputs {
                Inputs::Like(like) => like.shrink(&start, cast.validator.is_some(), &mut fails),
                _ => shrink(&seen, &start, cast.validator.is_some(), &mut fails),
            };
            if let Some(error) = error {
                return Err(error);
            }
            if started.elapsed() > SHRINKING / 5 {
                break;
            }
        }
        Ok(())
    }

    /// An early failure leaves too few inputs to learn their ranges and rules from.
    fn see_more(&mut self) -> Result<(), JudgeError> {
        let mut bytes: usize = self.seen.iter().map(String::len).sum();
        let until = Instant::now() + LOOKING;
        for seed in self.seen.len() + 1..=SEEN.0 {
            let is_enough = bytes >= SEEN.1 || (Instant::now() > until && seed > SEEN.0 / 10);
            let Some(generator) = self
                .bench
                .generator
                .as_mut()
                .filter(|_| !is_enough && Instant::now() < until + 2 * LOOKING)
            else {
                break;
            };
            let Ok(input) = generator.generate(seed as u64)? else { break };
            bytes += input.len();
            if self.bench.seems_valid(&input)? {
                self.seen.push(input);
            }
        }
        Ok(())
    }

    fn fails(&mut self, input: &str) -> Result<bool, JudgeError> {
        let fails = matches!(self.bench.quick(input)?, Hint::Failed(it) if it == self.verdict);
        if fails && is_simpler(input, &self.best) {
            input.clone_into(&mut self.best);
            (self.progress)(Stage::Shrinking { bytes: input.len() });
        }
        Ok(fails)
    }
}

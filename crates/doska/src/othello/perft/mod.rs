//! Counting the leaves of the game tree, with no hash table and no symmetry.

mod counter;
mod group;
#[cfg(test)]
mod tests;

use std::fmt;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::thread;

use doska_words::say;

use super::Position;
use crate::lang::display_in_english;
use crate::simd::Simd;
use crate::{Lang, Message};
use counter::Counter;

/// The deepest [`perft`]. A ply has at most 64 choices, so the count is at most 2¹²⁰.
pub const MAX_PERFT_DEPTH: u32 = 20;

/// The tree is cut into at least this many subtrees, so that all threads finish together.
const SUBTREES: usize = 4096;

/// Options for [`perft`]. The default uses every core.
///
/// ```
/// let mut options = doska::othello::PerftOptions::default();
/// options.threads = std::num::NonZeroUsize::new(1);
/// ```
#[derive(Clone, Default)]
#[non_exhaustive]
pub struct PerftOptions {
    /// The most threads to use. There is never more than one for each core.
    pub threads: Option<NonZeroUsize>,
    /// The instruction set to count with, to compare them. By default it is the fastest.
    pub simd: Option<Simd>,
    /// Set this flag from any thread to stop the count.
    pub cancel: Option<Arc<AtomicBool>>,
    /// Hears what share of the subtrees is done, from 0 to 1, on any of the counting threads.
    pub progress: Option<Arc<dyn Fn(f64) + Send + Sync>>,
}

/// Why [`perft`] has no count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerftError {
    /// The depth is past [`MAX_PERFT_DEPTH`].
    TooDeep,
    /// [`PerftOptions::cancel`] was set.
    Cancelled,
}

/// Counts the ways to play `depth` plies. A pass is a ply, and a finished game is one leaf.
///
/// The time is linear in the count, which grows about tenfold with each ply. The memory is under
/// a megabyte for each thread.
///
/// # Errors
/// When `depth` is past [`MAX_PERFT_DEPTH`], or the count is cancelled.
///
/// ```
/// use doska::othello::{PerftOptions, Position, perft};
/// assert_eq!(perft(&Position::initial(), 6, &PerftOptions::default()), Ok(8200));
/// ```
pub fn perft(
    position: &Position,
    mut depth: u32,
    options: &PerftOptions,
) -> Result<u128, PerftError> {
    let simd = options.simd.unwrap_or_else(Simd::best);
    if depth > MAX_PERFT_DEPTH {
        return Err(PerftError::TooDeep);
    }
    let mut roots = vec![*position];
    while roots.len() < SUBTREES && depth > 2 {
        roots = roots.iter().flat_map(children).collect();
        depth -= 1;
    }
    if depth < 2 {
        return Ok(if depth == 0 { 1 } else { children(position).count() as u128 });
    }

    let cancelled = || options.cancel.as_ref().is_some_and(|flag| flag.load(Relaxed));
    let (taken, done) = (AtomicUsize::new(0), AtomicUsize::new(0));
    let work = || {
        let mut counter = Counter::new(simd, depth, &cancelled);
        while let Some(root) = roots.get(taken.fetch_add(1, Relaxed)).filter(|_| !cancelled()) {
            counter.add_root(root);
            if let Some(progress) = &options.progress {
                progress((done.fetch_add(1, Relaxed) + 1) as f64 / roots.len() as f64);
            }
        }
        counter.finish()
    };
    let cores = thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let leaves = sum_over_threads(options.threads.map_or(cores, |most| most.min(cores)), work);
    if cancelled() { Err(PerftError::Cancelled) } else { Ok(leaves) }
}

/// The positions one ply on. A finished game goes on passing, which keeps it a single leaf.
fn children(position: &Position) -> impl Iterator<Item = Position> {
    let moves = position.moves();
    let pass = moves.is_empty().then(|| position.handed_over());
    moves.iter().filter_map(|square| position.play(square).ok()).chain(pass)
}

fn sum_over_threads(threads: NonZeroUsize, work: impl Fn() -> u128 + Sync) -> u128 {
    thread::scope(|scope| {
        // A thread that the system refuses only leaves more for the others.
        let others: Vec<_> = (1..threads.get())
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, &work).ok())
            .collect();
        others.into_iter().fold(work(), |sum, other| {
            sum + other.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    })
}

impl fmt::Debug for PerftOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PerftOptions")
            .field("threads", &self.threads)
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}

impl Message for PerftError {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::TooDeep => say!(lang, perft_too_deep, limit = MAX_PERFT_DEPTH),
            Self::Cancelled => say!(lang, perft_cancelled),
        }
    }
}

display_in_english!(PerftError);

impl std::error::Error for PerftError {}

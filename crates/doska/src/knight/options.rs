//! What to ask of the solver, and how to watch or stop it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

/// How to look for a tour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// Exact: a formula on a rectangle, and a complete search on a board with walls.
    #[default]
    Auto,
    /// The textbook rule: go to the neighbour with the fewest onward moves, and at a dead end start
    /// again with the eight moves shuffled. It can find a tour, but never proves that none exists.
    Warnsdorff,
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// The time since it began.
    pub elapsed: Duration,
    /// Walks begun by Warnsdorff's rule, or branches tried by the exact search.
    pub attempts: u64,
}

/// A function that hears of [`Progress`].
pub type ProgressHook = Arc<dyn Fn(Progress) + Send + Sync>;

/// Options for [`solve`](super::solve). The default asks for an open tour within 60 seconds.
///
/// ```
/// let mut options = doska::knight::Options::default();
/// options.closed = true;
/// options.time_limit = None;
/// ```
#[derive(Clone)]
#[non_exhaustive]
pub struct Options {
    /// Whether the last square must be one move from the start.
    pub closed: bool,
    /// How to look for the tour.
    pub method: Method,
    /// Steers the searches. Within a release, the same board and seed give the same answer.
    pub seed: u64,
    /// When a search stops undecided. The formula for rectangles needs no search and ignores it.
    pub time_limit: Option<Duration>,
    /// The most walks that Warnsdorff's rule begins. Without it, each of the 40,320 orders of the
    /// moves gets one.
    pub max_attempts: Option<u64>,
    /// Set this flag from any thread to stop a search.
    pub cancel: Option<Arc<AtomicBool>>,
    /// Called about ten times a second during a search, on the searching thread.
    pub progress: Option<ProgressHook>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            closed: false,
            method: Method::Auto,
            seed: 0,
            time_limit: Some(Duration::from_secs(60)),
            max_attempts: None,
            cancel: None,
            progress: None,
        }
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("closed", &self.closed)
            .field("method", &self.method)
            .field("seed", &self.seed)
            .field("time_limit", &self.time_limit)
            .field("max_attempts", &self.max_attempts)
            .field("cancel", &self.cancel)
            .finish_non_exhaustive()
    }
}

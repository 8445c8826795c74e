//! A line on the terminal while a search runs long.

use std::sync::Arc;
use std::time::Duration;

use doska::Lang;
use doska::knight::{self, Board, Method, Options, Outcome, Progress};
use doska_words::say;
use indicatif::ProgressBar;

/// A quicker search would only make the line flicker.
const QUIET: Duration = Duration::from_millis(500);

/// Solves `board`, showing progress if standard error is a terminal.
///
/// Ctrl-C keeps its default action: nothing is printed or written until the search ends.
pub(super) fn solve(board: &Board, mut options: Options, lang: Lang) -> Outcome {
    let spinner = ProgressBar::new_spinner();
    if !spinner.is_hidden() {
        let (spinner, method, limit) = (spinner.clone(), options.method, options.time_limit);
        options.progress = Some(Arc::new(move |progress| {
            if progress.elapsed >= QUIET {
                spinner.set_message(describe(progress, method, limit, lang));
                spinner.tick();
            }
        }));
    }
    let outcome = knight::solve(board, &options);
    spinner.finish_and_clear();
    outcome
}

fn describe(progress: Progress, method: Method, limit: Option<Duration>, lang: Lang) -> String {
    let (count, seconds) = (progress.attempts, progress.elapsed.as_secs());
    let tried = match method {
        Method::Warnsdorff => say!(lang, knight_attempts, count),
        _ => say!(lang, knight_branches, count),
    };
    match limit.map(|limit| limit.as_secs_f64()) {
        Some(limit) => say!(lang, knight_searching_until, seconds, limit, tried),
        None => say!(lang, knight_searching, seconds, tried),
    }
}

//! A line on the terminal while a search runs long.

use std::sync::Arc;
use std::time::Duration;

use doska::internal::plural;
use doska::knight::{self, Board, Method, Options, Outcome, Progress};
use doska::{Lang, tr};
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
    let (en, ru) = match method {
        Method::Warnsdorff => (["attempt", "attempts"], ["попытка", "попытки", "попыток"]),
        _ => (["branch", "branches"], ["ветка", "ветки", "веток"]),
    };
    let tried = plural(lang, progress.attempts, en, ru);
    let seconds = progress.elapsed.as_secs();
    let of_limit = limit.map(|limit| tr!(lang, " of {}", " из {}", limit.as_secs_f64()));
    let of_limit = of_limit.unwrap_or_default();
    tr!(
        lang,
        "Searching: {seconds}{of_limit} s, {tried}. Ctrl-C stops.",
        "Поиск: {seconds}{of_limit} с, {tried}. Ctrl-C — остановить."
    )
}

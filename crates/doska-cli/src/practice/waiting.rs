//! While the judge works: the warning about isolation, and a spinner.

use std::time::Duration;

use doska::{Lang, Message};
use doska_judge::{Isolation, Judge, Progress};
use doska_words::say;
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::warn;
use crate::output::printable;

/// Judges with a spinner on the terminal.
pub(super) fn judge<T>(lang: Lang, work: impl FnOnce(Judge<'_>) -> T) -> T {
    titled(lang, |judge, _| work(judge))
}

/// `work` also gets a way to say what is being judged.
pub(super) fn titled<T>(lang: Lang, work: impl FnOnce(Judge<'_>, &dyn Fn(&str)) -> T) -> T {
    with_spinner(lang, |spinner| {
        let progress = |stage| spinner.set_message(words(stage, lang));
        let title = |title: &str| spinner.set_prefix(format!("{}: ", printable(title)));
        work(Judge::new().with_progress(&progress), &title)
    })
}

pub(super) fn with_spinner<T>(lang: Lang, work: impl FnOnce(&ProgressBar) -> T) -> T {
    let isolation = Isolation::detect();
    if !isolation.is_full() {
        warn(lang, &isolation.message(lang));
    }
    let spinner = spinner();
    let outcome = work(&spinner);
    spinner.finish_and_clear();
    outcome
}

/// It draws on standard error, and only if that is a terminal.
fn spinner() -> ProgressBar {
    let style =
        ProgressStyle::with_template("{spinner} {prefix}{msg}").expect("the template is valid");
    let spinner = ProgressBar::new_spinner().with_style(style);
    if !spinner.is_hidden() {
        spinner.enable_steady_tick(Duration::from_millis(100));
    }
    spinner
}

fn words(stage: Progress, lang: Lang) -> String {
    match stage {
        Progress::Preparing { done, total } => {
            say!(lang, waiting_preparing, done, total)
        }
        Progress::Compiling => say!(lang, waiting_compiling),
        Progress::Testing { done, total } => {
            say!(lang, waiting_testing, done, total)
        }
        Progress::Extra { done, .. } => {
            say!(lang, waiting_extra, done)
        }
        Progress::Shrinking => say!(lang, waiting_shrinking),
    }
}

//! While the judge works: the warning about isolation, and a spinner.

use std::time::Duration;

use doska::{Lang, Message, tr};
use doska_judge::{Isolation, Judge, JudgeError, Progress, Report};
use indicatif::{ProgressBar, ProgressStyle};

use crate::failure::warn;

/// Judges with a spinner on the terminal.
pub(super) fn judge(
    lang: Lang,
    work: impl FnOnce(Judge<'_>) -> Result<Report, JudgeError>,
) -> Result<Report, JudgeError> {
    let isolation = Isolation::detect();
    if !isolation.is_full() {
        warn(lang, &isolation.message(lang));
    }
    let spinner = spinner();
    let progress = |stage| spinner.set_message(words(stage, lang));
    let report = work(Judge::new().with_progress(&progress));
    spinner.finish_and_clear();
    report
}

/// It draws on standard error, and only if that is a terminal.
fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg}").expect("the template is valid");
    let spinner = ProgressBar::new_spinner().with_style(style);
    spinner.enable_steady_tick(Duration::from_millis(100));
    spinner
}

fn words(stage: Progress, lang: Lang) -> String {
    match stage {
        Progress::Compiling => tr!(lang, "Compiling", "Компиляция"),
        Progress::Testing { done, total } => {
            tr!(lang, "Tests: {done} of {total}", "Тесты: {done} из {total}")
        }
        Progress::Extra { done, .. } => {
            tr!(lang, "Extra round: {done}", "Дополнительные проверки: {done}")
        }
        Progress::Shrinking => tr!(lang, "Looking for a smaller input", "Поиск примера поменьше"),
    }
}

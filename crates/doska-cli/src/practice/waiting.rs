//! While the judge works: the warning about isolation, a spinner, and Ctrl-C.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::time::Duration;

use doska::{Lang, Message, tr};
use doska_judge::{Isolation, Judge, JudgeError, Progress, Report};
use indicatif::{ProgressBar, ProgressStyle};
use signal_hook::consts::{SIGINT, SIGTERM};

use crate::failure::warn;

/// Judges with a spinner on the terminal. Ctrl-C waits for the scratch folders to be removed.
pub(super) fn judge(
    lang: Lang,
    work: impl FnOnce(Judge<'_>) -> Result<Report, JudgeError>,
) -> Result<Report, JudgeError> {
    let isolation = Isolation::detect();
    if !isolation.is_full() {
        warn(lang, &isolation.message(lang));
    }
    let (cancel, caught) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
    let judged = Arc::new(AtomicBool::new(false));
    for signal in [SIGINT, SIGTERM] {
        // Without a handler, the signal still stops us and the solution.
        let _ = signal_hook::flag::register_usize(signal, caught.clone(), signal as usize)
            .and(signal_hook::flag::register(signal, cancel.clone()))
            .and(signal_hook::flag::register_conditional_default(signal, judged.clone()));
    }
    let spinner = spinner();
    let progress = |stage| spinner.set_message(words(stage, lang));
    let report = work(Judge::new().with_progress(&progress).with_cancel(&cancel));
    spinner.finish_and_clear();
    judged.store(true, Ordering::SeqCst);
    if let signal @ 1.. = caught.load(Ordering::SeqCst) {
        let _ = signal_hook::low_level::emulate_default_handler(signal as i32);
    }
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

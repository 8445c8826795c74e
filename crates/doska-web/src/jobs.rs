//! Work for the judge. A submission is judged from the store, whether or not anybody is watching.

use std::cell::{Cell, RefCell};
use std::collections::HashMap;
use std::mem::discriminant;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use doska_judge::store::{State, Submission, Summary};
use doska_judge::{Judge, Progress, Source, Text};
use doska_words::say;
use tokio::runtime::Handle;
use tokio::sync::{Notify, watch};

use crate::queue::{Kind, Ticket};
use crate::refusal::Refusal;
use crate::site::Site;

/// The least time between two events of one stage.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Clone)]
pub(crate) enum Stage<T> {
    /// The place in line, from 1.
    Waiting(usize),
    Working(Progress),
    Done(Result<T, Refusal>),
}

/// A slow reader misses old stages, and never the last.
pub(crate) type Watch<T> = watch::Receiver<Stage<T>>;

/// The submissions that are in the queue.
#[derive(Default)]
pub(crate) struct Jobs {
    by_submission: Mutex<HashMap<i64, Watch<()>>>,
    /// Told when submissions have been made due in the store.
    pub(crate) reopened: Notify,
}

impl Jobs {
    fn by_submission(&self) -> MutexGuard<'_, HashMap<i64, Watch<()>>> {
        self.by_submission.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Does `work` in its turn. It is dropped if nobody is watching before then.
pub(crate) fn start<T: Send + Sync + 'static>(
    site: Arc<Site>,
    mut ticket: Ticket,
    work: impl FnOnce(&Site, Judge<'_>) -> Result<T, Refusal> + Send + 'static,
) -> Watch<T> {
    let first = ticket.place().map_or(Stage::Working(Progress::Compiling), Stage::Waiting);
    let (stages, watch) = watch::channel(first);
    tokio::spawn(async move {
        tokio::select! {
            () = ticket.turn(|place| drop(stages.send_replace(Stage::Waiting(place)))) => {}
            () = stages.closed() => return,
        }
        let runtime = Handle::current();
        tokio::task::spawn_blocking(move || {
            let tell = |stage| drop(stages.send_replace(stage));
            let ticket = RefCell::new(ticket);
            let between_tests = throttled(|progress, end_solution| {
                let mut ticket = ticket.borrow_mut();
                if ticket.gives_way() {
                    end_solution();
                    runtime.block_on(ticket.turn(|place| tell(Stage::Waiting(place))));
                }
                tell(Stage::Working(progress));
            });
            let before_tests = |progress| between_tests(progress, &mut || {});
            let judge = Judge::new().with_progress(&before_tests).with_pauses(&between_tests);
            let outcome = work(&site, judge.with_cancel(&site.stopping));
            drop(between_tests);
            drop(ticket);
            tell(Stage::Done(outcome));
        });
    });
    watch
}

/// The judge reports every one of thousands of inputs.
fn throttled(report: impl Fn(Progress, &mut dyn FnMut())) -> impl Fn(Progress, &mut dyn FnMut()) {
    let last = Cell::new(None);
    move |progress, end_solution| {
        let stage = discriminant(&progress);
        let is_due =
            |(was, then): (_, Instant)| was != stage || then.elapsed() >= PROGRESS_INTERVAL;
        if last.get().is_none_or(is_due) {
            report(progress, end_solution);
            last.set(Some((stage, Instant::now())));
        }
    }
}

/// Has a stored submission judged, unless that is under way.
pub(crate) fn judge(site: &Arc<Site>, id: i64, ticket: impl FnOnce() -> Ticket) -> Watch<()> {
    let begin = || {
        start(Arc::clone(site), ticket(), move |site, judge| {
            let stored = judge_stored(site, judge, id);
            site.jobs.by_submission().remove(&id);
            stored
        })
    };
    site.jobs.by_submission().entry(id).or_insert_with(begin).clone()
}

/// As [`judge`], for one that has no place in the queue yet.
pub(crate) fn resume(site: &Arc<Site>, summary: &Summary) -> Watch<()> {
    let kind = if summary.state == State::Waiting { Kind::Submit } else { Kind::Again };
    judge(site, summary.id, || site.judge_queue.join_anyway(summary.learner, kind))
}

/// The one fault that cannot be mended.
pub(crate) fn problem_removed() -> Text {
    Text::new(|lang| say!(lang, problem_removed))
}

fn judge_stored(site: &Site, judge: Judge<'_>, id: i64) -> Result<(), Refusal> {
    let found = site.store(|store| store.submission(id))?.filter(|it| it.summary.is_due);
    let Some(Submission { summary, source, .. }) = found else { return Ok(()) };
    let Some(problem) = site.problem_with_key(&summary.key) else {
        return site.store(|store| store.record_fault(id, &problem_removed()));
    };
    let submit = || judge.submit(&problem, &Source::new(summary.language, source)?);
    // A teacher who mends a test during a lesson wants no more verdicts from the old one.
    let is_replaced =
        || site.problem_with_key(&summary.key).is_some_and(|now| !now.is_same_version(&problem));
    match catch_unwind(AssertUnwindSafe(submit)) {
        Ok(_) if is_replaced() => judge_stored(site, judge, id),
        Ok(judged) => site.store(|store| store.conclude(id, &judged)),
        Err(_) => {
            site.store(|it| it.record_fault(id, &Text::new(|lang| say!(lang, judge_crashed))))
        }
    }
}

/// Judges what the last server left, and then whatever is made due.
pub(crate) async fn clear_backlog(site: Arc<Site>) {
    // What kept them from a verdict may have been mended meanwhile.
    let _ = site.store(|it| it.holdups()?.iter().try_for_each(|up| it.reopen_failed(&up.key)));
    loop {
        let due = site.store(|store| store.due()).unwrap_or_default();
        let (waiting, judged): (Vec<_>, _) = due.iter().partition(|it| it.state == State::Waiting);
        for summary in waiting {
            resume(&site, summary);
        }
        // A few at a time: there may be a term's worth.
        let few = judged.into_iter().take(site.judge_queue.workers());
        let few: Vec<_> = few.map(|summary| resume(&site, summary)).collect();
        let mut goes_on = !few.is_empty();
        for mut watch in few {
            let last = watch.wait_for(|stage| matches!(stage, Stage::Done(_))).await;
            goes_on &= last.is_ok_and(|stage| matches!(*stage, Stage::Done(Ok(()))));
        }
        if !goes_on {
            site.jobs.reopened.notified().await;
        }
    }
}

//! A job for the judge, as a reply: a line of JSON for each event, as it happens.

use std::cell::Cell;
use std::convert::Infallible;
use std::mem::discriminant;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use doska::{Lang, Message};
use doska_judge::{Judge, Progress};
use doska_words::say;
use serde_json::{Value, json};
use tokio::sync::watch;

use crate::refusal::Refusal;
use crate::site::Site;
use crate::view::report::Occasion;
use crate::visitor::Visitor;

/// The least time between two events of one stage.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

/// Takes a place in the queue or refuses at once, and streams the job's events.
pub(super) fn enqueue(
    site: Arc<Site>,
    visitor: Visitor,
    occasion: Occasion,
    job: impl FnOnce(&Site, &Visitor, Judge<'_>) -> Result<Value, Refusal> + Send + 'static,
) -> Result<Response, Refusal> {
    let ticket = site.judge_queue.join(visitor.learner().ok_or(Refusal::NoToken)?)?;
    let lang = visitor.lang;
    // A slow reader misses old progress, and never the last event.
    let (events, receiver) = watch::channel(Value::Null);
    tokio::spawn(async move {
        let turn = ticket.turn(|place| {
            let words = say!(lang, place_in_queue, place);
            events.send_replace(json!({"progress": words}));
        });
        tokio::select! {
            () = turn => {}
            // A submission is kept for later, but nobody will ever read this run.
            () = events.closed(), if occasion != Occasion::Submit => return,
        }
        tokio::task::spawn_blocking(move || {
            let progress = throttled(|progress| drop(events.send_replace(event(progress, lang))));
            let judge = Judge::new().with_progress(&progress).with_cancel(&site.stopping);
            let outcome = job(&site, &visitor, judge);
            drop(ticket);
            events.send_replace(outcome.unwrap_or_else(|why| json!({"error": why.message(lang)})));
        });
    });

    let lines = futures_util::stream::unfold(receiver, |mut receiver| async {
        receiver.changed().await.ok()?;
        let line = format!("{}\n", *receiver.borrow_and_update());
        Some((Ok::<_, Infallible>(line), receiver))
    });
    Ok(([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(lines)).into_response())
}

/// The judge reports every one of thousands of inputs.
fn throttled(report: impl Fn(Progress)) -> impl Fn(Progress) {
    let last = Cell::new(None);
    move |progress| {
        let (stage, now) = (discriminant(&progress), Instant::now());
        if last.get().is_none_or(|(was, then)| was != stage || now - then >= PROGRESS_INTERVAL) {
            last.set(Some((stage, now)));
            report(progress);
        }
    }
}

fn event(progress: Progress, lang: Lang) -> Value {
    match progress {
        Progress::Compiling => json!({"progress": say!(lang, compiling)}),
        Progress::Testing { done, total } => {
            let next = total.min(done + 1);
            let words = say!(lang, testing, next, total);
            json!({"progress": words, "done": done, "total": total})
        }
        Progress::Extra { done, total } => {
            let words = say!(lang, trying_extra);
            json!({"progress": words, "done": done, "total": total})
        }
        Progress::Shrinking => json!({
            "progress": say!(lang, shrinking),
        }),
    }
}

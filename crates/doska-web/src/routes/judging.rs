//! Run and Submit on the server. The reply is a line of JSON for each event, as it happens.

use std::cell::Cell;
use std::convert::Infallible;
use std::mem::discriminant;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::body::Body;
use axum::extract::{Path, State};
use axum::http::header;
use axum::response::{IntoResponse, Response};
use doska::{Lang, Message, tr};
use doska_judge::problem::Problem;
use doska_judge::{Judge, Language, Progress, Report, Source, Text};
use maud::Markup;
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::Shared;
use super::problem::Changing;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::view::report::{self, Occasion};
use crate::visitor::Visitor;

/// The least time between two events of one stage.
const PROGRESS_INTERVAL: Duration = Duration::from_millis(50);

#[derive(Deserialize)]
pub(super) struct Solution {
    language: String,
    source: String,
    /// For Run: the learner's own input, in place of the samples.
    pub(super) input: Option<String>,
}

impl Solution {
    pub(super) fn source(&self) -> Result<Source, Refusal> {
        let language = Language::from_id(&self.language).ok_or_else(|| {
            let ids = Language::ALL.map(Language::id).join(", ");
            Refusal::Invalid(Text::new(|lang| {
                tr!(lang, "The languages are {ids}.", "Доступные языки: {ids}.")
            }))
        })?;
        Ok(Source::new(language, self.source.as_str())?)
    }
}

pub(super) async fn run(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(solution): Json<Solution>,
) -> Result<Response, Refusal> {
    let (problem, source) = (site.problem(&id)?, solution.source()?);
    if let Some(input) = &solution.input {
        check_input(problem.as_ref(), input, visitor.lang)?;
    }
    enqueue(site, visitor, Occasion::Run, move |_, visitor, judge| {
        let report = match &solution.input {
            Some(input) => judge.run_input(problem.as_ref(), &source, input)?,
            None => judge.run(problem.as_ref(), &source)?,
        };
        Ok(reply(&report, Occasion::Run, visitor.lang))
    })
}

/// Refuses bad input before it has waited in the queue.
fn check_input(problem: &dyn Problem, input: &str, lang: Lang) -> Result<(), Refusal> {
    let read = tokio::task::block_in_place(|| problem.read_input(input, lang));
    read.map(drop).map_err(|why| Refusal::Invalid(Text::new(|_| why.clone())))
}

pub(super) async fn submit(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(solution): Json<Solution>,
) -> Result<Response, Refusal> {
    let (problem, source) = (site.problem(&id)?, solution.source()?);
    let learner = visitor.learner().ok_or(Refusal::NoToken)?;
    enqueue(site, visitor, Occasion::Submit, move |site, visitor, judge| {
        let report = judge.submit(problem.as_ref(), &source)?;
        let mut reply = reply(&report, Occasion::Submit, visitor.lang);
        reply["id"] = site.store(|store| store.record(learner, &id, &source, &report))?.into();
        let Changing { standing, counters, submissions } = Changing::new(site, visitor, &id)?;
        for (id, markup) in
            [("standing", standing), ("counters", counters), ("submissions", submissions)]
        {
            reply["html"][id] = markup.into_string().into();
        }
        Ok(reply)
    })
}

/// A verdict, with new contents for elements of the page.
pub(super) fn reply(report: &Report, occasion: Occasion, lang: Lang) -> Value {
    let [status, result] =
        [report::status(report, occasion, lang), report::details(report, occasion, lang)]
            .map(Markup::into_string);
    json!({
        "verdict": report.verdict,
        "passed": report.passed,
        "total": report.total,
        "html": {"status": status, "result": result},
    })
}

/// Takes a place in the queue or refuses at once, and streams the job's events.
fn enqueue(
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
            let words = tr!(lang, "In the queue: number {place}…", "В очереди: номер {place}…");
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
        Progress::Compiling => json!({"progress": lang.pick("Compiling…", "Компиляция…")}),
        Progress::Testing { done, total } => {
            let next = total.min(done + 1);
            let words = tr!(lang, "Test {next} of {total}…", "Тест {next} из {total}…");
            json!({"progress": words, "done": done, "total": total})
        }
        Progress::Extra { done, total } => {
            let words = lang.pick("Trying more boards…", "Пробуем другие доски…");
            json!({"progress": words, "done": done, "total": total})
        }
        Progress::Shrinking => json!({
            "progress": lang.pick("Looking for the smallest failing input…", "Ищем самый маленький тест с ошибкой…"),
        }),
    }
}

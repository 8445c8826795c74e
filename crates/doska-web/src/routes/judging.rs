//! Run and Submit on the server.

use axum::Json;
use axum::extract::{Path, State};
use axum::response::Response;
use doska::Lang;
use doska_judge::problem::Problem;
use doska_judge::{Language, Report, Source, Text};
use doska_words::say;
use maud::Markup;
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shared;
use super::jobs::enqueue;
use super::problem::Changing;
use crate::refusal::Refusal;
use crate::view::report::{self, Occasion};
use crate::visitor::Visitor;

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
            Refusal::Invalid(Text::new(|lang| say!(lang, unknown_language, ids)))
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
fn check_input(problem: &Problem, input: &str, lang: Lang) -> Result<(), Refusal> {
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

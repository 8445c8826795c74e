//! Run and Submit on the server.

use std::sync::Arc;

use axum::Json;
use axum::RequestExt;
use axum::extract::{FromRequest, Path, Request, State};
use axum::response::{IntoResponse, Response};
use doska::Lang;
use doska_judge::problem::Problem;
use doska_judge::{Language, Report, Source, Text};
use doska_judge::{course, store};
use doska_words::say;
use serde::Deserialize;
use serde_json::{Value, json};

use super::problem::Changing;
use super::{Shared, events, submissions};
use crate::jobs::{self, Stage, Watch};
use crate::queue::Kind;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::view::report::{self, Occasion};
use crate::view::{about, submission};
use crate::visitor::Visitor;

/// A solution that was posted to a problem's address.
pub(super) struct Attempt {
    pub(super) visitor: Visitor,
    pub(super) problem: Arc<Problem>,
    pub(super) source: Source,
    /// For Run: the learner's own input, in place of the samples.
    pub(super) input: Option<String>,
}

#[derive(Deserialize)]
struct Posted {
    language: String,
    source: String,
    input: Option<String>,
}

impl FromRequest<Arc<Site>> for Attempt {
    type Rejection = Refusal;

    async fn from_request(mut request: Request, site: &Arc<Site>) -> Result<Self, Refusal> {
        let visitor: Visitor = request.extract_parts().await?;
        let Path::<String>(id) = request.extract_parts().await.map_err(rejected)?;
        let Json::<Posted>(posted) = request.extract().await.map_err(rejected)?;
        let problem = site.problem(&visitor, &id)?;
        let language = Language::from_id(&posted.language).ok_or_else(|| {
            let ids = Vec::from_iter(Language::ids()).join(", ");
            Refusal::Invalid(Text::new(|lang| say!(lang, unknown_language, ids)))
        })?;
        let source = Source::new(language, posted.source)?;
        Ok(Self { visitor, problem, source, input: posted.input })
    }
}

fn rejected(rejection: impl IntoResponse) -> Refusal {
    Refusal::Rejected(rejection.into_response().status())
}

pub(super) async fn run(State(site): Shared, attempt: Attempt) -> Result<Response, Refusal> {
    let Attempt { visitor, problem, source, input } = attempt;
    let lang = visitor.lang;
    if let Some(input) = &input {
        check_input(&problem, input, lang)?;
    }
    let ticket = site.judge_queue.join(visitor.author()?, Kind::Run)?;
    let watch = jobs::start(site, ticket, move |_, judge| match &input {
        Some(input) => Ok(judge.run_input(&problem, &source, input)?),
        None => Ok(judge.run(&problem, &source)?),
    });
    Ok(events::stream(watch, None, visitor, move |report, _| {
        Ok(reply(&report, Occasion::Run, lang))
    }))
}

/// Refuses bad input before it has waited in the queue.
fn check_input(problem: &Problem, input: &str, lang: Lang) -> Result<(), Refusal> {
    let read = tokio::task::block_in_place(|| problem.read_input(input, lang));
    read.map(drop).map_err(|why| Refusal::Invalid(Text::new(|_| why.clone())))
}

pub(super) async fn submit(State(site): Shared, attempt: Attempt) -> Result<Response, Refusal> {
    let Attempt { visitor, problem, source, .. } = attempt;
    let learner = visitor.author()?;
    let ticket = site.judge_queue.join(learner, Kind::Submit)?;
    let id = site.store(|store| store.receive(learner, &problem, &source))?;
    let watch = jobs::judge(&site, id, || ticket);
    Ok(submission_events(site, visitor, id, watch))
}

/// What Submit replies, from now on: for a page that was reloaded, or has lost the server.
pub(super) async fn follow(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<i64>,
) -> Result<Response, Refusal> {
    let summary = submissions::find(&site, &visitor, id)?.summary;
    let watch = match summary.state {
        store::State::Waiting => jobs::resume(&site, &summary),
        _ => tokio::sync::watch::channel(Stage::Done(Ok(()))).1,
    };
    Ok(submission_events(site, visitor, id, watch))
}

fn submission_events(site: Arc<Site>, visitor: Visitor, id: i64, watch: Watch<()>) -> Response {
    events::stream(watch, Some(id), visitor, move |(), visitor| {
        // Not by `find`: its author may have been merged with another meanwhile.
        let found = site.store(|store| store.submission(id))?.ok_or(Refusal::NotFound)?;
        let (status, mut result) = submission::outcome(&found, visitor, Occasion::Submit);
        if found.report.as_ref().is_some_and(|report| report.verdict.is_accepted()) {
            let (problems, standings) = (site.problems(visitor)?, site.standings(visitor)?);
            if let Some(next) = course::next(&problems, Some(&found.summary.key), &standings) {
                result = about::with_next(&result, &next, visitor.lang);
            }
        }
        let changing = Changing::new(&site, visitor, &found.summary.key)?;
        let state = &found.summary.state;
        let html = json!({
            "status": status.0,
            "result": result.0,
            "standing": changing.standing.0,
            "counters": changing.counters.0,
            "submissions": changing.submissions.0,
        });
        let mut last = json!({"id": id, "state": state.id(), "html": html});
        match &found.report {
            Some(report) => add_verdict(&mut last, report),
            None => last["error"] = submission::why_not_judged(state, visitor).into(),
        }
        Ok(last)
    })
}

/// A Run's verdict, with new contents for elements of the page.
pub(super) fn reply(report: &Report, occasion: Occasion, lang: Lang) -> Value {
    let (status, result) =
        (report::status(report, occasion, lang), report::details(report, occasion, lang));
    let mut reply = json!({"html": {"status": status.0, "result": result.0}});
    add_verdict(&mut reply, report);
    reply
}

pub(super) fn add_verdict(reply: &mut Value, report: &Report) {
    reply["verdict"] = json!(report.verdict);
    reply["passed"] = report.passed.into();
    reply["total"] = report.total.into();
    if let (Value::Object(reply), Value::Object(score)) = (reply, json!(report.score)) {
        reply.extend(score);
    }
}

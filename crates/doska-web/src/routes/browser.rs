//! Run in the browser: the server prepares the job, and checks the answers that come back.
//!
//! Where the browser might not agree with the server, the reply is `null`, and the page asks for an
//! ordinary Run.

use std::collections::BTreeMap;
use std::time::Duration;

use axum::Json;
use axum::extract::{Path, State};
use doska_judge::browser::{self, Outcome};
use serde::Deserialize;
use serde_json::{Value, json};

use super::Shared;
use super::judging::{Attempt, reply};
use crate::refusal::Refusal;
use crate::view::report::Occasion;
use crate::visitor::Visitor;

/// What the browser gets for all its tests, beyond one test's limit.
const GRACE: Duration = Duration::from_secs(2);

pub(super) async fn harness() -> Json<BTreeMap<&'static str, &'static str>> {
    Json(browser::PYTHON_FILES.into())
}

pub(super) async fn prepare(State(site): Shared, attempt: Attempt) -> Result<Json<Value>, Refusal> {
    let Attempt { visitor, problem, source, input } = attempt;
    let job =
        site.quickly(&visitor, || browser::job(&problem, &source, input.as_deref())).await??;
    let limits = problem.limits();
    let milliseconds = (limits.cpu + GRACE).as_millis();
    Ok(Json(
        job.map(|job| json!({"job": job, "milliseconds": milliseconds, "memory": limits.memory}))
            .into(),
    ))
}

#[derive(Deserialize)]
pub(super) struct Ran {
    input: Option<String>,
    outcomes: Vec<Outcome>,
}

pub(super) async fn check(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(Ran { input, outcomes }): Json<Ran>,
) -> Result<Json<Value>, Refusal> {
    let problem = site.problem(&visitor, &id)?;
    let judge = || browser::report(problem.as_ref(), input.as_deref(), outcomes);
    let report = site.quickly(&visitor, judge).await??;
    Ok(Json(report.map(|report| reply(&report, Occasion::RunInBrowser, visitor.lang)).into()))
}

//! What the search dialog asks.

use axum::Json;
use axum::extract::{Query, State};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::block_in_place;

use super::Shared;
use crate::refusal::Refusal;
use crate::search::{Entry, find};
use crate::visitor::Visitor;

#[derive(Deserialize)]
pub(super) struct Search {
    #[serde(default)]
    q: String,
}

pub(super) async fn search(
    State(site): Shared,
    visitor: Visitor,
    Query(Search { q }): Query<Search>,
) -> Result<Json<Value>, Refusal> {
    let problems = site.problems(&visitor)?;
    let hits = block_in_place(|| {
        let entries: Vec<_> = problems.iter().map(|it| Entry::new(it, visitor.lang)).collect();
        find(&entries, &q)
    });
    Ok(Json(json!({"hits": hits})))
}

//! A past submission, for its author or the teacher.

use axum::Json;
use axum::extract::{Path, Query, State};
use doska_judge::store::Submission;
use doska_words::say;
use maud::html;
use serde::Deserialize;
use serde_json::{Value, json};

use super::{Shared, judging};
use crate::refusal::Refusal;
use crate::site::Site;
use crate::view::report::Occasion;
use crate::view::{Html, Icon, Page, history, parts, submission};
use crate::visitor::Visitor;

/// Somebody else's is not found, just as if it did not exist.
pub(super) fn find(site: &Site, visitor: &Visitor, id: i64) -> Result<Submission, Refusal> {
    let submission = site.store(|store| store.submission(id))?;
    let is_theirs = |it: &Submission| visitor.learner() == Some(it.summary.learner);
    submission.filter(|it| is_theirs(it) || visitor.is_teacher()).ok_or(Refusal::NotFound)
}

#[derive(Deserialize)]
pub(super) struct Reach {
    /// Whether one with no verdict will do.
    #[serde(default)]
    all: bool,
}

pub(super) async fn json(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<i64>,
    Query(Reach { all }): Query<Reach>,
) -> Result<Json<Value>, Refusal> {
    let Submission { summary, source, report } = find(&site, &visitor, id)?;
    let problem = site.problem_with_key(&summary.key);
    let mut reply = json!({
        "id": id,
        "problem": problem.as_ref().map_or(&*summary.problem, |problem| problem.id()),
        "language": summary.language,
        "source": source,
        "state": summary.state.id(),
    });
    match report {
        Some(report) => judging::add_verdict(&mut reply, &report),
        None if all => {}
        None => return Err(Refusal::NotFound),
    }
    Ok(Json(reply))
}

pub(super) async fn page(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<i64>,
) -> Result<Html, Refusal> {
    let lang = visitor.lang;
    let found = find(&site, &visitor, id)?;
    let summary = &found.summary;
    let author =
        site.store(|store| store.learner(summary.learner))?.filter(|_| visitor.is_teacher());
    let problem = site.problems(&visitor)?.into_iter().find(|it| it.key() == summary.key);
    let address = problem.as_ref().map(|problem| parts::problem_address(problem.id()));
    let occasion = if author.is_some() { Occasion::Review } else { Occasion::History };
    let (status, details) = submission::outcome(&found, &visitor, occasion);
    let title = say!(lang, submission_number, id);
    let about = html! {
        @if let Some(author) = &author { (parts::learner_link(author)) " · " }
        @match &problem {
            Some(problem) => (parts::problem_link(problem, "#submissions", lang)),
            None => (summary.problem),
        }
        " · " (summary.language.name()) " · " (history::time(summary))
    };
    let reopen = html! {
        @if let Some(address) = address {
            a.button href={ (address) "?submission=" (id) } { (Icon::CODE) (say!(lang, open_in_editor)) }
        }
    };
    let body = html! {
        div.page {
            (parts::page_head(&title, about, reopen))
            section.card.padded.stack { p.muted { (status) } (details) }
            pre.card.padded.scrolls tabindex="0" {
                code data-language=(summary.language.id()) { (found.source) }
            }
        }
    };
    Ok(Page::new(&title).render(&visitor, body))
}

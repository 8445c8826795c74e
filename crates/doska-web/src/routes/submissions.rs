//! A past submission, for its author or the teacher.

use axum::Json;
use axum::extract::{Path, State};
use doska_judge::store::Submission;
use doska_words::say;
use maud::html;
use serde_json::{Value, json};

use super::Shared;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::view::report::{self, Occasion};
use crate::view::{Html, Icon, Page, history, parts};
use crate::visitor::Visitor;

/// Somebody else's is not found, just as if it did not exist.
fn find(site: &Site, visitor: &Visitor, id: i64) -> Result<Submission, Refusal> {
    let submission = site.store(|store| store.submission(id))?;
    let is_theirs = |it: &Submission| visitor.learner() == Some(it.summary.learner);
    submission.filter(|it| is_theirs(it) || visitor.is_teacher()).ok_or(Refusal::NotFound)
}

pub(super) async fn json(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<i64>,
) -> Result<Json<Value>, Refusal> {
    let Submission { summary, source, .. } = find(&site, &visitor, id)?;
    Ok(Json(json!({
        "id": id,
        "problem": summary.problem,
        "language": summary.language,
        "source": source,
        "verdict": summary.verdict,
        "passed": summary.passed,
        "total": summary.total,
    })))
}

pub(super) async fn page(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<i64>,
) -> Result<Html, Refusal> {
    let lang = visitor.lang;
    let Submission { summary, source, report } = find(&site, &visitor, id)?;
    let author =
        site.store(|store| store.learner(summary.learner))?.filter(|_| visitor.is_teacher());
    let problem = site.problem(&summary.problem).ok();
    let address = parts::problem_address(&summary.problem);
    let title = say!(lang, submission_number, id);
    let body = html! {
        div.page {
            div.page-head {
                div {
                    h1 { (title) }
                    p {
                        @if let Some(author) = author {
                            a href={ "/teacher/learners/" (author.id.0) } { (author.name) } " · "
                        }
                        @match &problem {
                            Some(problem) => a href={ (address) "#submissions" } { (problem.title(lang)) },
                            None => (summary.problem),
                        }
                        " · " (summary.language.name()) " · " (history::time(&summary))
                    }
                }
                @if problem.is_some() {
                    a.button href={ (address) "?submission=" (id) } {
                        (Icon::CODE) (say!(lang, open_in_editor))
                    }
                }
            }
            section.card.padded.stack {
                p.muted { (report::status(&report, Occasion::History, lang)) }
                (report::details(&report, Occasion::History, lang))
            }
            pre.card.padded.scrolls tabindex="0" { code data-language=(summary.language.id()) { (source) } }
        }
    };
    Ok(Page::new(&title).render(&visitor, body))
}

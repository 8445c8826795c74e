//! The teacher's pages: learners by problems, and each learner's submissions.

use axum::Form;
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect};
use doska_judge::store::LearnerId;
use doska_words::say;
use maud::{Markup, html};
use serde::Deserialize;

use super::Shared;
use crate::gradebook::Gradebook;
use crate::refusal::Refusal;
use crate::view::{Html, Icon, Page, gradebook, history, parts};
use crate::visitor::Visitor;

/// A visitor who has opened the teacher's address.
pub(super) struct Teacher(Visitor);

impl<S: Sync> FromRequestParts<S> for Teacher {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        if visitor.is_teacher() { Ok(Self(visitor)) } else { Err(Refusal::NotTeacher) }
    }
}

pub(super) async fn page(State(site): Shared, Teacher(visitor): Teacher) -> Result<Html, Refusal> {
    let lang = visitor.lang;
    let book = Gradebook::read(&site)?;
    let hidden = site.editorials_hidden()?;
    let title = say!(lang, class);
    let body = html! {
        div.page.wide {
            div.page-head {
                h1 { (title) }
                form.row method="post" action="/teacher/editorials" {
                    @if hidden {
                        span.chip.medium { (say!(lang, editorials_are_hidden)) }
                    }
                    button.button name="hidden" value=(!hidden) {
                        (Icon::BOOK)
                        @if hidden { (say!(lang, show_editorials)) }
                        @else { (say!(lang, hide_editorials)) }
                    }
                    a.button href="/teacher/class.csv" { (Icon::DOWNLOAD) (say!(lang, download_csv)) }
                }
            }
            div.card.padded {
                span.label { (say!(lang, join_address)) }
                div.row {
                    pre.value.wraps.address { (site.address) }
                    button.button data-copy { (Icon::COPY) (say!(lang, copy)) }
                }
            }
            (gradebook::table(&book, lang))
        }
    };
    Ok(Page::new(&title).render(&visitor, body))
}

pub(super) async fn csv(State(site): Shared, _: Teacher) -> Result<impl IntoResponse, Refusal> {
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"class.csv\""),
    ];
    Ok((headers, Gradebook::read(&site)?.csv().map_err(Refusal::failed)?))
}

#[derive(Deserialize)]
pub(super) struct Editorials {
    hidden: bool,
}

pub(super) async fn set_editorials(
    State(site): Shared,
    _: Teacher,
    Form(Editorials { hidden }): Form<Editorials>,
) -> Result<Redirect, Refusal> {
    site.hide_editorials(hidden)?;
    Ok(Redirect::to("/teacher"))
}

#[derive(Deserialize)]
pub(super) struct Filter {
    problem: Option<String>,
}

pub(super) async fn learner(
    State(site): Shared,
    Teacher(visitor): Teacher,
    Path(id): Path<i64>,
    Query(filter): Query<Filter>,
) -> Result<Html, Refusal> {
    let lang = visitor.lang;
    let learner = site.store(|store| store.learner(LearnerId(id)))?.ok_or(Refusal::NotFound)?;
    let mut sections: Vec<Markup> = Vec::new();
    for problem in site.problems() {
        if filter.problem.as_ref().is_some_and(|wanted| wanted != problem.id()) {
            continue;
        }
        let submissions = site.store(|store| store.submissions(learner.id, Some(problem.id())))?;
        if !submissions.is_empty() {
            sections.push(html! {
                section.card.padded {
                    h2 { a href=(parts::problem_address(problem.id())) { (problem.title(lang)) } }
                    (history::table(&submissions, lang))
                }
            });
        }
    }
    let body = html! {
        div.page {
            div.page-head {
                div {
                    h1 { (learner.name) }
                    p {
                        (say!(lang, their_code)) " "
                        code.secret { (learner.code) }
                    }
                }
                a.button href="/teacher" { (say!(lang, whole_class)) }
            }
            @if sections.is_empty() { div.card { (history::table(&[], lang)) } }
            @for section in sections { (section) }
        }
    };
    Ok(Page::new(&learner.name).render(&visitor, body))
}

//! The teacher's pages. The first is the class's table.

mod learners;
mod problems;

use std::sync::Arc;

use axum::extract::{FromRequestParts, Query, State};
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Redirect};
use axum::routing::{get, post};
use axum::{Form, Router};
use doska::Lang;
use doska_words::say;
use maud::{Markup, html};
use serde::Deserialize;

use super::Shared;
use crate::gradebook::Gradebook;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::view::{Html, Icon, Page, gradebook, parts};
use crate::visitor::Visitor;

pub(super) fn router() -> Router<Arc<Site>> {
    Router::new()
        .route("/teacher", get(page))
        .route("/teacher/class.csv", get(csv))
        .route("/teacher/editorials", post(set_editorials))
        .route("/teacher/learners/{id}", get(learners::page))
        .route("/teacher/learners/{id}/rename", post(learners::rename))
        .route("/teacher/learners/{id}/merge", post(learners::merge))
        .route("/teacher/learners/{id}/remove", get(learners::ask).post(learners::remove))
        .route("/teacher/problems", get(problems::list).post(problems::choose))
        .route("/teacher/problems/{problem}", get(problems::page))
        .route("/teacher/problems/{problem}/judge", post(problems::judge_again))
}

/// A visitor who has opened the teacher's address.
struct Teacher(Visitor);

impl<S: Sync> FromRequestParts<S> for Teacher {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let visitor = Visitor::from_request_parts(parts, state).await?;
        if visitor.is_teacher() { Ok(Self(visitor)) } else { Err(Refusal::NotTeacher) }
    }
}

fn render(title: &str, visitor: &Visitor, body: Markup) -> Html {
    Page::new(title).with_style("teacher").render(visitor, body)
}

fn back_to_class(lang: Lang) -> Markup {
    html! { a.button href="/teacher" { (say!(lang, whole_class)) } }
}

#[derive(Deserialize)]
struct Paging {
    #[serde(default)]
    page: usize,
}

async fn page(
    State(site): Shared,
    Teacher(visitor): Teacher,
    Query(Paging { page }): Query<Paging>,
) -> Result<Html, Refusal> {
    let lang = visitor.lang;
    let mut book = Gradebook::read(&site)?.in_course_order();
    let holdups = problems::holdups(&site, &book.problems, lang)?;
    let unseen = site.store(|store| store.hidden())?;
    book.problems.retain(|problem| !unseen.contains(problem.key()));
    let hidden = site.editorials_hidden()?;
    let title = say!(lang, class);
    let actions = html! {
        form.row method="post" action="/teacher/editorials" {
            @if hidden { span.chip.medium { (say!(lang, editorials_are_hidden)) } }
            a.button href="/teacher/problems" { (Icon::TEXT) (say!(lang, problems_and_mistakes)) }
            button.button name="hidden" value=(!hidden) {
                (Icon::BOOK)
                @if hidden { (say!(lang, show_editorials)) } @else { (say!(lang, hide_editorials)) }
            }
            a.button href="/teacher/class.csv" { (Icon::DOWNLOAD) (say!(lang, download_csv)) }
        }
    };
    let body = html! {
        div.page.wide {
            (parts::page_head(&title, html! {}, actions))
            (holdups)
            div.card.padded {
                span.label { (say!(lang, join_address)) }
                div.row {
                    pre.value.wraps.address { (site.address) }
                    button.button data-copy { (Icon::COPY) (say!(lang, copy)) }
                }
            }
            (gradebook::table(&book, page, lang))
        }
    };
    Ok(render(&title, &visitor, body))
}

async fn csv(State(site): Shared, _: Teacher) -> Result<impl IntoResponse, Refusal> {
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"class.csv\""),
    ];
    Ok((headers, Gradebook::read(&site)?.csv().map_err(Refusal::failed)?))
}

#[derive(Deserialize)]
struct Editorials {
    hidden: bool,
}

async fn set_editorials(
    State(site): Shared,
    _: Teacher,
    Form(Editorials { hidden }): Form<Editorials>,
) -> Result<Redirect, Refusal> {
    site.hide_editorials(hidden)?;
    Ok(Redirect::to("/teacher"))
}

//! One learner: their submissions, and renaming, merging or removing them.

use axum::Form;
use axum::extract::{Path, Query, State};
use axum::response::Redirect;
use doska::Lang;
use doska_judge::store::{Learner, LearnerId};
use doska_judge::{Text, course};
use doska_words::say;
use maud::{Markup, html};
use serde::Deserialize;

use super::{Teacher, back_to_class, render};
use crate::refusal::Refusal;
use crate::routes::Shared;
use crate::routes::class::{MAX_NAME, tidy_name};
use crate::site::Site;
use crate::view::{Html, history, parts};

fn find(site: &Site, id: i64) -> Result<Learner, Refusal> {
    site.store(|store| store.learner(LearnerId(id)))?.ok_or(Refusal::NotFound)
}

#[derive(Deserialize)]
pub(super) struct Filter {
    problem: Option<String>,
}

pub(super) async fn page(
    State(site): Shared,
    Teacher(visitor): Teacher,
    Path(id): Path<i64>,
    Query(filter): Query<Filter>,
) -> Result<Html, Refusal> {
    let (learner, lang) = (find(&site, id)?, visitor.lang);
    let problems = course::in_order(&site.problems(&visitor)?);
    let position = |key: &str| problems.iter().position(|problem| problem.key() == key);
    let mut submissions = site.store(|store| store.submissions(learner.id, None))?;
    if let Some(wanted) = &filter.problem {
        submissions.retain(|it| position(&it.key).is_some_and(|at| problems[at].id() == wanted));
    }
    submissions.sort_by_cached_key(|it| (position(&it.key).unwrap_or(usize::MAX), it.key.clone()));

    let code = html! { (say!(lang, their_code)) " " code.secret { (learner.code) } };
    let body = html! {
        div.page {
            (parts::page_head(&learner.name, code, back_to_class(lang)))
            @if submissions.is_empty() { div.card { (history::table(&[], lang)) } }
            @for section in submissions.chunk_by(|a, b| a.key == b.key) {
                section.card.padded {
                    h2 {
                        @match position(&section[0].key) {
                            Some(at) => (parts::problem_link(&problems[at], "", lang)),
                            None => (say!(lang, removed_problem, name = section[0].problem)),
                        }
                    }
                    (history::table(section, lang))
                }
            }
            (forms(&learner, &site.store(|store| store.learners())?, lang))
        }
    };
    Ok(render(&learner.name, &visitor, body))
}

fn forms(learner: &Learner, class: &[Learner], lang: Lang) -> Markup {
    let address = parts::learner_address(learner);
    html! {
        section.card.padded.stack.manage {
            h2 { (say!(lang, manage_learner)) }
            form.row method="post" action={ (address) "/rename" } autocomplete="off" {
                label.entry {
                    span.label { (say!(lang, learner_name)) }
                    input name="name" value=(learner.name) maxlength=(MAX_NAME) required;
                }
                button.button { (say!(lang, rename)) }
            }
            @if class.len() > 1 {
                form.row method="post" action={ (address) "/merge" } autocomplete="off" {
                    label.entry {
                        span.label { (say!(lang, same_person_as)) }
                        select name="into" required {
                            option value="" { "—" }
                            @for other in class.iter().filter(|other| other.id != learner.id) {
                                option value=(other.id.0) { (other.name) }
                            }
                        }
                    }
                    button.button { (say!(lang, merge)) }
                }
                p.small.muted { (say!(lang, merge_help)) }
            }
            p { a.button.bad href={ (address) "/remove" } { (say!(lang, remove_learner)) } }
        }
    }
}

#[derive(Deserialize)]
pub(super) struct Renaming {
    name: String,
}

pub(super) async fn rename(
    State(site): Shared,
    _: Teacher,
    Path(id): Path<i64>,
    Form(Renaming { name }): Form<Renaming>,
) -> Result<Redirect, Refusal> {
    let learner = find(&site, id)?;
    let name = tidy_name(&name)
        .ok_or_else(|| Refusal::Invalid(Text::new(|lang| say!(lang, bad_name, most = MAX_NAME))))?;
    if !site.store(|store| store.rename(learner.id, &name))? {
        return Err(Refusal::Invalid(Text::new(|lang| say!(lang, name_is_anothers, name))));
    }
    Ok(Redirect::to(&parts::learner_address(&learner)))
}

#[derive(Deserialize)]
pub(super) struct Merging {
    into: i64,
}

pub(super) async fn merge(
    State(site): Shared,
    _: Teacher,
    Path(id): Path<i64>,
    Form(Merging { into }): Form<Merging>,
) -> Result<Redirect, Refusal> {
    let kept = find(&site, into)?;
    if !site.store(|store| store.merge(LearnerId(id), kept.id))? {
        return Err(Refusal::NotFound);
    }
    Ok(Redirect::to(&parts::learner_address(&kept)))
}

/// The question before a removal.
pub(super) async fn ask(
    State(site): Shared,
    Teacher(visitor): Teacher,
    Path(id): Path<i64>,
) -> Result<Html, Refusal> {
    let (learner, lang) = (find(&site, id)?, visitor.lang);
    let submissions = site.store(|store| store.submissions(learner.id, None))?.len();
    let title = say!(lang, remove_question, name = learner.name);
    let body = html! {
        div.page.narrow {
            form.card.padded.stack method="post" {
                h1 { (title) }
                p { (say!(lang, remove_warning, submissions)) }
                div.row {
                    a.button href=(parts::learner_address(&learner)) { (say!(lang, keep_learner)) }
                    button.button.bad { (say!(lang, remove_for_good)) }
                }
            }
        }
    };
    Ok(render(&title, &visitor, body))
}

pub(super) async fn remove(
    State(site): Shared,
    _: Teacher,
    Path(id): Path<i64>,
) -> Result<Redirect, Refusal> {
    let learner = find(&site, id)?;
    site.store(|store| store.remove(&learner))?;
    Ok(Redirect::to("/teacher"))
}

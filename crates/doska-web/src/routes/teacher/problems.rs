//! The problems, for the teacher: which the class sees, its mistakes in each, and judging again.

use std::sync::Arc;

use axum::Form;
use axum::extract::{Path, State};
use axum::response::Redirect;
use doska::Lang;
use doska_judge::problem::Problem;
use doska_words::say;
use maud::{Markup, html};
use serde::Deserialize;

use super::{Teacher, back_to_class, render};
use crate::gradebook::Gradebook;
use crate::refusal::Refusal;
use crate::routes::Shared;
use crate::site::Site;
use crate::view::{Html, Icon, parts, review};

pub(super) async fn list(State(site): Shared, Teacher(visitor): Teacher) -> Result<Html, Refusal> {
    let (book, lang) = (Gradebook::read(&site)?.in_course_order(), visitor.lang);
    let hidden = site.store(|store| store.hidden())?;
    let title = say!(lang, problems_and_mistakes);
    let lead = html! { (say!(lang, choose_problems_lead)) };
    let body = html! {
        form.page method="post" autocomplete="off" {
            (parts::page_head(&title, lead, back_to_class(lang)))
            div.card.scrolls {
                table.choice {
                    thead {
                        tr {
                            th { (say!(lang, class_sees)) }
                            th { (say!(lang, problem)) }
                            th.number { (say!(lang, solved_by)) }
                            th.number { (say!(lang, named_mistakes)) }
                        }
                    }
                    tbody {
                        @for problem in &book.problems {
                            tr {
                                td {
                                    input type="hidden" name="listed" value=(problem.id());
                                    input type="checkbox" name="shown" value=(problem.id())
                                        aria-label=(problem.title(lang)) checked[!hidden.contains(problem.key())];
                                }
                                th scope="row" { a href=(parts::review_address(problem)) { (problem.title(lang)) } }
                                td.number { (book.solvers(problem)) " / " (book.rows.len()) }
                                td.number { (site.store(|store| store.common_mistakes(problem.key()))?.len()) }
                            }
                        }
                    }
                }
            }
            div.row.saving {
                button.button.primary { (say!(lang, save_choice)) }
                button.button type="button" data-tick="true" { (say!(lang, tick_all)) }
                button.button type="button" data-tick="false" { (say!(lang, tick_none)) }
            }
        }
    };
    Ok(render(&title, &visitor, body))
}

/// A problem that the form does not list was added since, and stays as it is.
pub(super) async fn choose(
    State(site): Shared,
    Teacher(visitor): Teacher,
    Form(fields): Form<Vec<(String, String)>>,
) -> Result<Redirect, Refusal> {
    let has = |name, id: &str| fields.iter().any(|field| field.0 == name && field.1 == id);
    let was_hidden = site.store(|store| store.hidden())?;
    let mut problems = site.problems(&visitor)?;
    problems.retain(|it| {
        !has("shown", it.id()) && (has("listed", it.id()) || was_hidden.contains(it.key()))
    });
    let keys: Vec<_> = problems.iter().map(|problem| problem.key()).collect();
    site.store(|store| store.hide_only(&keys))?;
    Ok(Redirect::to("/teacher"))
}

pub(super) async fn page(
    State(site): Shared,
    Teacher(visitor): Teacher,
    Path(id): Path<String>,
) -> Result<Html, Refusal> {
    let (problem, lang) = (site.problem(&visitor, &id)?, visitor.lang);
    let (book, key) = (Gradebook::read(&site)?, problem.key());
    let mistakes = site.store(|store| store.common_mistakes(key))?;
    let due = site.store(|store| store.due())?.iter().filter(|it| it.key == key).count();
    let title = problem.title(lang);
    let lead = html! {
        (say!(lang, solved_by)) " " (book.solvers(&problem)) " / " (book.rows.len()) " · "
        a href=(parts::problem_address(&id)) { (say!(lang, description)) }
    };
    let actions = html! {
        form.row method="post" action={ (parts::review_address(&problem)) "/judge" } {
            button.button title=(say!(lang, judge_again_help)) { (Icon::RESET) (say!(lang, judge_again)) }
            (back_to_class(lang))
        }
    };
    let body = html! {
        div.page {
            (parts::page_head(&title, lead, actions))
            @if due > 0 { p.callout role="status" { (say!(lang, still_due, submissions = due)) } }
            (holdups(&site, std::slice::from_ref(&problem), lang)?)
            h2 { (say!(lang, commonest_mistakes)) }
            @if mistakes.is_empty() { p.card.empty { (say!(lang, no_mistakes)) } }
            @for mistake in &mistakes {
                @if let Some(report) = site.store(|store| store.plainest_report(key, &mistake.id))? {
                    (review::mistake(mistake, &report, &book, lang))
                }
            }
            (review::results(&problem, &book, lang))
        }
    };
    Ok(render(&title, &visitor, body))
}

/// What has kept submissions to these problems from being judged.
pub(super) fn holdups(
    site: &Site,
    problems: &[Arc<Problem>],
    lang: Lang,
) -> Result<Markup, Refusal> {
    let holdups = site.store(|store| store.holdups())?;
    Ok(html! {
        @for problem in problems {
            @if let Some(holdup) = holdups.iter().find(|holdup| holdup.key == problem.key()) {
                (review::holdup(holdup, problem, lang))
            }
        }
    })
}

#[derive(Deserialize)]
pub(super) struct Again {
    /// Whether to take only those that could not be judged.
    #[serde(default)]
    failed: bool,
}

pub(super) async fn judge_again(
    State(site): Shared,
    Teacher(visitor): Teacher,
    Path(id): Path<String>,
    Form(Again { failed }): Form<Again>,
) -> Result<Redirect, Refusal> {
    let problem = site.problem(&visitor, &id)?;
    let key = problem.key();
    site.store(|store| if failed { store.reopen_failed(key) } else { store.reopen(key) })?;
    site.jobs.reopened.notify_one();
    Ok(Redirect::to(&parts::review_address(&problem)))
}

//! A problem's page, and its interview question.

use axum::Json;
use axum::extract::{Path, State};
use doska_judge::problem::Problem;
use doska_judge::store::State::Waiting;
use doska_words::say;
use maud::{Markup, html};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::task::block_in_place;

use super::Shared;
use crate::refusal::Refusal;
use crate::site::Site;
use crate::view::{Html, Icon, Page, about, description, history, markdown, parts, workspace};
use crate::visitor::Visitor;

pub(super) async fn page(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
) -> Result<Html, Refusal> {
    let (problem, lang) = (site.problem(&visitor, &id)?, visitor.lang);
    let problem = problem.as_ref();
    let samples = &block_in_place(|| problem.samples())?;
    let Changing { standing, counters, submissions, waiting } =
        Changing::new(&site, &visitor, problem.key())?;
    let votes = site.store(|store| store.votes(problem.key(), visitor.learner()))?;

    let statement = html! {
        article.description.stack {
            (description::description(problem, standing, lang))
            footer.about.stack {
                div #votes .row role="group" aria-labelledby="question" { (about::votes(&votes, lang)) }
                dl #counters .figures { (counters) }
                (about::links(problem, &site.problems(&visitor)?, lang))
            }
        }
    };
    let editorial = editorial(&site, &visitor, problem)?;
    let tab =
        |id, icon: Icon, name: String| parts::tab(id, id == "statement", html! { (icon) (name) });
    let body = html! {
        div #workspace .workspace data-problem=(id) data-key=(problem.key()) data-waiting=[waiting] {
            section.card.pane.reading aria-label=(say!(lang, problem)) {
                div.bar {
                    div.tabs role="tablist" {
                        (tab("statement", Icon::TEXT, say!(lang, description)))
                        @if editorial.is_some() {
                            (tab("editorial", Icon::BOOK, say!(lang, editorial)))
                        }
                        (tab("submissions", Icon::CLOCK, say!(lang, submissions)))
                    }
                }
                (parts::panel("statement", true, statement))
                @if let Some(editorial) = editorial { (parts::panel("editorial", false, editorial)) }
                (parts::panel("submissions", false, submissions))
            }
            (workspace::splitter("split-columns", "vertical", 45, lang))
            div.solving {
                (workspace::editor(problem, lang))
                (workspace::splitter("split-rows", "horizontal", 58, lang))
                (workspace::console(problem, samples, lang))
            }
        }
    };
    let title = problem.title(lang);
    Ok(Page::new(&title).with_style("problem").with_script("problem").render(&visitor, body))
}

/// The parts of the page that a submission changes.
pub(super) struct Changing {
    pub(super) standing: Markup,
    pub(super) counters: Markup,
    pub(super) submissions: Markup,
    /// The visitor's last submission, if it has yet to be judged.
    waiting: Option<i64>,
}

impl Changing {
    pub(super) fn new(site: &Site, visitor: &Visitor, key: &str) -> Result<Self, Refusal> {
        let lang = visitor.lang;
        let standings = site.standings(visitor)?;
        let standing = standings.get(key);
        let submissions = match visitor.learner() {
            Some(learner) => site.store(|store| store.submissions(learner, Some(key)))?,
            None => Vec::new(),
        };
        Ok(Self {
            standing: description::standing(standing, lang),
            counters: about::counters(&site.store(|store| store.counters(key))?, lang),
            submissions: history::table(&submissions, lang),
            waiting: submissions.first().filter(|it| it.state == Waiting).map(|it| it.id),
        })
    }
}

fn editorial(site: &Site, visitor: &Visitor, problem: &Problem) -> Result<Option<Markup>, Refusal> {
    let lang = visitor.lang;
    let Some(text) = problem.editorial(lang) else { return Ok(None) };
    if visitor.is_pupil() && site.editorials_hidden()? {
        let words = say!(lang, editorials_hidden_by_teacher);
        return Ok(Some(html! { p.empty { (words) } }));
    }
    Ok(Some(markdown::with_pictures(&text, Some(problem.id()))))
}

#[derive(Deserialize)]
pub(super) struct Vote {
    met: bool,
}

pub(super) async fn vote(
    State(site): Shared,
    visitor: Visitor,
    Path(id): Path<String>,
    Json(Vote { met }): Json<Vote>,
) -> Result<Json<Value>, Refusal> {
    let (problem, learner) = (site.problem(&visitor, &id)?, visitor.author()?);
    let votes = site.store(|store| {
        store.vote(problem.key(), learner, met)?;
        store.votes(problem.key(), Some(learner))
    })?;
    let html = json!({"votes": about::votes(&votes, visitor.lang).into_string()});
    Ok(Json(json!({"yes": votes.yes, "no": votes.no, "html": html})))
}

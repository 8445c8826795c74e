//! The list of problems.

use axum::extract::{Query, State};
use doska::{Lang, tr};
use doska_judge::problem::Problem;
use maud::{Markup, html};
use serde::Deserialize;

use super::Shared;
use crate::refusal::Refusal;
use crate::view::{Html, Icon, Page, parts};
use crate::visitor::Visitor;

#[derive(Deserialize)]
pub(super) struct Filter {
    topic: Option<String>,
}

pub(super) async fn page(
    State(site): Shared,
    visitor: Visitor,
    Query(filter): Query<Filter>,
) -> Result<Html, Refusal> {
    let lang = visitor.lang;
    let mut problems = site.problems();
    let mut topic = None;
    if let Some(id) = &filter.topic {
        let mut topics = problems.iter().flat_map(|problem| problem.topics());
        topic = Some(topics.find(|topic| topic.id() == *id).ok_or(Refusal::NotFound)?);
        problems.retain(|problem| problem.topics().iter().any(|topic| topic.id() == *id));
    }

    let standings = site.standings(&visitor)?;
    let mut rows = Vec::new();
    for problem in &problems {
        let standing = standings.iter().find(|standing| standing.problem == problem.id());
        rows.push((problem.as_ref(), standing, site.store(|store| store.counters(problem.id()))?));
    }
    let solved = rows.iter().filter(|(_, standing, _)| standing.is_some_and(|s| s.solved)).count();
    let total = rows.len();

    let title = lang.pick("Problems", "Задачи");
    let body = html! {
        div.page {
            div.page-head {
                div {
                    h1 { (title) }
                    p {
                        (lang.pick(
                            "Write a solution and submit it. If it is wrong, you get the smallest board that breaks it.",
                            "Напишите решение и отправьте его. Если оно неверно, вы увидите самую маленькую доску, на которой оно ошибается.",
                        ))
                    }
                }
                label.tally.small.muted {
                    (tr!(lang, "{solved} of {total} solved", "Решено {solved} из {total}"))
                    progress value=(solved) max=(total) {}
                }
            }
            @if let Some(topic) = &topic {
                p.row {
                    span.muted { (lang.pick("Topic", "Тема")) }
                    a.chip.good href="/" title=(lang.pick("Show all problems", "Показать все задачи")) {
                        (topic.name(lang)) (Icon::CROSS)
                    }
                }
            }
            div.card.scrolls {
                table.problems {
                    thead {
                        tr {
                            th.state { span.unseen { (lang.pick("Progress", "Состояние")) } }
                            th { (lang.pick("Problem", "Задача")) }
                            th { (lang.pick("Difficulty", "Сложность")) }
                            th.number { (lang.pick("Accepted", "Принято")) }
                        }
                    }
                    tbody {
                        @for (problem, standing, counters) in rows {
                            @let (icon, class, words) = parts::progress(standing, lang);
                            tr {
                                td class={ "state " (class) } title=(words) { (icon) span.unseen { (words) } }
                                th scope="row" {
                                    div.named {
                                        div.thumbnail { (thumbnail(problem, lang)) }
                                        div {
                                            a.title href=(parts::problem_address(problem.id())) { (problem.title(lang)) }
                                            div.row { (parts::topics(problem, lang)) }
                                        }
                                    }
                                }
                                td { (parts::difficulty(problem, lang)) }
                                td.number.muted { (parts::acceptance(&counters)) }
                            }
                        }
                    }
                }
            }
        }
    };
    Ok(Page::new(title).render(&visitor, body))
}

/// The board of the first example, for a problem that is about one.
fn thumbnail(problem: &Problem, lang: Lang) -> Markup {
    let svg =
        problem.puzzle().and_then(|_| problem.examples(lang).into_iter().next()?.evidence.svg);
    svg.map_or_else(|| html! { (Icon::CODE) }, |svg| parts::picture(&svg, ""))
}

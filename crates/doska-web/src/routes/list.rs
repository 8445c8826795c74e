//! The list of problems.

use axum::extract::{Query, State};
use doska::Lang;
use doska_judge::course;
use doska_judge::problem::Problem;
use doska_words::say;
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
    let mut problems = course::in_order(&site.problems(&visitor)?);
    let mut topic = None;
    if let Some(id) = &filter.topic {
        let mut topics = problems.iter().flat_map(|problem| problem.topics());
        topic = Some(topics.find(|topic| topic.id() == *id).ok_or(Refusal::NotFound)?);
        problems.retain(|problem| problem.topics().iter().any(|topic| topic.id() == *id));
    }

    let standings = site.standings(&visitor)?;
    let mut rows = Vec::new();
    for problem in &problems {
        let standing = standings.get(problem.key());
        rows.push((problem.as_ref(), standing, site.store(|store| store.counters(problem.key()))?));
    }
    let solved = rows.iter().filter(|(_, standing, _)| standing.is_some_and(|s| s.solved)).count();
    let total = rows.len();
    let next = course::next(&problems, None, &standings);

    let title = say!(lang, problems);
    let tally = html! {
        label.tally.small.muted {
            (say!(lang, solved_of, solved, total))
            progress value=(solved) max=(total) {}
        }
    };
    let body = html! {
        div.page {
            (parts::page_head(&title, html! { (say!(lang, problems_lead)) }, tally))
            @if let Some(topic) = &topic {
                p.row {
                    span.muted { (say!(lang, topic)) }
                    a.chip.good href="/" title=(say!(lang, show_all_problems)) {
                        (topic.name(lang)) (Icon::CROSS)
                    }
                }
            }
            div.card.scrolls {
                table.problems {
                    thead {
                        tr {
                            th.state { span.unseen { (say!(lang, progress)) } }
                            th { (say!(lang, problem)) }
                            th { (say!(lang, difficulty)) }
                            th.number { (say!(lang, accepted_share)) }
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
                                            div.row {
                                                @if next.as_ref().is_some_and(|it| it.key() == problem.key()) {
                                                    span.chip.good #up-next { (say!(lang, up_next)) }
                                                }
                                                (parts::topics(problem, lang))
                                            }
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
    Ok(Page::new(&title).render(&visitor, body))
}

fn thumbnail(problem: &Problem, lang: Lang) -> Markup {
    problem.thumbnail(lang).map_or_else(|| html! { (Icon::CODE) }, |svg| parts::picture(&svg, ""))
}

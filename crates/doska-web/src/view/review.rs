//! How a class has done on one problem.

use doska::Lang;
use doska_judge::problem::Problem;
use doska_judge::store::{CommonMistake, Holdup};
use doska_judge::{Report, Score, points};
use doska_words::say;
use maud::{Markup, html};

use super::report::Occasion;
use super::{case, gradebook, parts};
use crate::gradebook::Gradebook;

/// Made for a projector, so the names stay folded away.
pub(crate) fn mistake(
    mistake: &CommonMistake,
    report: &Report,
    book: &Gradebook,
    lang: Lang,
) -> Markup {
    let authors = book.rows.iter().filter_map(|row| {
        let (_, latest) = mistake.learners.iter().find(|(id, _)| *id == row.learner.id)?;
        Some((&row.learner.name, latest))
    });
    html! {
        section.card.padded.stack.mistake {
            @if let Some(named) = &report.mistake { h3 { (named.message.get(lang)) } }
            @if let Some(shown) = report.failure() { (case::untitled(shown, Occasion::Review, lang)) }
            details {
                summary { (say!(lang, made_by, learners = mistake.learners.len())) }
                ul.row {
                    @for (name, latest) in authors {
                        li { a.chip href={ "/submissions/" (latest) } { (name) } }
                    }
                }
            }
        }
    }
}

pub(crate) fn holdup(holdup: &Holdup, problem: &Problem, lang: Lang) -> Markup {
    let (title, submissions) = (problem.title(lang), holdup.submissions);
    html! {
        form.card.padded.stack.holdup method="post" action={ (parts::review_address(problem)) "/judge" } {
            (parts::field(&say!(lang, held_up, title, submissions), holdup.fault.get(lang), "wraps bad"))
            div.row {
                button.button name="failed" value="true" { (say!(lang, try_again)) }
                a href={ "/submissions/" (holdup.latest) } { (say!(lang, submission_number, id = holdup.latest)) }
                span.small.muted { (say!(lang, held_up_help)) }
            }
        }
    }
}

/// Those who have tried it, with the points of their best submission by group.
pub(crate) fn results(problem: &Problem, book: &Gradebook, lang: Lang) -> Markup {
    let tried = book.rows.iter().filter_map(|row| Some((row, row.standings.get(problem.key())?)));
    let tried: Vec<_> = tried.collect();
    let mut groups = Vec::new();
    for group in tried.iter().flat_map(|(_, it)| &it.best).flat_map(|best| &best.groups) {
        if !groups.contains(&&group.name) {
            groups.push(&group.name);
        }
    }
    let earned = |best: Option<&Score>, name: &String| {
        best?.groups.iter().find(|group| group.name == *name).map(|group| points(group.score))
    };
    html! {
        @if !tried.is_empty() {
            details.card.padded {
                summary { (say!(lang, results_by_learner)) }
                div.scrolls {
                    table.class-table {
                        thead {
                            tr {
                                th { (say!(lang, learner)) }
                                th { (say!(lang, result)) }
                                @for name in &groups { th { (name) } }
                            }
                        }
                        tbody {
                            @for (row, standing) in &tried {
                                tr {
                                    th scope="row" { (parts::learner_link(&row.learner)) }
                                    td { (gradebook::cell(row, problem, lang)) }
                                    @for name in &groups {
                                        td { (earned(standing.best.as_ref(), name).unwrap_or_default()) }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

//! Points, in a scored problem.

use doska::{Lang, Message};
use doska_judge::{Score, points, points_of};
use doska_words::say;
use maud::{Markup, html};

use super::report;

pub(crate) fn total(score: &Score, lang: Lang) -> String {
    say!(lang, points_of, score = points(score.score), most = score.most())
}

/// The groups' points as a sum: `20 + 0 + 35`.
pub(crate) fn in_a_line(score: &Score) -> String {
    score.groups.iter().map(|group| points(group.score)).collect::<Vec<_>>().join(" + ")
}

pub(crate) fn groups(score: &Score, lang: Lang) -> Markup {
    html! {
        @if !score.groups.is_empty() {
            table.history.groups {
                thead {
                    tr {
                        th { (say!(lang, group)) }
                        th { (say!(lang, verdict)) }
                        th.number { (say!(lang, points)) }
                    }
                }
                tbody {
                    @for group in &score.groups {
                        tr {
                            th scope="row" { (group.name) }
                            td class=(report::tone(group.verdict)) { (group.verdict.message(lang)) }
                            td.number { (points_of(group.score, group.max_score).replace('/', " / ")) }
                        }
                    }
                }
            }
        }
    }
}

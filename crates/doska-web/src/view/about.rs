//! Under a statement: the counters, the interview question, topics and similar problems.

use std::sync::Arc;

use doska::Lang;
use doska_judge::course;
use doska_judge::problem::Problem;
use doska_judge::store::{Counters, Votes};
use doska_words::say;
use maud::{Markup, html};

use super::{Icon, parts};

pub(crate) fn counters(counters: &Counters, lang: Lang) -> Markup {
    let counts = [
        (say!(lang, people_solved), counters.solved.to_string()),
        (say!(lang, people_tried), counters.tried.to_string()),
        (say!(lang, submission_count), counters.submissions.to_string()),
        (say!(lang, accepted_share), parts::acceptance(counters)),
    ];
    html! { @for (name, value) in counts { div { dt { (name) } dd { (value) } } } }
}

pub(crate) fn votes(votes: &Votes, lang: Lang) -> Markup {
    let answers = [
        ("yes", say!(lang, yes), votes.yes, votes.own == Some(true)),
        ("no", say!(lang, no), votes.no, votes.own == Some(false)),
    ];
    html! {
        span #question {
            (say!(lang, interview_question))
        }
        span.row {
            @for (answer, name, count, chosen) in answers {
                button.button id={ "vote-" (answer) } data-vote=(answer) aria-pressed=(chosen) {
                    (name) " " span.muted { (count) }
                }
            }
        }
    }
}

pub(crate) fn links(problem: &Problem, all: &[Arc<Problem>], lang: Lang) -> Markup {
    let similar = course::similar(problem, all);
    html! {
        @if !problem.topics().is_empty() {
            section {
                h2 { (say!(lang, topics)) }
                div.row { (parts::topics(problem, lang)) }
            }
        }
        @if !similar.is_empty() {
            section {
                h2 { (say!(lang, similar_problems)) }
                ul {
                    @for other in similar {
                        li.row {
                            (parts::problem_link(other, "", lang))
                            (parts::difficulty(other, lang))
                        }
                    }
                }
            }
        }
        @if let Some(puzzle) = problem.puzzle() {
            p {
                a.button href={ "/playground/" (puzzle) } {
                    (Icon::BOARD) (say!(lang, to_playground))
                }
            }
        }
    }
}

/// `result` with a way on to the next problem.
pub(crate) fn with_next(result: &Markup, next: &Problem, lang: Lang) -> Markup {
    html! {
        div.stack {
            (result)
            p.row #next-problem {
                a.button.primary href=(parts::problem_address(next.id())) {
                    (say!(lang, next_problem, title = next.title(lang)))
                }
                (parts::difficulty(next, lang))
            }
        }
    }
}

//! A list of submissions.

use doska::{Lang, Message};
use doska_judge::store::{Outcome, State, Summary};
use doska_words::say;
use maud::{Markup, html};

use super::{report, score};

pub(crate) fn time(summary: &Summary) -> Markup {
    html! { time datetime=(summary.time) { (summary.local_time) } }
}

/// The verdict or the lack of one: the class that colours it, and its words.
pub(crate) fn state(state: &State, lang: Lang) -> (&'static str, String) {
    match state {
        State::Waiting => ("muted", say!(lang, state_waiting)),
        State::Failed(_) => ("state-tried", say!(lang, state_failed)),
        State::Judged(it) => (report::tone(it.verdict), it.verdict.message(lang)),
    }
}

pub(crate) fn table(submissions: &[Summary], lang: Lang) -> Markup {
    if submissions.is_empty() {
        return html! { p.empty { (say!(lang, no_submissions)) } };
    }
    html! {
        table.history {
            thead {
                tr {
                    th { (say!(lang, verdict)) }
                    th { (say!(lang, tests)) }
                    th.language { (say!(lang, language)) }
                    th.number { (say!(lang, when)) }
                }
            }
            tbody {
                @for summary in submissions {
                    @let (tone, words) = state(&summary.state, lang);
                    tr {
                        td { a class=(tone) href={ "/submissions/" (summary.id) } { (words) } }
                        td { @if let Some(outcome) = summary.state.outcome() { (tally(outcome, lang)) } }
                        td.language { (summary.language.name()) }
                        td.number.muted { (time(summary)) }
                    }
                }
            }
        }
    }
}

fn tally(outcome: &Outcome, lang: Lang) -> Markup {
    let Outcome { passed, total, .. } = outcome;
    html! {
        @if let Some(points) = &outcome.score {
            (score::total(points, lang)) br; span.small.muted { (score::in_a_line(points)) }
        } @else if outcome.fails_extra() {
            (say!(lang, all_but_extra, total))
        } @else {
            (passed) "/" (total)
        }
    }
}

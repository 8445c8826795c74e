//! A list of submissions.

use doska::{Lang, Message};
use doska_judge::store::Summary;
use doska_words::say;
use maud::{Markup, html};

use super::report;

pub(crate) fn time(summary: &Summary) -> Markup {
    html! { time datetime=(summary.time) { (summary.local_time) } }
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
                    tr {
                        td {
                            a class=(report::tone(summary.verdict)) href={ "/submissions/" (summary.id) } {
                                (summary.verdict.message(lang))
                            }
                        }
                        td { (summary.passed) "/" (summary.total) }
                        td.language { (summary.language.name()) }
                        td.number.muted { (time(summary)) }
                    }
                }
            }
        }
    }
}

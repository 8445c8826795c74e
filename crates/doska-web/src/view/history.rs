//! A list of submissions.

use doska::{Lang, Message};
use doska_judge::store::Summary;
use maud::{Markup, html};

use super::report;

pub(crate) fn time(summary: &Summary) -> Markup {
    html! { time datetime=(summary.time) { (summary.local_time) } }
}

pub(crate) fn table(submissions: &[Summary], lang: Lang) -> Markup {
    if submissions.is_empty() {
        return html! { p.empty { (lang.pick("No submissions yet.", "Отправок пока нет.")) } };
    }
    html! {
        table.history {
            thead {
                tr {
                    th { (lang.pick("Verdict", "Вердикт")) }
                    th { (lang.pick("Tests", "Тесты")) }
                    th.language { (lang.pick("Language", "Язык")) }
                    th.number { (lang.pick("When", "Когда")) }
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

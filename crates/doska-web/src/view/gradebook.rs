//! The teacher's table.

use doska::Lang;
use doska::internal::plural;
use doska_judge::store::Standing;
use maud::{Markup, html};

use super::parts;
use crate::gradebook::Gradebook;

pub(crate) fn table(book: &Gradebook, lang: Lang) -> Markup {
    if book.rows.is_empty() {
        return html! { p.card.empty { (lang.pick("Nobody has joined yet.", "Пока никто не вошёл.")) } };
    }
    let solvers = |column: usize| {
        let standings = book.rows.iter().filter_map(|row| row.standings[column].as_ref());
        standings.filter(|standing| standing.solved).count()
    };
    html! {
        div.card.scrolls {
            table.class-table {
                thead {
                    tr {
                        th { (lang.pick("Learner", "Ученик")) }
                        @for problem in &book.problems {
                            th { a href=(parts::problem_address(problem.id())) { (problem.title(lang)) } }
                        }
                        th { (lang.pick("Solved", "Решено")) }
                    }
                }
                tbody {
                    @for row in &book.rows {
                        @let address = format!("/teacher/learners/{}", row.learner.id.0);
                        tr {
                            th scope="row" { a href=(address) { (row.learner.name) } }
                            @for standing in &row.standings {
                                td { (cell(standing.as_ref(), &address, lang)) }
                            }
                            td { (row.solved()) }
                        }
                    }
                }
                tfoot {
                    tr {
                        th scope="row" { (lang.pick("Solved by", "Решили")) }
                        @for column in 0..book.problems.len() {
                            td { (solvers(column)) " / " (book.rows.len()) }
                        }
                        td {}
                    }
                }
            }
        }
        p.small.muted {
            (lang.pick(
                "A cell counts submissions, and opens them. A name opens all of a learner's work, and the code that lets them back in.",
                "В ячейке — число отправок; нажмите, чтобы открыть их. По имени открываются все работы ученика и его код для входа.",
            ))
        }
    }
}

fn cell(standing: Option<&Standing>, learner: &str, lang: Lang) -> Markup {
    let (icon, class, words) = parts::progress(standing, lang);
    let Some(Standing { problem, submissions, .. }) = standing else {
        return html! { span.muted title=(words) { "—" } };
    };
    let count = plural(
        lang,
        (*submissions).into(),
        ["submission", "submissions"],
        ["отправка", "отправки", "отправок"],
    );
    let label = format!("{words}, {count}");
    html! {
        a class={ "chip " (class) } href={ (learner) "?problem=" (parts::encoded(problem)) }
            title=(label) aria-label=(label) { (icon) (submissions) }
    }
}

//! The teacher's table.

use doska::Lang;
use doska_judge::store::Standing;
use doska_words::say;
use maud::{Markup, html};

use super::parts;
use crate::gradebook::Gradebook;

pub(crate) fn table(book: &Gradebook, lang: Lang) -> Markup {
    if book.rows.is_empty() {
        return html! { p.card.empty { (say!(lang, nobody_joined)) } };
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
                        th { (say!(lang, learner)) }
                        @for problem in &book.problems {
                            th { a href=(parts::problem_address(problem.id())) { (problem.title(lang)) } }
                        }
                        th { (say!(lang, solved_count)) }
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
                        th scope="row" { (say!(lang, solved_by)) }
                        @for column in 0..book.problems.len() {
                            td { (solvers(column)) " / " (book.rows.len()) }
                        }
                        td {}
                    }
                }
            }
        }
        p.small.muted {
            (say!(lang, table_help))
        }
    }
}

fn cell(standing: Option<&Standing>, learner: &str, lang: Lang) -> Markup {
    let (icon, class, words) = parts::progress(standing, lang);
    let Some(Standing { problem, submissions, .. }) = standing else {
        return html! { span.muted title=(words) { "—" } };
    };
    let label = say!(lang, cell_label, state = words, submissions);
    html! {
        a class={ "chip " (class) } href={ (learner) "?problem=" (parts::encoded(problem)) }
            title=(label) aria-label=(label) { (icon) (submissions) }
    }
}

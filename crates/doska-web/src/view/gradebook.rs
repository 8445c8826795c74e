//! The teacher's table.

use std::ops::Range;

use doska::Lang;
use doska_judge::points_of;
use doska_judge::problem::Problem;
use doska_words::say;
use maud::{Markup, html};

use super::{parts, score};
use crate::gradebook::{Gradebook, Row};

/// More problems than this are parted into pages.
const COLUMNS: usize = 15;

/// `page` counts from 1.
pub(crate) fn table(book: &Gradebook, page: usize, lang: Lang) -> Markup {
    if book.rows.is_empty() {
        return html! { p.card.empty { (say!(lang, nobody_joined)) } };
    }
    let all = book.problems.len();
    let pages = all.div_ceil(COLUMNS).max(1);
    let page = page.clamp(1, pages);
    let columns = |page: usize| (page - 1) * COLUMNS..all.min(page * COLUMNS);
    let problems = &book.problems[columns(page)];
    html! {
        @if pages > 1 {
            nav.tabs.pills.pages aria-label=(say!(lang, problems)) {
                span { (say!(lang, problems)) ":" }
                @for other in 1..=pages {
                    @let Range { start, end } = columns(other);
                    a href={ "?page=" (other) } aria-current=[(other == page).then_some("page")] {
                        (start + 1) "–" (end)
                    }
                }
            }
        }
        div.card.scrolls.class-sheet {
            table.class-table {
                thead {
                    tr {
                        th { (say!(lang, learner)) }
                        th { (say!(lang, solved_count)) }
                        @for problem in problems {
                            th { a href=(parts::review_address(problem)) { (problem.title(lang)) } }
                        }
                    }
                }
                tbody {
                    @for row in &book.rows {
                        tr {
                            th scope="row" { (parts::learner_link(&row.learner)) }
                            td { (row.solved) }
                            @for problem in problems { td { (cell(row, problem, lang)) } }
                        }
                    }
                }
                tfoot {
                    tr {
                        th scope="row" { (say!(lang, solved_by)) }
                        td {}
                        @for problem in problems { td { (book.solvers(problem)) " / " (book.rows.len()) } }
                    }
                }
            }
        }
        p.small.muted { (say!(lang, table_help)) }
    }
}

/// There may be thousands of these, so the style draws their marks.
pub(crate) fn cell(row: &Row, problem: &Problem, lang: Lang) -> Markup {
    let Some(standing) = row.standings.get(problem.key()) else { return html! {} };
    let (_, _, state) = parts::progress(Some(standing), lang);
    let mut label = say!(lang, cell_label, state, submissions = standing.submissions);
    let mut shown = standing.submissions.to_string();
    if let Some(best) = &standing.best {
        label += &format!(": {} ({})", score::total(best, lang), score::in_a_line(best));
        shown = points_of(best.score, best.max_score);
    }
    html! {
        a class=(if standing.solved { "solved" } else { "tried" }) aria-label=(label)
            href={ (parts::learner_address(&row.learner)) "?problem=" (parts::encoded(problem.id())) } {
            (shown)
        }
    }
}

//! The playgrounds' pages. The scripts in `assets/scripts/playground` fill in the boards.

pub(crate) mod answers;
mod controls;
mod puzzle;

use std::time::Duration;

use doska::Lang;
use doska_words::say;
use maud::{Markup, html};

use super::{Html, Icon, Page, parts};
use crate::visitor::Visitor;

pub(crate) use puzzle::Puzzle;

/// The longest side of the knight's board.
pub(crate) const MAX_SIDE: u32 = 30;
/// The most squares in snakes and ladders.
pub(crate) const MAX_SQUARES: u64 = 900;
/// The most bytes in a board and its settings.
pub(crate) const MAX_TEXT: usize = 64 << 10;
/// How long the engine looks for a tour.
pub(crate) const TIME_LIMIT: Duration = Duration::from_secs(2);

pub(crate) fn index(visitor: &Visitor) -> Html {
    let lang = visitor.lang;
    let title = say!(lang, playground_title);
    let body = html! {
        div.page {
            div.page-head {
                div {
                    h1 { (title) }
                    p {
                        (say!(lang, playground_intro))
                    }
                }
            }
            div.puzzles {
                @for puzzle in Puzzle::ALL {
                    a.card.padded.stack href=(puzzle.address()) {
                        @if let Some(svg) = puzzle.picture(lang) { (parts::picture(&svg, "")) }
                        h2 { (puzzle.title(lang)) }
                        p.muted { (puzzle.summary(lang)) }
                    }
                }
            }
        }
    };
    Page::new(&title).with_style("playground").render(visitor, body)
}

pub(crate) fn page(puzzle: Puzzle, visitor: &Visitor) -> Html {
    let lang = visitor.lang;
    let body = html! {
        div #playground .page.wide data-puzzle=(puzzle.id()) {
            div.page-head {
                h1 { (puzzle.title(lang)) }
                nav.tabs.pills aria-label=(say!(lang, playground_puzzles)) {
                    @for other in Puzzle::ALL {
                        a href=(other.address()) aria-current=[(other == puzzle).then_some("page")] {
                            (other.title(lang))
                        }
                    }
                }
            }
            div.bench {
                (stage(puzzle, lang))
                div.side.stack {
                    section.outcome.card.padded.stack aria-label=(say!(lang, playground_answer)) {
                        div #answer .stack role="status" {}
                        p #remark .callout role="alert" hidden {}
                        div #evidence .stack {}
                    }
                    section.card.padded.stack {
                        form #settings .settings { (controls::settings(puzzle, lang)) }
                        p #notice .callout role="alert" hidden {}
                        div {
                            h2.label { (say!(lang, playground_examples)) }
                            div #presets .row {
                                @for (name, query) in puzzle.examples(lang) {
                                    a.chip href={ "?" (query) } { (name) }
                                }
                            }
                        }
                    }
                    (text_form(puzzle, lang))
                }
            }
        }
    };
    let script = format!("playground/{}", puzzle.id());
    Page::new(&puzzle.title(lang))
        .with_style("playground")
        .with_script(&script)
        .render(visitor, body)
}

fn stage(puzzle: Puzzle, lang: Lang) -> Markup {
    let board = say!(lang, playground_board);
    // The knight's squares have commas in their names.
    let separator = if puzzle == Puzzle::Knight { "; " } else { ", " };
    html! {
        section.card.stage aria-label=(board) {
            div.toolbar.row {
                form #tools { (controls::tools(puzzle, lang)) }
                div.row {
                    button #undo .button.quiet { (Icon::RESET) span { (say!(lang, playground_undo)) } }
                    button #clear .button.quiet { (Icon::CROSS) span { (say!(lang, playground_clear)) } }
                    button #share .button.quiet {
                        (Icon::COPY) span { (say!(lang, playground_share)) }
                    }
                }
            }
            p #hint .small.muted aria-live="polite" {}
            p #refusal .callout.error role="alert" hidden {}
            div.scrolls {
                div #board {
                    div #drawing {}
                    div #squares role="grid" aria-label=(board) aria-describedby="hint keys"
                        data-separator=(separator) hidden {}
                }
            }
            p #keys .unseen {
                (say!(lang, playground_keys))
            }
            @if puzzle != Puzzle::Othello { (controls::stepper(lang)) }
            ul #key .row.small.muted {}
        }
    }
}

fn text_form(puzzle: Puzzle, lang: Lang) -> Markup {
    html! {
        form #paste .card.padded.stack {
            label {
                span.label { (say!(lang, playground_text)) }
                textarea name="board" rows="9" wrap="off" spellcheck="false" autocapitalize="off"
                    aria-describedby="misread" {}
            }
            p #misread .callout.error role="alert" hidden {}
            div.flags {
                (controls::flags(puzzle))
                button.button { (say!(lang, playground_show)) }
            }
            p.small.muted { (puzzle.forms(lang)) }
        }
    }
}

//! The playgrounds' pages. The scripts in `assets/scripts/playground` draw the boards.

mod controls;
mod puzzle;

use std::time::Duration;

use doska::Lang;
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
    let title = lang.pick("Playground", "Песочница");
    let body = html! {
        div.page {
            div.page-head {
                div {
                    h1 { (title) }
                    p {
                        (lang.pick(
                            "Set up any board, and see the answer with its reason. The address holds the board, so you can share it.",
                            "Расставьте любую доску и посмотрите ответ с объяснением. Доска хранится в адресе страницы, так что ею можно поделиться.",
                        ))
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
    Page::new(title).with_assets("playground").render(visitor, body)
}

pub(crate) fn page(puzzle: Puzzle, visitor: &Visitor) -> Html {
    let lang = visitor.lang;
    let body = html! {
        div #playground .page.wide data-puzzle=(puzzle.id()) {
            div.page-head {
                h1 { (puzzle.title(lang)) }
                nav.tabs.pills aria-label=(lang.pick("Puzzles", "Головоломки")) {
                    @for other in Puzzle::ALL {
                        a href=(other.address()) aria-current=[(other == puzzle).then_some("page")] {
                            (other.title(lang))
                        }
                    }
                }
            }
            div.bench {
                (stage(puzzle, lang))
                div.stack {
                    section.card.padded.stack aria-label=(lang.pick("Answer", "Ответ")) {
                        div #answer .stack role="status" {}
                        div #evidence .stack {}
                    }
                    section.card.padded.stack {
                        form #settings .settings { (controls::settings(puzzle, lang)) }
                        div {
                            h2.label { (lang.pick("Examples", "Примеры")) }
                            div #presets .row {}
                        }
                    }
                    (text_form(puzzle, lang))
                }
            }
        }
    };
    Page::new(puzzle.title(lang))
        .with_assets("playground")
        .with_style("drawings")
        .render(visitor, body)
}

fn stage(puzzle: Puzzle, lang: Lang) -> Markup {
    let board = lang.pick("Board", "Доска");
    html! {
        section.card.stage aria-label=(board) {
            div.toolbar.row {
                form #tools { (controls::tools(puzzle, lang)) }
                div.row {
                    button #undo .button.quiet { (Icon::RESET) span { (lang.pick("Undo", "Отменить")) } }
                    button #clear .button.quiet { (Icon::CROSS) span { (lang.pick("Clear", "Очистить")) } }
                    button #share .button.quiet {
                        (Icon::COPY) span { (lang.pick("Copy link", "Копировать ссылку")) }
                    }
                }
            }
            p #hint .small.muted aria-live="polite" {}
            p #refusal .callout.error role="alert" hidden {}
            div.scrolls {
                div #board {
                    svg #drawing aria-hidden="true" {}
                    div #squares role="grid" aria-label=(board) aria-describedby="hint keys" hidden {}
                }
            }
            p #keys .unseen {
                (lang.pick(
                    "Arrow keys choose a square. Enter or Space acts as a click.",
                    "Стрелки выбирают клетку. Enter или пробел заменяют щелчок.",
                ))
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
                span.label { (lang.pick("The board as text: copy it, or paste your own", "Доска текстом: скопируйте её или вставьте свою")) }
                textarea name="board" rows="8" wrap="off" spellcheck="false" autocapitalize="off"
                    aria-describedby="misread" {}
            }
            p #misread .callout.error role="alert" hidden {}
            div.flags {
                (controls::flags(puzzle))
                button.button { (lang.pick("Show this board", "Показать доску")) }
            }
            p.small.muted { (puzzle.forms(lang)) }
        }
    }
}

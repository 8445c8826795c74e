//! Each puzzle's tools and settings. A field's name is the one in the address and the API.

use doska::Lang;
use maud::{Markup, html};

use super::{MAX_SIDE, MAX_SQUARES, Puzzle};
use crate::view::Icon;

const FIRST: Icon = Icon("M6 6v12M18 6l-8 6 8 6z");
const BACK: Icon = Icon("M14.5 6l-6 6 6 6");
const FORWARD: Icon = Icon("M9.5 6l6 6-6 6");
const LAST: Icon = Icon("M18 6v12M6 6l8 6-8 6z");
const PAUSE: Icon = Icon("M8.5 5v14M15.5 5v14");

/// What a click on the board does.
pub(super) fn tools(puzzle: Puzzle, lang: Lang) -> Markup {
    let tools: &[_] = match puzzle {
        Puzzle::Snakes => {
            &[("jump", lang.pick("Jump", "Переход")), ("erase", lang.pick("Erase", "Ластик"))]
        }
        Puzzle::Knight => {
            &[("wall", lang.pick("Wall", "Стенка")), ("knight", lang.pick("Knight", "Конь"))]
        }
        Puzzle::Othello => &[
            ("move", lang.pick("Move", "Ход")),
            ("B", lang.pick("Black disc", "Чёрная")),
            ("W", lang.pick("White disc", "Белая")),
        ],
    };
    switch("tool", html! { legend.unseen { (lang.pick("Tool", "Инструмент")) } }, tools)
}

pub(super) fn settings(puzzle: Puzzle, lang: Lang) -> Markup {
    let legend = |english, russian| html! { legend.label { (lang.pick(english, russian)) } };
    html! {
        @match puzzle {
            Puzzle::Snakes => {
                (number("squares", lang.pick("Squares", "Клеток"), 2, MAX_SQUARES))
                (number("die", lang.pick("Faces of the die", "Граней кубика"), 1, MAX_SQUARES))
            }
            Puzzle::Knight => {
                (number("rows", lang.pick("Rows", "Строк"), 1, MAX_SIDE.into()))
                (number("cols", lang.pick("Columns", "Столбцов"), 1, MAX_SIDE.into()))
                (switch("tour", legend("Tour", "Обход"), &[
                    ("open", lang.pick("Open", "Любой")),
                    ("closed", lang.pick("Closed", "Замкнутый")),
                ]))
                (switch("method", legend("Method", "Метод"), &[
                    ("auto", lang.pick("Exact", "Точный")),
                    ("warnsdorff", lang.pick("Warnsdorff's rule", "Правило Варнсдорфа")),
                ]))
            }
            Puzzle::Othello => {
                (switch("color", legend("Side to move", "Чей ход"), &[
                    ("B", lang.pick("Black", "Чёрных")),
                    ("W", lang.pick("White", "Белых")),
                ]))
            }
        }
    }
}

/// What a pasted text leaves out. The readers' hints call these by the command's flags.
pub(super) fn flags(puzzle: Puzzle) -> Markup {
    let flag = |name: &str, example: &str| {
        html! {
            label {
                code.label { "--" (name) }
                input name=(name) placeholder=(example) autocomplete="off" autocapitalize="off";
            }
        }
    };
    html! {
        @match puzzle {
            Puzzle::Snakes => {
                label {
                    code.label { "--format" }
                    select name="format" {
                        @for format in ["matrix", "jumps", "boj", "hackerrank"] { option { (format) } }
                    }
                }
                (flag("squares", "")) (flag("start", "1"))
            }
            Puzzle::Knight => {
                (flag("free", ".")) (flag("wall", "X#*")) (flag("knight", "K")) (flag("start", ""))
            }
            Puzzle::Othello => {}
        }
    }
}

pub(super) fn stepper(lang: Lang) -> Markup {
    let button = |id: &str, icon: Icon, name: &str| {
        html! { button.button.quiet id=(id) aria-label=(name) title=(name) { (icon) } }
    };
    html! {
        div #stepper role="group" aria-label=(lang.pick("Steps", "Шаги")) hidden {
            (button("first", FIRST, lang.pick("To the start", "В начало")))
            (button("back", BACK, lang.pick("Step back", "Шаг назад")))
            button #play .button.primary aria-label=(lang.pick("Play", "Проиграть")) {
                (Icon::PLAY) (PAUSE)
            }
            (button("forward", FORWARD, lang.pick("Step forward", "Шаг вперёд")))
            (button("last", LAST, lang.pick("To the end", "В конец")))
            input #step type="range" min="0" aria-label=(lang.pick("Step", "Шаг"));
            span #position .small.muted {}
        }
    }
}

fn number(name: &str, label: &str, least: u64, most: u64) -> Markup {
    html! {
        label {
            span.label { (label) }
            input name=(name) type="number" min=(least) max=(most) required autocomplete="off";
        }
    }
}

/// Radio buttons in a row, with the first chosen.
fn switch(name: &str, legend: Markup, choices: &[(&str, &str)]) -> Markup {
    html! {
        fieldset {
            (legend)
            div.switch {
                @for (index, (value, words)) in choices.iter().enumerate() {
                    label { input type="radio" name=(name) value=(value) checked[index == 0]; (words) }
                }
            }
        }
    }
}

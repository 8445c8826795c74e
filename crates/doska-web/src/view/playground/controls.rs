//! Each puzzle's tools and settings. A field's name is the one in the address and the API.

use doska::Lang;
use doska_words::say;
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
        Puzzle::Snakes => &[("jump", say!(lang, tool_jump)), ("erase", say!(lang, tool_erase))],
        Puzzle::Knight => &[("wall", say!(lang, tool_wall)), ("knight", say!(lang, tool_knight))],
        Puzzle::Othello => &[
            ("move", say!(lang, tool_move)),
            ("B", say!(lang, tool_black)),
            ("W", say!(lang, tool_white)),
        ],
    };
    switch("tool", html! { legend.unseen { (say!(lang, tool_label)) } }, tools)
}

pub(super) fn settings(puzzle: Puzzle, lang: Lang) -> Markup {
    let legend = |words: String| html! { legend.label { (words) } };
    html! {
        @match puzzle {
            Puzzle::Snakes => {
                (number("squares", say!(lang, setting_squares), 2, MAX_SQUARES))
                (number("die", say!(lang, setting_die), 1, MAX_SQUARES))
            }
            Puzzle::Knight => {
                (number("rows", say!(lang, setting_rows), 1, MAX_SIDE.into()))
                (number("cols", say!(lang, setting_cols), 1, MAX_SIDE.into()))
                (switch("tour", legend(say!(lang, setting_tour)), &[
                    ("open", say!(lang, setting_open)),
                    ("closed", say!(lang, setting_closed)),
                ]))
                (switch("method", legend(say!(lang, setting_method)), &[
                    ("auto", say!(lang, setting_exact)),
                    ("warnsdorff", say!(lang, setting_warnsdorff)),
                ]))
            }
            Puzzle::Othello => {
                (switch("color", legend(say!(lang, setting_side)), &[
                    ("B", say!(lang, setting_black)),
                    ("W", say!(lang, setting_white)),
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
    let button = |id: &str, icon: Icon, name: String| {
        html! { button.button.quiet id=(id) aria-label=(name) title=(name) { (icon) } }
    };
    html! {
        div #stepper role="group" aria-label=(say!(lang, stepper_label)) hidden {
            (button("first", FIRST, say!(lang, stepper_first)))
            (button("back", BACK, say!(lang, stepper_back)))
            button #play .button.primary aria-label=(say!(lang, stepper_play)) {
                (Icon::PLAY) (PAUSE)
            }
            (button("forward", FORWARD, say!(lang, stepper_forward)))
            (button("last", LAST, say!(lang, stepper_last)))
            input #step type="range" min="0" aria-label=(say!(lang, stepper_slider));
            span #position .small.muted {}
        }
        p #caption .story hidden {}
    }
}

fn number(name: &str, label: String, least: u64, most: u64) -> Markup {
    html! {
        label {
            span.label { (label) }
            input name=(name) type="number" min=(least) max=(most) required autocomplete="off";
        }
    }
}

/// Radio buttons in a row, with the first chosen.
fn switch(name: &str, legend: Markup, choices: &[(&str, String)]) -> Markup {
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

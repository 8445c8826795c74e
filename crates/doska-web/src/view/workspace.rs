//! The right half of a problem's page: the editor, the samples and the place for a result.

use doska::Lang;
use doska_judge::Language;
use doska_judge::problem::{Problem, Test};
use doska_words::say;
use maud::{Markup, html};

use super::{Icon, in_rows, parts};
use crate::assets;

pub(crate) fn splitter(id: &str, orientation: &str, percent: u8, lang: Lang) -> Markup {
    html! {
        div.splitter id=(id) role="separator" tabindex="0" aria-orientation=(orientation)
            aria-label=(say!(lang, resize_panes))
            aria-valuemin="20" aria-valuemax="80" aria-valuenow=(percent) {}
    }
}

pub(crate) fn editor(problem: &Problem, lang: Lang) -> Markup {
    let reset = say!(lang, reset_code);
    html! {
        section #code .card.pane.coding aria-label=(say!(lang, editor)) {
            div.bar {
                select #language aria-label=(say!(lang, language)) autocomplete="off" {
                    @for language in offered_languages() {
                        option value=(language.id())
                            data-starter=(language.starter(problem.signature().map(|it| &**it), lang)) {
                            (language.name())
                        }
                    }
                }
                button #reset .button.quiet aria-label=(reset) title=(reset) { (Icon::RESET) }
                span #python-state aria-live="polite" {}
                div.row.actions {
                    button #run .button title="Ctrl Enter" aria-keyshortcuts="Control+Enter" {
                        (Icon::PLAY) (say!(lang, run))
                    }
                    button #submit .button.primary title="Ctrl Shift Enter"
                        aria-keyshortcuts="Control+Shift+Enter" {
                        (Icon::SEND) (say!(lang, submit))
                    }
                }
            }
            p #editor-note .callout hidden[assets::has_bundle()] {
                @if !assets::has_bundle() {
                    (say!(lang, plain_editor))
                }
            }
            div #rival-draft .callout.row hidden {
                span { (say!(lang, rival_draft)) }
                button #rival-swap .button { (say!(lang, rival_swap)) }
                button #rival-drop .button.quiet { (say!(lang, rival_drop)) }
            }
            div #editor {
                textarea #source aria-label=(say!(lang, your_solution)) wrap="off"
                    spellcheck="false" autocapitalize="off" autocomplete="off" hidden {}
            }
        }
    }
}

pub(crate) fn console(problem: &Problem, samples: &[Test], lang: Lang) -> Markup {
    let no_result = html! {
        p.empty { (say!(lang, no_result)) }
    };
    html! {
        section.card.pane.console aria-label=(say!(lang, console)) {
            div.bar {
                div.tabs role="tablist" {
                    (parts::tab("tests", true, say!(lang, tests)))
                    (parts::tab("result", false, say!(lang, result)))
                }
                p #status role="status" {}
                progress #progress aria-labelledby="status" hidden {}
            }
            p #stale .callout hidden { (say!(lang, stale_verdict)) }
            (parts::panel("tests", true, tests(problem, samples, lang)))
            (parts::panel("result", false, no_result))
        }
    }
}

fn tests(problem: &Problem, samples: &[Test], lang: Lang) -> Markup {
    let first = samples.first().map(|test| in_rows(&problem.show_input(test)));
    let scope = say!(lang, run_and_submit, samples = samples.len(), all = problem.test_count());
    let own = html! {
        label.label for="own-input" {
            (say!(lang, own_input_label))
        }
        textarea #own-input rows="6" wrap="off" spellcheck="false" autocapitalize="off"
            autocomplete="off" { (first.unwrap_or_default()) }
    };
    html! {
        div.stack {
            div.tabs.pills role="tablist" {
                @for number in 1..=samples.len() {
                    (parts::tab(&format!("sample-{number}"), number == 1, say!(lang, test_number, number)))
                }
                (parts::tab("own", samples.is_empty(), say!(lang, own_input)))
            }
            @for (number, test) in (1..).zip(samples) {
                (parts::panel(&format!("sample-{number}"), number == 1, sample(problem, test, &scope, lang)))
            }
            (parts::panel("own", samples.is_empty(), own))
        }
    }
}

fn sample(problem: &Problem, test: &Test, scope: &str, lang: Lang) -> Markup {
    html! {
        div.fields.sample {
            (parts::input_field(&problem.show_input(test), lang))
            @if let Some(expected) = problem.expected(test) {
                (parts::field(&say!(lang, expected), &expected, ""))
            }
            p.small.muted { (scope) }
        }
    }
}

/// Those that this server has, and Python, which the browser can run by itself.
fn offered_languages() -> impl Iterator<Item = Language> {
    Language::all().into_iter().filter(|&it| it == Language::PYTHON || it.is_installed())
}

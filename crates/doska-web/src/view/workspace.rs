//! The right half of a problem's page: the editor, the samples and the place for a result.

use doska::{Lang, tr};
use doska_judge::Language;
use doska_judge::problem::{Problem, Test};
use maud::{Markup, html};

use super::{Icon, parts};
use crate::assets;

pub(crate) fn splitter(id: &str, orientation: &str, percent: u8, lang: Lang) -> Markup {
    html! {
        div.splitter id=(id) role="separator" tabindex="0" aria-orientation=(orientation)
            aria-label=(lang.pick("Resize the panes", "Размер панелей"))
            aria-valuemin="20" aria-valuemax="80" aria-valuenow=(percent) {}
    }
}

pub(crate) fn editor(problem: &Problem, lang: Lang) -> Markup {
    let reset = lang.pick("Back to the starter code", "Вернуть начальный код");
    html! {
        section #code .card.pane.coding aria-label=(lang.pick("Editor", "Редактор")) {
            div.bar {
                select #language aria-label=(lang.pick("Language", "Язык")) autocomplete="off" {
                    @for language in Language::ALL {
                        option value=(language.id())
                            data-starter=[problem.starter(language.extension(), lang)] {
                            (language.name())
                        }
                    }
                }
                button #reset .button.quiet aria-label=(reset) title=(reset) { (Icon::RESET) }
                span #python-state aria-live="polite" {}
                div.row.actions {
                    button #run .button title="Ctrl Enter" aria-keyshortcuts="Control+Enter" {
                        (Icon::PLAY) (lang.pick("Run", "Запустить"))
                    }
                    button #submit .button.primary title="Ctrl Shift Enter"
                        aria-keyshortcuts="Control+Shift+Enter" {
                        (Icon::SEND) (lang.pick("Submit", "Отправить"))
                    }
                }
            }
            p #editor-note .callout hidden[assets::has_bundle()] {
                @if !assets::has_bundle() {
                    (lang.pick(
                        "This doska was built without npm, so the editor is a plain text box and Python runs on the server.",
                        "doska собрана без npm, поэтому вместо редактора здесь простое текстовое поле, а Python работает на сервере.",
                    ))
                }
            }
            div #editor {
                textarea #source aria-label=(lang.pick("Your solution", "Ваше решение")) wrap="off"
                    spellcheck="false" autocapitalize="off" autocomplete="off" hidden {}
            }
        }
    }
}

pub(crate) fn console(problem: &Problem, samples: &[Test], lang: Lang) -> Markup {
    let no_result = html! {
        p.empty { (lang.pick("A result will appear here.", "Здесь появится результат.")) }
    };
    html! {
        section.card.pane.console aria-label=(lang.pick("Tests and results", "Тесты и результаты")) {
            div.bar {
                div.tabs role="tablist" {
                    (parts::tab("tests", true, lang.pick("Tests", "Тесты")))
                    (parts::tab("result", false, lang.pick("Result", "Результат")))
                }
                p #status role="status" {}
                progress #progress aria-labelledby="status" hidden {}
            }
            (parts::panel("tests", true, tests(problem, samples, lang)))
            (parts::panel("result", false, no_result))
            p.explainer { (explainer(problem, samples.len(), lang)) }
        }
    }
}

fn tests(problem: &Problem, samples: &[Test], lang: Lang) -> Markup {
    let first = samples.first().map(|test| parts::in_rows(&problem.show_input(test)));
    let own = html! {
        label.label for="own-input" {
            (lang.pick(
                "While this tab is chosen, Run takes this input alone",
                "Пока выбрана эта вкладка, запуск идёт только на этих данных",
            ))
        }
        textarea #own-input rows="6" wrap="off" spellcheck="false" autocapitalize="off"
            autocomplete="off" { (first.unwrap_or_default()) }
    };
    html! {
        div.stack {
            div.tabs.pills role="tablist" {
                @for number in 1..=samples.len() {
                    (parts::tab(&format!("sample-{number}"), number == 1, tr!(lang, "Test {number}", "Тест {number}")))
                }
                (parts::tab("own", samples.is_empty(), lang.pick("Your input", "Свой тест")))
            }
            @for (number, test) in (1..).zip(samples) {
                (parts::panel(&format!("sample-{number}"), number == 1, sample(problem, test, lang)))
            }
            (parts::panel("own", samples.is_empty(), own))
        }
    }
}

fn sample(problem: &Problem, test: &Test, lang: Lang) -> Markup {
    html! {
        div.fields.sample {
            (parts::input_field(&problem.show_input(test), lang))
            @if let Some(expected) = problem.expected(test) {
                (parts::field(lang.pick("Expected", "Ожидается"), &expected, ""))
            }
        }
    }
}

fn explainer(problem: &Problem, samples: usize, lang: Lang) -> String {
    let first = match samples {
        1 => tr!(lang, "the first test", "первый тест"),
        _ => tr!(lang, "the first {samples} tests", "первые {samples} теста"),
    };
    let all = problem.test_count();
    tr!(
        lang,
        "Run takes {first}. Submit takes all {all}, hidden ones included, and is kept in your \
         history.",
        "Запуск проверяет {first}. Отправка проверяет все ({all}), включая скрытые, и остаётся в \
         истории."
    )
}

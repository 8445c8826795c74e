//! What the judge found: the verdict in a line, and the board that explains it.

use doska::internal::plural;
use doska::{Lang, Message, tr};
use doska_judge::problem::SAMPLE_TESTS;
use doska_judge::{Case, Origin, Report, Verdict};
use maud::{Markup, html};

use super::{Icon, parts};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    RunInBrowser,
    Run,
    Submit,
    /// A past submission, on a page with no editor.
    History,
}

impl Occasion {
    fn is_run(self) -> bool {
        matches!(self, Self::Run | Self::RunInBrowser)
    }
}

/// The class that colours a verdict.
pub(crate) fn tone(verdict: Verdict) -> &'static str {
    if verdict.is_accepted() { "good" } else { "bad" }
}

pub(crate) fn status(report: &Report, occasion: Occasion, lang: Lang) -> Markup {
    let Report { passed, total, .. } = report;
    let mut verdict = report.verdict.message(lang);
    let tally = match report.cases.first() {
        _ if report.verdict == Verdict::CompileError => String::new(),
        Some(case) if case.origin == Origin::Own => {
            if case.verdict.is_accepted() && case.expected.is_none() {
                // There is nothing to compare the answer with.
                verdict = tr!(lang, "Finished", "Выполнено");
            }
            tr!(lang, "on your input", "на вашем тесте")
        }
        Some(case) if case.origin == Origin::Extra => tr!(
            lang,
            "all {total} tests passed, but an extra one failed",
            "основные тесты пройдены ({total}), а дополнительный — нет"
        ),
        _ if occasion.is_run() => {
            tr!(
                lang,
                "{passed} of {total} samples passed",
                "пройдено примеров: {passed} из {total}"
            )
        }
        _ => tr!(lang, "{passed} of {total} tests passed", "пройдено тестов: {passed} из {total}"),
    };
    html! { strong class={ "verdict " (tone(report.verdict)) } { (verdict) } " " (tally) }
}

pub(crate) fn details(report: &Report, occasion: Occasion, lang: Lang) -> Markup {
    html! {
        div.report.stack {
            @if let Some(words) = &report.compile_error {
                (parts::field(lang.pick("The compiler says", "Сообщение компилятора"), words, "bad"))
            }
            @if let Some(mistake) = &report.mistake {
                p.callout {
                    strong { (lang.pick("This looks like a known mistake", "Похоже на известную ошибку")) }
                    (mistake.message.get(lang))
                }
            }
            @match report.cases.as_slice() {
                [] => @if report.verdict.is_accepted() { (success(report, lang)) },
                [only] => (case(only, occasion, lang)),
                several => (case_tabs(several, occasion, lang)),
            }
            @if occasion.is_run() { p.small.muted { (place(occasion, lang)) } }
            @if !report.isolation.is_full() {
                p.callout { (parts::capitalised(&report.isolation.message(lang))) "." }
            }
        }
    }
}

fn place(occasion: Occasion, lang: Lang) -> &'static str {
    match occasion {
        Occasion::RunInBrowser => lang.pick("Ran in your browser.", "Выполнено в вашем браузере."),
        _ => lang.pick("Ran on the server.", "Выполнено на сервере."),
    }
}

fn success(report: &Report, lang: Lang) -> Markup {
    let figures = [
        (lang.pick("Tests passed", "Пройдено тестов"), report.passed.to_string()),
        (lang.pick("Extra inputs passed", "Дополнительных тестов"), report.extra.to_string()),
        (
            lang.pick("Processor time", "Время процессора"),
            plural(lang, report.milliseconds, ["ms"; 2], ["мс"; 3]),
        ),
    ];
    html! {
        dl.figures.success {
            @for (name, value) in figures { div { dt { (name) } dd { (value) } } }
        }
    }
}

fn case_tabs(cases: &[Case], occasion: Occasion, lang: Lang) -> Markup {
    let shown = cases.iter().position(|case| !case.verdict.is_accepted()).unwrap_or(0);
    let label = |index: usize, verdict: Verdict| {
        let icon = if verdict.is_accepted() { Icon::CHECK } else { Icon::CROSS };
        html! {
            span class=(tone(verdict)) { (icon) }
            (lang.pick("Test ", "Тест ")) (index + 1)
            span.unseen { ": " (verdict.message(lang)) }
        }
    };
    html! {
        div.tabs.pills role="tablist" {
            @for (index, case) in cases.iter().enumerate() {
                (parts::tab(&format!("case-{index}"), index == shown, label(index, case.verdict)))
            }
        }
        @for (index, each) in cases.iter().enumerate() {
            (parts::panel(&format!("case-{index}"), index == shown, case(each, occasion, lang)))
        }
    }
}

fn case(case: &Case, occasion: Occasion, lang: Lang) -> Markup {
    let board = lang.pick("The board of this input", "Доска из этого теста");
    html! {
        div.pictured {
            @if let Some(svg) = &case.svg { (parts::board(svg.get(lang), board)) }
            div.fields {
                @if !occasion.is_run() { h2.origin { (origin(case, lang)) } }
                @if let Some(note) = &case.note { p.proof { (parts::capitalised(note.get(lang))) } }
                @if let Some(error) = &case.error {
                    (parts::field(lang.pick("Error", "Ошибка"), error, "wraps bad"))
                }
                div.fields.pair {
                    @if let Some(got) = &case.got {
                        (parts::field(lang.pick("Your answer", "Ваш ответ"), got, tone(case.verdict)))
                    }
                    @if let Some(expected) = &case.expected {
                        (parts::field(lang.pick("Expected", "Ожидается"), expected, ""))
                    }
                }
                @if let Some(proof) = &case.proof {
                    (parts::field(lang.pick("Why", "Почему"), proof.get(lang), "wraps"))
                }
                @if let Some(input) = &case.input { (parts::input_field(input, lang)) }
                @if let Some(printed) = &case.printed {
                    (parts::field(lang.pick("Printed", "Отладочный вывод"), printed, "wraps"))
                }
                @if let (Occasion::Submit, Some(input)) = (occasion, &case.input) {
                    p {
                        button.button data-input=(parts::in_rows(input)) {
                            (lang.pick("Use as your input", "Взять как свой тест"))
                        }
                    }
                }
            }
        }
    }
}

fn origin(case: &Case, lang: Lang) -> String {
    match case.origin {
        Origin::Test(number) if case.input.is_none() => {
            tr!(lang, "Test {number}, which is hidden", "Тест {number} (скрытый)")
        }
        Origin::Test(number) if number <= SAMPLE_TESTS && !case.shrunk => {
            tr!(lang, "Test {number}", "Тест {number}")
        }
        _ => tr!(
            lang,
            "The smallest failing input that we found",
            "Самый маленький тест с ошибкой, который мы нашли"
        ),
    }
}

//! What the judge found: the verdict in a line, and the board that explains it.

use doska::{Lang, Message};
use doska_judge::problem::SAMPLE_TESTS;
use doska_judge::{Case, Origin, Report, Verdict};
use doska_words::say;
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
                verdict = say!(lang, finished);
            }
            say!(lang, on_own_input)
        }
        Some(case) if case.origin == Origin::Extra => say!(lang, extra_failed, total),
        _ if occasion.is_run() => {
            say!(lang, samples_passed, passed, total)
        }
        _ => say!(lang, tests_passed_of, passed, total),
    };
    html! { strong class={ "verdict " (tone(report.verdict)) } { (verdict) } " " (tally) }
}

pub(crate) fn details(report: &Report, occasion: Occasion, lang: Lang) -> Markup {
    html! {
        div.report.stack {
            @if let Some(words) = &report.compile_error {
                (parts::field(&say!(lang, compiler_says), words, "bad"))
            }
            @if let Some(mistake) = &report.mistake {
                p.callout {
                    strong { (say!(lang, known_mistake)) }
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

fn place(occasion: Occasion, lang: Lang) -> String {
    match occasion {
        Occasion::RunInBrowser => say!(lang, ran_in_browser),
        _ => say!(lang, ran_on_server),
    }
}

fn success(report: &Report, lang: Lang) -> Markup {
    let figures = [
        (say!(lang, tests_passed), report.passed.to_string()),
        (say!(lang, extra_passed), report.extra.to_string()),
        (say!(lang, processor_time), say!(lang, milliseconds, count = report.milliseconds)),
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
            (say!(lang, test_number, number = index + 1))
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
    let board = say!(lang, case_board);
    html! {
        div.pictured {
            @if let Some(svg) = &case.svg { (parts::board(svg.get(lang), &board)) }
            div.fields {
                @if !occasion.is_run() { h2.origin { (origin(case, lang)) } }
                @if let Some(note) = &case.note { p.proof { (parts::capitalised(note.get(lang))) } }
                @if let Some(error) = &case.error {
                    (parts::field(&say!(lang, error), error, "wraps bad"))
                }
                div.fields.pair {
                    @if let Some(got) = &case.got {
                        (parts::field(&say!(lang, your_answer), got, tone(case.verdict)))
                    }
                    @if let Some(expected) = &case.expected {
                        (parts::field(&say!(lang, expected), expected, ""))
                    }
                }
                @if let Some(proof) = &case.proof {
                    (parts::field(&say!(lang, why), proof.get(lang), "wraps"))
                }
                @if let Some(input) = &case.input { (parts::input_field(input, lang)) }
                @if let Some(printed) = &case.printed {
                    (parts::field(&say!(lang, printed), printed, "wraps"))
                }
                @if let (Occasion::Submit, Some(input)) = (occasion, &case.input) {
                    p {
                        button.button data-input=(parts::in_rows(input)) {
                            (say!(lang, use_as_input))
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
            say!(lang, hidden_test, number)
        }
        Origin::Test(number) if number <= SAMPLE_TESTS && !case.shrunk => {
            say!(lang, test_number, number)
        }
        _ => say!(lang, smallest_input),
    }
}

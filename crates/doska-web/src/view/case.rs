//! One input, and what a solution did with it.

use doska::{Lang, Message};
use doska_judge::problem::SAMPLE_TESTS;
use doska_judge::{Case, Difference, Origin, Verdict};
use doska_words::say;
use maud::{Markup, html};

use super::report::{Occasion, tone};
use super::{Icon, in_rows, parts};

pub(super) fn tabs(cases: &[Case], occasion: Occasion, lang: Lang) -> Markup {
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
            (parts::panel(&format!("case-{index}"), index == shown, titled(each, occasion, lang)))
        }
    }
}

pub(super) fn titled(case: &Case, occasion: Occasion, lang: Lang) -> Markup {
    fields(case, (!occasion.is_run()).then(|| origin(case, lang)), occasion, lang)
}

/// The test that a smaller input came from.
pub(super) fn as_found(case: &Case, occasion: Occasion, lang: Lang) -> Markup {
    let title = match case.origin {
        Origin::Test(number) => Some(say!(lang, test_number, number)),
        _ => None,
    };
    fields(case, title, occasion, lang)
}

pub(super) fn untitled(case: &Case, occasion: Occasion, lang: Lang) -> Markup {
    fields(case, None, occasion, lang)
}

fn fields(case: &Case, title: Option<String>, occasion: Occasion, lang: Lang) -> Markup {
    let board = say!(lang, case_board);
    html! {
        div.pictured {
            @if let Some(svg) = &case.svg { (parts::board(svg.get(lang), &board)) }
            div.fields {
                @if let Some(title) = title { h2.origin { (title) } }
                @if let Some(note) = &case.note { p.proof { (parts::capitalised(note.get(lang))) } }
                @if let Some(error) = &case.error {
                    (parts::field(&say!(lang, error), error, "wraps bad"))
                }
                (answers(case, occasion, lang))
                @if let Some(proof) = &case.proof {
                    (parts::field(&say!(lang, why), proof.get(lang), "wraps"))
                }
                @if let Some(input) = &case.input { (parts::input_field(input, lang)) }
                @if let Some(printed) = &case.printed {
                    (parts::field(&say!(lang, printed), printed, "wraps"))
                }
                @match (occasion, &case.input) {
                    (Occasion::Submit, Some(input)) => p {
                        button.button data-input=(in_rows(input)) { (say!(lang, use_as_input)) }
                    },
                    (Occasion::Submit, None) => p.small.muted { (say!(lang, hidden_advice)) },
                    _ => {},
                }
            }
        }
    }
}

/// Long answers stay folded, under the place where they first differ.
fn answers(case: &Case, occasion: Occasion, lang: Lang) -> Markup {
    let label = match occasion {
        Occasion::Review => say!(lang, their_answer),
        _ => say!(lang, your_answer),
    };
    let pair = |[got, expected]: [Option<&str>; 2], classes: &str| {
        let toned = format!("{classes} {}", tone(case.verdict));
        html! {
            div.fields.pair {
                @if let Some(got) = got { (parts::field(&label, got, &toned)) }
                @if let Some(it) = expected { (parts::field(&say!(lang, expected), it, classes)) }
            }
        }
    };
    let (nothing, ended) = (say!(lang, answer_empty), say!(lang, answer_ended));
    let got = case.got.as_deref().map(|it| if it.is_empty() { &nothing } else { it });
    let whole = pair([got, case.expected.as_deref()], "");
    let Some(Difference { line, word, expected, got }) = &case.difference else { return whole };
    html! {
        p.proof { (say!(lang, first_difference, line, word)) }
        (pair([got, expected].map(|it| it.as_deref().or(Some(&ended))), "wraps"))
        details { summary.small { (say!(lang, whole_answers)) } (whole) }
    }
}

fn origin(case: &Case, lang: Lang) -> String {
    match case.origin {
        Origin::Test(number) if case.input.is_none() => say!(lang, hidden_test, number),
        Origin::Test(number) if number <= SAMPLE_TESTS && !case.shrunk => {
            say!(lang, test_number, number)
        }
        _ => say!(lang, smallest_input),
    }
}

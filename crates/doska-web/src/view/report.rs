//! What the judge found: the verdict in a line, and the board that explains it.

use doska::{Lang, Message};
use doska_judge::{Origin, Report, Verdict};
use doska_words::say;
use maud::{Markup, html};

use super::{case, parts, score};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Occasion {
    RunInBrowser,
    Run,
    Submit,
    /// A past submission, on a page with no editor.
    History,
    /// The same, of a learner's, for their teacher.
    Review,
}

impl Occasion {
    pub(super) fn is_run(self) -> bool {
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
            if case.is_unchecked {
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
    html! {
        strong class={ "verdict " (tone(report.verdict)) } { (verdict) } " "
        span.phrase { (tally) @if report.score.is_some() { " ·" } }
        @if let Some(points) = &report.score { " " span.phrase { (score::total(points, lang)) } }
    }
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
            @if let Some(points) = &report.score { (score::groups(points, lang)) }
            @if report.failure().is_some_and(|case| case.origin == Origin::Extra) {
                p.muted { (say!(lang, extra_explained)) }
            }
            @match report.cases.as_slice() {
                [] => @if report.verdict.is_accepted() { (success(report, lang)) },
                [_] if occasion == Occasion::Review && hides_its_test(report) => {},
                [only] => (case::titled(only, occasion, lang)),
                [smallest, found] if !occasion.is_run() => {
                    (case::titled(smallest, occasion, lang))
                    (case::as_found(found, occasion, lang))
                },
                several => (case::tabs(several, occasion, lang)),
            }
            @if occasion.is_run() { p.small.muted { (place(occasion, lang)) } }
            @if !report.isolation.is_full() {
                p.callout { (parts::capitalised(&report.isolation.message(lang))) "." }
            }
        }
    }
}

/// Whether the secret test says all that the learner's case does, and more.
fn hides_its_test(report: &Report) -> bool {
    report.secret.is_some() && report.cases.iter().all(|case| case.input.is_none())
}

fn place(occasion: Occasion, lang: Lang) -> String {
    match occasion {
        Occasion::RunInBrowser => say!(lang, ran_in_browser),
        _ => say!(lang, ran_on_server),
    }
}

fn success(report: &Report, lang: Lang) -> Markup {
    let time = say!(lang, milliseconds, count = report.milliseconds);
    let figures = [
        Some((say!(lang, tests_passed), report.passed.to_string())),
        (report.extra > 0).then(|| (say!(lang, extra_passed), report.extra.to_string())),
        Some((say!(lang, processor_time), time)),
    ];
    html! {
        dl.figures.success {
            @for (name, value) in figures.into_iter().flatten() { div { dt { (name) } dd { (value) } } }
        }
    }
}

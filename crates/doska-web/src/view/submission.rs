//! What became of a stored submission. This is the one place that shows a secret test.

use doska::Lang;
use doska_judge::Secret;
use doska_judge::store::{State, Submission};
use doska_words::say;
use maud::{Markup, html};

use super::report::{self, Occasion};
use super::{case, history, parts};
use crate::jobs;
use crate::visitor::Visitor;

/// The verdict in a line, and its details.
pub(crate) fn outcome(
    submission: &Submission,
    visitor: &Visitor,
    occasion: Occasion,
) -> (Markup, Markup) {
    let lang = visitor.lang;
    let Some(report) = &submission.report else {
        let state = &submission.summary.state;
        let (tone, words) = history::state(state, lang);
        let status = html! { strong class={ "verdict " (tone) } { (words) } };
        return (status, html! { p.callout { (why_not_judged(state, visitor)) } });
    };
    let details = html! {
        div.stack {
            (report::details(report, occasion, lang))
            @if let Some(it) = report.secret.as_ref().filter(|_| visitor.is_teacher()) {
                (secret(it, lang))
            }
        }
    };
    (report::status(report, occasion, lang), details)
}

/// A broken checker's last words may quote a secret test, so a class is not shown them.
pub(crate) fn why_not_judged(state: &State, visitor: &Visitor) -> String {
    let lang = visitor.lang;
    match state {
        State::Failed(fault) if *fault == jobs::problem_removed() => say!(lang, failed_for_good),
        State::Failed(_) if visitor.is_pupil() => {
            say!(lang, failed_for_learner)
        }
        State::Failed(fault) => say!(lang, failed_for_owner, fault = fault.get(lang)),
        _ => say!(lang, waiting_explained),
    }
}

fn secret(secret: &Secret, lang: Lang) -> Markup {
    html! {
        section.stack.secret-test {
            h2 { (say!(lang, secret_test, name = secret.name)) }
            p.small.muted { (say!(lang, for_teacher_only)) }
            @if let Some(message) = &secret.judge_message {
                (parts::field(&say!(lang, checker_says), message, "wraps"))
            }
            (case::untitled(&secret.case, Occasion::Review, lang))
        }
    }
}

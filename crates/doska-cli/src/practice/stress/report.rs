//! What a stress test found, in words and as JSON.

use std::path::Path;

use doska::{Lang, Message};
use doska_judge::stress::{Failure, Inputs, Outcome, Stress};
use doska_judge::{Difference, Verdict};
use doska_words::say;
use serde::Serialize;

use super::super::report::{answers, field, indented, shortened};
use super::super::terminal::{FAINT, styled, verdict_style};
use crate::output::printable;

/// The input as it was found is shown too if it is no longer than this, and is not validated.
const SHORT: (usize, usize) = (12, 300);

pub(super) struct Told<'a> {
    pub(super) stress: &'a Stress,
    pub(super) outcome: &'a Outcome,
    pub(super) shape: Option<String>,
    /// The saved input, and the command that runs it.
    pub(super) saved_as: Option<(&'a Path, String)>,
    pub(super) lang: Lang,
}

#[derive(Serialize)]
pub(super) struct Answer<'a> {
    verdict: Verdict,
    tried: u64,
    validated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Test<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    smallest: Option<Test<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    saved: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    command: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compile_error: Option<&'a str>,
    interrupted: bool,
    warnings: Vec<&'a str>,
}

#[derive(Serialize)]
struct Test<'a> {
    input: &'a str,
    expected: &'a str,
    got: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<&'a Difference>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
}

pub(super) fn of_shape(shape: &str, lang: Lang) -> String {
    format!("{}\n\n{}\n\n", say!(lang, stress_shape), indented(shape, 2))
}

impl Told<'_> {
    pub(super) fn json(&self) -> Answer<'_> {
        let (outcome, lang) = (self.outcome, self.lang);
        let [found, smallest] = [&outcome.found, &outcome.smallest].map(|failure| {
            failure.as_ref().map(|it| Test {
                input: &it.input,
                expected: it.expected.trim_end(),
                got: it.got.as_deref().map(str::trim_end),
                difference: it.difference.as_ref(),
                error: it.error.as_deref(),
                note: it.note.as_ref().map(|note| note.get(lang)),
            })
        });
        Answer {
            verdict: outcome.verdict(),
            tried: outcome.tried,
            validated: self.stress.validator.is_some(),
            found,
            smallest,
            seed: outcome.seed,
            saved: self.saved_as.as_ref().map(|(path, _)| path.display().to_string()),
            command: self.saved_as.as_ref().map(|(_, command)| command.as_str()),
            shape: self.shape.as_deref(),
            compile_error: outcome.compile_error.as_deref(),
            interrupted: outcome.is_interrupted,
            warnings: outcome.warnings.iter().map(|it| it.get(lang)).collect(),
        }
    }

    pub(super) fn text(&self) -> String {
        let Self { outcome, lang, .. } = *self;
        let (style, tried) = (verdict_style(outcome.verdict()), outcome.tried);
        let verdict = styled(style, &outcome.verdict().message(lang));
        let parts =
            match (&outcome.compile_error, outcome.found.as_ref().zip(outcome.smallest.as_ref())) {
                (Some(words), _) => vec![verdict, shortened(words)],
                (_, Some((found, smallest))) => self.of_failure(&verdict, found, smallest),
                _ if outcome.is_interrupted => vec![say!(lang, stress_stopped, tried)],
                _ => vec![styled(style, &say!(lang, stress_no_failure, tried))],
            };
        parts.join("\n\n") + "\n"
    }

    fn of_failure(&self, verdict: &str, found: &Failure, smallest: &Failure) -> Vec<String> {
        let Self { stress, outcome, lang, .. } = *self;
        let (tried, bytes) = (outcome.tried, found.input.len());
        let mut headline = match (&stress.inputs, outcome.seed) {
            (Inputs::Generator(_), Some(seed)) => {
                say!(lang, stress_failed_on_seed, verdict, tried, seed)
            }
            _ => say!(lang, stress_failed, verdict, tried),
        };
        let is_shrunk = smallest.input != found.input;
        if outcome.is_interrupted {
            headline += &format!(" {}", say!(lang, stress_best_so_far));
        } else if smallest.input.len() < bytes {
            headline +=
                &format!(" {}", say!(lang, stress_shrunk, bytes, left = smallest.input.len()));
        }
        let mut fields = vec![field(&say!(lang, label_input), smallest.input.trim_end())];
        let got = smallest.got.as_deref().map(str::trim_end);
        fields.extend(answers(
            Some(smallest.expected.trim_end()),
            got,
            smallest.difference.as_ref(),
            lang,
        ));
        let mut parts = vec![headline, fields.join("\n")];
        parts.extend(smallest.error.as_deref().map(|error| indented(error, 2)));
        parts.extend(smallest.note.as_ref().map(|note| shortened(note.get(lang))));
        let is_made =
            is_shrunk || matches!((&stress.inputs, outcome.seed), (Inputs::Like(_), Some(_)));
        if is_made && stress.validator.is_none() {
            parts.push(styled(FAINT, &say!(lang, stress_not_validated)));
            if is_shrunk
                && matches!(stress.inputs, Inputs::Generator(_))
                && bytes <= SHORT.1
                && found.input.lines().count() <= SHORT.0
            {
                parts.push(field(&say!(lang, label_as_found), found.input.trim_end()));
            }
        }
        if let Some((path, command)) = &self.saved_as {
            let saved = say!(lang, stress_saved, path = path.display());
            parts.push(printable(&format!("{saved}\n  {command}")).into_owned());
        }
        parts
    }
}

//! A report as `--json` gives it. Its fields are a promise, unlike the judge's own types.

use doska::Lang;
use doska_judge::{Case, Difference, Layer, Origin, Report, Score, Style, Verdict};
use serde::Serialize;

#[derive(Serialize)]
pub(super) struct Answer<'a> {
    verdict: Verdict,
    passed: usize,
    total: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    smallest: Option<Test<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hidden: Option<Test<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    found: Option<Test<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    mistake: Option<Mistake<'a>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    compile_error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tests: Option<Vec<Test<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    extra: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    submission: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    style: Option<Style>,
    /// Only where it is false.
    #[serde(skip_serializing_if = "Option::is_none")]
    checked: Option<bool>,
    #[serde(flatten)]
    score: Option<&'a Score>,
    milliseconds: u64,
    missing_isolation: &'a [Layer],
}

#[derive(Serialize)]
struct Test<'a> {
    input: Option<&'a str>,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    verdict: Verdict,
    #[serde(skip_serializing_if = "Option::is_none")]
    test: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    printed: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    proof: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    difference: Option<&'a Difference>,
    #[serde(skip_serializing_if = "Option::is_none")]
    checked: Option<bool>,
}

#[derive(Serialize)]
struct Mistake<'a> {
    id: &'a str,
    message: &'a str,
}

pub(super) fn ran(report: &Report, lang: Lang) -> Answer<'_> {
    let tests = report.cases.iter().map(|case| test(case, lang)).collect();
    Answer { tests: Some(tests), ..answer(report, lang) }
}

pub(super) fn submitted(report: &Report, submission: Option<i64>, lang: Lang) -> Answer<'_> {
    let found = report.cases.get(1).map(|case| test(case, lang));
    Answer { found, extra: Some(report.extra), submission, ..answer(report, lang) }
}

fn answer(report: &Report, lang: Lang) -> Answer<'_> {
    let failure = |is_shown| report.failure().filter(|case| case.input.is_some() == is_shown);
    Answer {
        verdict: report.verdict,
        passed: report.passed,
        total: report.total,
        smallest: failure(true).map(|case| test(case, lang)),
        hidden: failure(false).map(|case| test(case, lang)),
        mistake: report
            .mistake
            .as_ref()
            .map(|it| Mistake { id: &it.id, message: it.message.get(lang) }),
        compile_error: report.compile_error.as_deref(),
        tests: None,
        found: None,
        extra: None,
        submission: None,
        style: report.style,
        checked: report.cases.iter().any(|case| case.is_unchecked).then_some(false),
        score: report.score.as_ref(),
        milliseconds: report.milliseconds,
        missing_isolation: &report.isolation.missing,
    }
}

fn test(case: &Case, lang: Lang) -> Test<'_> {
    Test {
        input: case.input.as_deref(),
        expected: case.expected.as_deref(),
        got: case.got.as_deref(),
        verdict: case.verdict,
        test: match case.origin {
            Origin::Test(number) if !case.shrunk => Some(number),
            _ => None,
        },
        printed: case.printed.as_deref(),
        error: case.error.as_deref(),
        note: case.note.as_ref().map(|note| note.get(lang)),
        checked: case.is_unchecked.then_some(false),
        difference: case.difference.as_ref(),
        proof: case.proof.as_ref().map(|proof| proof.get(lang)),
    }
}

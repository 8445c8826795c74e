//! A report in words.

use doska::{Lang, Message};
use doska_judge::{Case, Difference, Origin, Report, Text};
use doska_words::say;

use super::terminal::{BOLD, FAINT, styled, verdict_style};
use crate::output::printable;

/// A longer text is shown by its first and last lines. `--json` has more of it.
const MAX_LINES: usize = 44;
const MAX_LINE: usize = 2400;

pub(super) fn of_run(report: &Report, lang: Lang) -> String {
    let mut parts = Vec::new();
    let is_own = report.cases.first().is_some_and(|case| case.origin == Origin::Own);
    // With no answer to compare with, "accepted" would claim too much.
    let is_unchecked = report.cases.iter().any(|case| case.is_unchecked);
    parts.push(if is_unchecked {
        say!(lang, report_unchecked)
    } else if is_own {
        styled(verdict_style(report.verdict), &report.verdict.message(lang))
    } else {
        headline(report, lang)
    });
    parts.extend(report.compile_error.as_deref().map(shortened));
    for case in &report.cases {
        if let Origin::Test(number) = case.origin {
            let verdict = styled(verdict_style(case.verdict), &case.verdict.message(lang));
            parts.push(say!(lang, report_test, number, verdict));
        }
        // One board is enough to think about.
        let in_full = is_own || report.failure().is_some_and(|first| std::ptr::eq(first, case));
        let details = details(case, in_full, lang);
        match parts.last_mut() {
            Some(title) if !in_full => *title += &format!("\n{details}"),
            _ => parts.push(details),
        }
    }
    parts.join("\n\n") + "\n"
}

pub(super) fn of_submit(report: &Report, lang: Lang) -> String {
    let mut parts = vec![headline(report, lang)];
    parts.extend(report.score.as_ref().map(|score| super::score::table(score, lang)));
    parts.extend(report.compile_error.as_deref().map(shortened));
    if let Some(case) = report.failure() {
        parts.push(introduction(case, lang));
        parts.push(details(case, true, lang));
    }
    if let Some(found) = report.cases.get(1) {
        parts.push(format!("{}\n{}", say!(lang, report_as_found), details(found, false, lang)));
    }
    if let Some(mistake) = &report.mistake {
        let label = styled(BOLD, &say!(lang, label_mistake));
        parts.push(format!("{label} {}", printable(mistake.message.get(lang))));
    }
    parts.retain(|part| !part.is_empty());
    parts.join("\n\n") + "\n"
}

fn headline(report: &Report, lang: Lang) -> String {
    let verdict = styled(verdict_style(report.verdict), &report.verdict.message(lang));
    if report.compile_error.is_some() {
        return verdict;
    }
    let (passed, total) = (report.passed, report.total);
    let line = say!(lang, report_passed, verdict, passed, total);
    if report.verdict.is_accepted() && report.extra > 0 {
        say!(lang, report_and_extra, line, extra = report.extra)
    } else {
        line
    }
}

fn introduction(case: &Case, lang: Lang) -> String {
    let failed = match case.origin {
        Origin::Test(number) if case.input.is_none() => {
            return say!(lang, report_fails_hidden, number);
        }
        Origin::Test(number) => say!(lang, report_fails_test, number),
        Origin::Extra | Origin::Own => say!(lang, report_fails_extra),
    };
    if case.shrunk { format!("{failed} {}", say!(lang, report_smallest)) } else { failed }
}

fn details(case: &Case, in_full: bool, lang: Lang) -> String {
    fn text(text: Option<&Text>, lang: Lang) -> Option<&str> {
        text.map(|text| text.get(lang))
    }
    // Where any right answer will do, ours would only distract from a right one.
    let expected = case.expected.as_deref().filter(|_| !case.verdict.is_accepted());
    let mut fields =
        Vec::from_iter(case.input.as_deref().map(|it| field(&say!(lang, label_input), it)));
    fields.extend(answers(expected, case.got.as_deref(), case.difference.as_ref(), lang));
    fields.extend(case.printed.as_deref().map(|it| field(&say!(lang, label_printed), it)));
    let fields = fields.join("\n");
    if !in_full {
        return fields;
    }
    let proof = text(case.proof.as_ref(), lang).filter(|_| case.got.is_some());
    let parts = [
        text(case.drawing.as_ref(), lang).map(|drawing| indented(drawing, 2)),
        Some(fields).filter(|fields| !fields.is_empty()),
        case.error.as_deref().map(|error| indented(error, 2)),
        text(case.note.as_ref(), lang).map(shortened),
        proof.map(shortened),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n")
}

/// The fields with both answers, or with the place where long ones first differ.
pub(super) fn answers(
    expected: Option<&str>,
    got: Option<&str>,
    difference: Option<&Difference>,
    lang: Lang,
) -> Vec<String> {
    let (nothing, ended) = (say!(lang, report_nothing), say!(lang, report_ended));
    let (place, values) = match difference {
        Some(Difference { line, word, expected, got }) => {
            let place = format!("  {}", styled(FAINT, &say!(lang, report_difference, line, word)));
            (Some(place), [expected, got].map(|it| Some(it.as_deref().unwrap_or(&ended))))
        }
        None => {
            (None, [expected, got].map(|it| it.map(|it| if it.is_empty() { &nothing } else { it })))
        }
    };
    let labels = [say!(lang, label_expected), say!(lang, label_got)];
    let fields = labels.iter().zip(values).filter_map(|(label, value)| Some(field(label, value?)));
    place.into_iter().chain(fields).collect()
}

pub(super) fn field(label: &str, value: &str) -> String {
    if value.contains('\n') {
        format!("  {}\n{}", styled(FAINT, label), indented(value, 4))
    } else {
        format!("  {} {}", styled(FAINT, &format!("{label:12}")), shortened(value))
    }
}

pub(super) fn indented(text: &str, columns: usize) -> String {
    let text = shortened(text);
    let lines = text.lines().map(|line| format!("{:columns$}{line}", "").trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}

/// Safe for a terminal, and short enough for one.
pub(super) fn shortened(text: &str) -> String {
    let cut = |line: &str| match line.char_indices().nth(MAX_LINE) {
        Some((end, _)) => format!("{}…", &line[..end]),
        None => line.to_owned(),
    };
    let mut lines: Vec<_> = printable(text).lines().map(cut).collect();
    if lines.len() > MAX_LINES {
        lines.splice(MAX_LINES / 2..lines.len() - MAX_LINES / 2, ["…".to_owned()]);
    }
    lines.join("\n")
}

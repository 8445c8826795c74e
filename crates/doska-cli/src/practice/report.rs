//! A report in words.

use doska::internal::plural;
use doska::{Lang, Message, tr};
use doska_judge::{Case, Origin, Report, Text};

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
        tr!(lang, "Ran. There is no answer to compare with.", "Выполнено. Сравнить ответ не с чем.")
    } else if is_own {
        styled(verdict_style(report.verdict), &report.verdict.message(lang))
    } else {
        headline(report, lang)
    });
    parts.extend(report.compile_error.as_deref().map(shortened));
    for case in &report.cases {
        if let Origin::Test(number) = case.origin {
            let verdict = styled(verdict_style(case.verdict), &case.verdict.message(lang));
            parts.push(tr!(lang, "Test {number}: {verdict}", "Тест {number}: {verdict}"));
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
    parts.extend(report.compile_error.as_deref().map(shortened));
    if let Some(case) = report.failure() {
        parts.push(introduction(case, lang));
        parts.push(details(case, true, lang));
    }
    if let Some(mistake) = &report.mistake {
        let label = styled(BOLD, lang.pick("Likely mistake:", "Вероятная ошибка:"));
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
    let tests = plural(lang, total as u64, ["test", "tests"], ["теста", "тестов", "тестов"]);
    let mut line = tr!(
        lang,
        "{verdict}: passed {passed} of {tests}",
        "{verdict}: пройдено {passed} из {tests}"
    );
    if report.verdict.is_accepted() && report.extra > 0 {
        let words = (["more input", "more inputs"], ["проверка", "проверки", "проверок"]);
        let extra = plural(lang, report.extra as u64, words.0, words.1);
        line += &tr!(lang, " and {extra}", " и ещё {extra}");
    }
    line
}

fn introduction(case: &Case, lang: Lang) -> String {
    let failed = match case.origin {
        Origin::Test(number) if case.input.is_none() => {
            return tr!(
                lang,
                "It fails test {number}, which is hidden.",
                "Не пройден тест {number}; он скрыт."
            );
        }
        Origin::Test(number) => tr!(lang, "It fails test {number}.", "Не пройден тест {number}."),
        Origin::Extra | Origin::Own => tr!(
            lang,
            "It fails in the extra round that follows the tests.",
            "Ошибка нашлась в дополнительных проверках после тестов."
        ),
    };
    let smallest = lang.pick(
        " This is the smallest failing input that was found:",
        " Вот наименьший найденный пример с ошибкой:",
    );
    failed + if case.shrunk { smallest } else { "" }
}

fn details(case: &Case, in_full: bool, lang: Lang) -> String {
    fn text(text: Option<&Text>, lang: Lang) -> Option<&str> {
        text.map(|text| text.get(lang))
    }
    let nothing = lang.pick("(nothing)", "(ничего)");
    let got = case.got.as_deref().map(|got| if got.is_empty() { nothing } else { got });
    // Where any right answer will do, ours would only distract from a right one.
    let expected = case.expected.as_deref().filter(|_| !case.verdict.is_accepted());
    let fields = [
        (lang.pick("Input", "Ввод"), case.input.as_deref()),
        (lang.pick("Expected", "Ожидалось"), expected),
        (lang.pick("Your answer", "Ваш ответ"), got),
        (lang.pick("Printed", "Напечатано"), case.printed.as_deref()),
    ];
    let fields = fields.into_iter().filter_map(|(label, value)| Some(field(label, value?)));
    let fields = fields.collect::<Vec<_>>().join("\n");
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

fn field(label: &str, value: &str) -> String {
    if value.contains('\n') {
        format!("  {}\n{}", styled(FAINT, label), indented(value, 4))
    } else {
        format!("  {} {}", styled(FAINT, &format!("{label:12}")), shortened(value))
    }
}

fn indented(text: &str, columns: usize) -> String {
    let text = shortened(text);
    let lines = text.lines().map(|line| format!("{:columns$}{line}", "").trim_end().to_owned());
    lines.collect::<Vec<_>>().join("\n")
}

/// Safe for a terminal, and short enough for one.
fn shortened(text: &str) -> String {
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

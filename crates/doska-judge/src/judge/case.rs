//! A checked run, and what a learner is shown of it.

use regex_lite::Regex;

use super::note;
use crate::exam::Exam;
use crate::package::checker::Award;
use crate::package::compare::Comparison;
use crate::problem::{Check, Evidence, Fault, Test};
use crate::solution::Execution;
use crate::{Case, Difference, JudgeError, Origin, Secret, Style, Text, Verdict};

/// Room for a 100×100 tour.
const MAX_ANSWER: usize = 128 << 10;
const MAX_PRINTED: usize = 8 << 10;

/// One run of a solution, with its verdict.
pub(crate) struct Judged {
    pub(super) test: Test,
    pub(super) style: Style,
    pub(super) execution: Execution,
    pub(super) verdict: Verdict,
    pub(super) award: Option<Award>,
    /// False for an answer to a learner's own input that nothing could be compared with.
    is_checked: bool,
    pub(super) hint: Option<Text>,
}

impl Judged {
    pub(crate) fn new(
        exam: &Exam<'_>,
        test: &Test,
        style: Style,
        execution: Execution,
    ) -> Result<Self, JudgeError> {
        let check = match &execution.answer {
            Ok(answer) => exam.check(test, style, answer)?,
            Err(_) => None,
        };
        let (verdict, is_checked) = match (&execution.answer, &check) {
            (Err(crash), _) => (crash.verdict(), true),
            (_, Some(check)) => (verdict_of(check), true),
            (_, None) => (Verdict::Accepted, false),
        };
        let award = if let Some(Check::Awarded(award)) = check { Some(award) } else { None };
        Ok(Self { test: test.clone(), style, execution, verdict, award, is_checked, hint: None })
    }

    /// What a learner may see of it.
    pub(crate) fn case(
        &self,
        exam: &Exam<'_>,
        origin: Origin,
        shrunk: bool,
    ) -> Result<Case, JudgeError> {
        if shrunk || !self.is_hidden(exam, origin) {
            return self.in_full(exam, origin, shrunk);
        }
        let mut case = self.bare_case(exam, origin, shrunk)?;
        // A solution can dress a test up as a traceback, so a secret one gets none.
        if exam.signature.is_some() {
            case.error = some(&places_only(&self.execution.error), MAX_PRINTED);
        }
        case.note = note::with_outline(case.note, exam.outline(&self.test));
        Ok(case)
    }

    /// All of a secret test that is hidden from the learner, or that gave way to a smaller input.
    pub(super) fn secret(
        &self,
        exam: &Exam<'_>,
        origin: Origin,
        was_shrunk: bool,
    ) -> Result<Option<Secret>, JudgeError> {
        let Origin::Test(number) = origin else { return Ok(None) };
        if number <= exam.problem.sample_count() || !(was_shrunk || self.is_hidden(exam, origin)) {
            return Ok(None);
        }
        let own = exam.details.tests.get(number - 1);
        let output = self.execution.answer.as_deref().ok();
        Ok(Some(Secret {
            name: own.map_or_else(|| format!("generated/{number}"), |it| it.name().to_owned()),
            // Pictures would be most of the history's size.
            case: self.in_words(exam, origin, false)?,
            judge_message: output
                .map(|it| exam.judge_message(&self.test, it))
                .transpose()?
                .flatten(),
        }))
    }

    fn is_hidden(&self, exam: &Exam<'_>, origin: Origin) -> bool {
        let is_secret = matches!(origin, Origin::Test(number) if !exam.shows_in_full(number - 1));
        // A function problem shows what shrinking could have led to.
        let is_smallest = || {
            exam.is_small(&self.test)
                || (exam.typed().is_some() && self.verdict == Verdict::WrongAnswer)
        };
        is_secret && !is_smallest()
    }

    fn bare_case(&self, exam: &Exam<'_>, origin: Origin, shrunk: bool) -> Result<Case, JudgeError> {
        Ok(Case {
            origin,
            shrunk,
            verdict: self.verdict,
            milliseconds: self.execution.cpu.as_millis() as u64,
            is_unchecked: !self.is_checked,
            input: None,
            expected: None,
            got: None,
            difference: None,
            printed: None,
            error: None,
            note: note::with_outline(note::on_running(exam, self)?, self.hint.clone()),
            drawing: None,
            proof: None,
            svg: None,
        })
    }

    fn in_full(&self, exam: &Exam<'_>, origin: Origin, shrunk: bool) -> Result<Case, JudgeError> {
        let answer = self.execution.answer.as_deref().ok();
        let wrong = answer.filter(|_| self.verdict == Verdict::WrongAnswer);
        let wrong = wrong.map(|it| exam.shown(self.style, it));
        let Evidence { drawing, proof, svg } = exam.evidence(&self.test, wrong.as_deref())?;
        Ok(Case { drawing, proof, svg, ..self.in_words(exam, origin, shrunk)? })
    }

    /// All but the pictures.
    fn in_words(&self, exam: &Exam<'_>, origin: Origin, shrunk: bool) -> Result<Case, JudgeError> {
        let mut case = self.bare_case(exam, origin, shrunk)?;
        let answer = self.execution.answer.as_deref().ok().map(|it| exam.shown(self.style, it));
        let wrong = answer.as_deref().filter(|_| self.verdict == Verdict::WrongAnswer);
        case.difference = wrong.and_then(|got| first_difference(exam, &self.test, got));
        case.input = Some(clip(&exam.problem.show_input(&self.test), MAX_ANSWER));
        case.expected = exam.problem.expected(&self.test).map(|it| clip(&it, MAX_ANSWER));
        let is_grid = exam.engine.and(exam.signature).is_some_and(|it| it.answer.depth == 2);
        let grid = answer.as_deref().filter(|_| is_grid).and_then(in_columns);
        case.got = grid.or(answer).map(|answer| clip(&answer, MAX_ANSWER));
        case.printed = some(&self.execution.printed, MAX_PRINTED);
        case.error = some(&self.execution.error, MAX_PRINTED);
        if case.note.is_none() {
            case.note = note::on_answer(exam, self)?;
        }
        let Origin::Test(number) = origin else { return Ok(case) };
        let files = exam.details.tests.get(number - 1);
        if let Some(file) = files.and_then(|it| it.shown_answer.as_ref()).filter(|_| !shrunk) {
            case.expected = Some(clip(&exam.problem.text(file)?, MAX_ANSWER));
        }
        if let Some(hint) =
            files.and_then(|it| it.hint.as_ref()).filter(|_| !self.verdict.is_accepted())
        {
            case.note = note::with_outline(case.note, Some(text!(note_hint, hint)));
        }
        Ok(case)
    }
}

/// A function problem has a picture of it instead.
fn first_difference(exam: &Exam<'_>, test: &Test, got: &str) -> Option<Difference> {
    let expected = test.answer.as_deref().filter(|_| exam.signature.is_none())?;
    let comparison = Comparison::new(&test.checker_arguments).unwrap_or_default();
    Difference::find(expected, got, |a, b| comparison.accepts(a, b))
}

fn some(text: &str, max_bytes: usize) -> Option<String> {
    Some(clip(text, max_bytes)).filter(|text| !text.is_empty())
}

fn verdict_of(check: &Check) -> Verdict {
    if matches!(check, Check::Wrong(_)) { Verdict::WrongAnswer } else { Verdict::Accepted }
}

/// For one of the problem's own tests, which has to have an answer.
pub(super) fn verdict_on(
    exam: &Exam<'_>,
    test: &Test,
    style: Style,
    answer: &str,
) -> Result<Verdict, JudgeError> {
    let check = exam.check(test, style, answer)?;
    Ok(verdict_of(
        &check.ok_or_else(|| Fault::new(text!(test_unanswered, input = exam.quote(test))))?,
    ))
}

/// Rows of whole numbers, lined up so that a knight's move looks like one.
fn in_columns(answer: &str) -> Option<String> {
    let numbers = |line: &str| line.split_whitespace().map(|word| word.parse().ok()).collect();
    let lines = Some(answer).filter(|answer| answer.len() <= MAX_ANSWER)?.lines();
    let rows: Vec<Vec<i32>> = lines.map(numbers).collect::<Option<_>>()?;
    let width = rows.iter().flatten().map(|number| number.to_string().len()).max()?;
    let line = |row: &Vec<i32>| {
        row.iter().map(|number| format!("{number:width$}")).collect::<Vec<_>>().join(" ")
    };
    Some(rows.iter().map(line).collect::<Vec<_>>().join("\n"))
}

/// A traceback's kind and places, without its message, which may quote a hidden test.
fn places_only(error: &str) -> String {
    let place = Regex::new(r"solution\.[a-z]{1,4}:\d{1,6}").expect("it is a pattern");
    let mut kept = Vec::new();
    for line in error.lines() {
        let head = line.split(':').next().unwrap_or_default();
        let is_kind =
            !head.contains(' ') && (head.ends_with("Error") || head.ends_with("Exception"));
        let is_place = ["  File \"", "\tat ", "thread '"].iter().any(|it| line.starts_with(it));
        let bare_place = || place.find(line).map(|it| it.as_str());
        kept.extend(if is_place {
            Some(line)
        } else {
            is_kind.then_some(head).or_else(bare_place)
        });
    }
    kept.join("\n")
}

/// Keeps the start and the end of a long text, and drops white space at its end.
pub(super) fn clip(text: &str, max_bytes: usize) -> String {
    let text = text.trim_end();
    if text.len() <= max_bytes {
        return text.to_owned();
    }
    let start = &text[..text.floor_char_boundary(max_bytes / 2)];
    let end = &text[text.ceil_char_boundary(text.len() - max_bytes / 2)..];
    format!("{start}\n…\n{end}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_numbers_are_lined_up() {
        assert_eq!(in_columns("1 10\n-1 2\n").as_deref(), Some(" 1 10\n-1  2"));
        assert_eq!(in_columns("1 None"), None);
    }

    #[test]
    fn clipping_respects_characters() {
        assert_eq!(clip("абвгд\n", 10), "абвгд");
        assert_eq!(clip("абвгд", 6), "а\n…\nд");
    }
}

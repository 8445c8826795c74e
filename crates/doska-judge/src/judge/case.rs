//! A checked run, and what a learner is shown of it.

use doska::Lang;

use super::note;
use crate::problem::{Check, Problem, Test};
use crate::solution::Execution;
use crate::{Case, JudgeError, Origin, Style, Text, Verdict};

/// Room for a 100×100 tour.
const MAX_ANSWER: usize = 128 << 10;
const MAX_PRINTED: usize = 8 << 10;

/// One run of a solution, with its verdict.
pub(crate) struct Judged {
    pub(super) test: Test,
    pub(super) style: Style,
    pub(super) execution: Execution,
    pub(super) verdict: Verdict,
}

impl Judged {
    pub(crate) fn new(
        problem: &Problem,
        test: &Test,
        style: Style,
        execution: Execution,
    ) -> Result<Self, JudgeError> {
        let verdict = match &execution.answer {
            Ok(answer) => verdict_on(problem, test, answer)?,
            Err(crash) => crash.verdict(),
        };
        Ok(Self { test: test.clone(), style, execution, verdict })
    }

    pub(crate) fn case(
        &self,
        problem: &Problem,
        origin: Origin,
        shrunk: bool,
    ) -> Result<Case, JudgeError> {
        let answer = self.execution.answer.as_deref().ok();
        let some = |text: &str, max| Some(clip(text, max)).filter(|text| !text.is_empty());
        let mut case = Case {
            origin,
            shrunk,
            verdict: self.verdict,
            milliseconds: self.execution.cpu.as_millis() as u64,
            input: None,
            expected: None,
            got: None,
            printed: None,
            error: None,
            note: note::on_running(problem, self)?,
            drawing: None,
            proof: None,
            svg: None,
        };
        if !shrunk && is_hidden(problem, origin, &self.test) {
            // A solution can dress a test up as a traceback, so a secret one gets none.
            if !problem.is_added() {
                case.error = some(&places_only(&self.execution.error), MAX_PRINTED);
            }
            case.note = note::with_outline(case.note, problem, &self.test);
            return Ok(case);
        }
        let [en, ru] = [Lang::En, Lang::Ru].map(|lang| problem.evidence(&self.test, lang));
        let both = |en: Option<_>, ru| en.zip(ru).map(|(en, ru)| Text::pair(en, ru));
        case.input = Some(clip(&en.input, MAX_ANSWER));
        case.expected = en.expected.map(|expected| clip(&expected, MAX_ANSWER));
        let is_grid = problem.signature().is_some_and(|it| it.answer.depth == 2);
        let grid = answer.filter(|_| is_grid).and_then(in_columns);
        case.got = grid.as_deref().or(answer).map(|answer| clip(answer, MAX_ANSWER));
        case.printed = some(&self.execution.printed, MAX_PRINTED);
        case.error = some(&self.execution.error, MAX_PRINTED);
        if case.note.is_none() {
            case.note = note::on_answer(problem, self)?;
        }
        case.drawing = both(en.drawing, ru.drawing);
        case.proof = both(en.proof, ru.proof);
        case.svg = both(en.svg, ru.svg);
        Ok(case)
    }
}

pub(super) fn verdict_on(
    problem: &Problem,
    test: &Test,
    answer: &str,
) -> Result<Verdict, JudgeError> {
    Ok(match problem.check(test, answer, Lang::En)? {
        Check::Wrong(_) => Verdict::WrongAnswer,
        Check::Right | Check::Unknown => Verdict::Accepted,
    })
}

/// A small board of one of our puzzles is shown all the same: shrinking could have led to it.
fn is_hidden(problem: &Problem, origin: Origin, test: &Test) -> bool {
    let is_smallest_board = problem.puzzle().is_some() && problem.is_small(test);
    matches!(origin, Origin::Test(number) if number > problem.sample_count()) && !is_smallest_board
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
    let mut kept = Vec::new();
    for line in error.lines() {
        let head = line.split(':').next().unwrap_or_default();
        let is_kind =
            !head.contains(' ') && (head.ends_with("Error") || head.ends_with("Exception"));
        let is_place = ["  File \"", "\tat ", "thread '"].iter().any(|it| line.starts_with(it));
        kept.extend(if is_place { Some(line) } else { is_kind.then_some(head) });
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

//! A sentence on what went wrong, where the two answers alone do not show it.

use doska::Lang;
use doska_words::say;

use super::{Judged, clip};
use crate::exam::Exam;
use crate::problem::{Check, Limits};
use crate::sandbox::Excess;
use crate::signature::Scalar;
use crate::solution::Crash;
use crate::{JudgeError, Style, Text, Verdict};

const MAX_COMMENT: usize = 2 << 10;

/// How the solution ran. It gives nothing of the test away.
pub(super) fn on_running(exam: &Exam<'_>, judged: &Judged) -> Result<Option<Text>, JudgeError> {
    let answer = match &judged.execution.answer {
        Err(Crash::Exception) => {
            return Ok(judged
                .execution
                .error
                .contains("PermissionError")
                .then(|| text!(note_forbidden)));
        }
        Err(crash) => {
            let limits = exam.problem.limits();
            return Ok(Some(Text::new(|lang| crash.describe(judged.style, &limits, lang))));
        }
        Ok(_) if judged.verdict != Verdict::WrongAnswer => return Ok(None),
        Ok(answer) => answer.trim(),
    };
    let is_right = |line| Ok(exam.check(&judged.test, judged.style, line)? == Some(Check::Right));
    let last_line = answer.lines().next_back().filter(|line| line.len() < answer.len());
    Ok(match (judged.style, answer) {
        (Style::Function, "None" | "null") => Some(text!(note_no_return)),
        (Style::Function, _) => unchanged(exam, judged, answer),
        (Style::Program, "") if exam.signature.is_some() => Some(text!(note_not_a_function)),
        (Style::Program, "") => Some(text!(note_no_output)),
        (Style::Program, _) => last_line
            .map_or(Ok::<_, JudgeError>(false), is_right)?
            .then(|| text!(note_debug_output)),
    })
}

/// For a function that was to change its argument, and may have returned a new value instead.
fn unchanged(exam: &Exam<'_>, judged: &Judged, answer: &str) -> Option<Text> {
    let signature = exam.signature?;
    let (index, arguments) = (signature.changes?, signature.read_input(&judged.test.input).ok()?);
    (exam.value(answer)? == arguments[index])
        .then(|| text!(note_unchanged, name = signature.params[index].name))
}

/// What the checker says of a wrong answer.
pub(super) fn on_answer(exam: &Exam<'_>, judged: &Judged) -> Result<Option<Text>, JudgeError> {
    let (Verdict::WrongAnswer, Ok(answer)) = (judged.verdict, &judged.execution.answer) else {
        return Ok(None);
    };
    if let Some(Check::Wrong(Some(comment))) = exam.check(&judged.test, judged.style, answer)? {
        return Ok(Some(Text::new(|lang| sentence(comment.get(lang)))));
    }
    // An answer such as `'3'` or `1` may look right to its author.
    let signature = exam.signature.filter(|_| !exam.fits(judged.style, answer));
    Ok(signature.map(|signature| match (signature.answer.scalar, signature.answer.depth) {
        (Scalar::Int | Scalar::Long, 0) if answer.trim().parse::<i128>().is_err() => {
            text!(note_not_whole)
        }
        (Scalar::Bool, 0) => text!(note_not_truth),
        _ if judged.style == Style::Program => text!(note_wrong_format, kind = signature.answer),
        _ => text!(note_wrong_type, kind = signature.answer),
    }))
}

/// `note`, and then what may be told of a hidden test.
pub(super) fn with_outline(note: Option<Text>, outline: Option<Text>) -> Option<Text> {
    let joined = |a: Text, b: Text| Text::new(|lang| format!("{} {}", a.get(lang), b.get(lang)));
    note.into_iter().chain(outline).reduce(joined)
}

fn sentence(comment: &str) -> String {
    let comment = clip(comment, MAX_COMMENT);
    let mut letters = comment.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

impl Crash {
    pub(crate) fn describe(self, style: Style, limits: &Limits, lang: Lang) -> String {
        match self {
            Self::Limit(excess) => on_limit(excess, limits, lang),
            Self::Signal(libc::SIGSEGV | libc::SIGBUS) => say!(lang, note_segmentation_fault),
            Self::Signal(libc::SIGABRT) => say!(lang, note_aborted),
            Self::Signal(libc::SIGFPE) => say!(lang, note_division),
            Self::Signal(signal) => say!(lang, note_signal, signal),
            Self::Exit(code) if style == Style::Program => say!(lang, note_exit_code, code),
            Self::Exit(_) | Self::Exception => say!(lang, note_ended_early),
        }
    }
}

fn on_limit(excess: Excess, limits: &Limits, lang: Lang) -> String {
    let [cpu, wall] = [limits.cpu, limits.wall()]
        .map(|time| time.as_secs_f64().to_string().replace('.', &say!(lang, note_decimal_point)));
    match excess {
        Excess::Cpu => say!(lang, note_cpu, cpu),
        Excess::Wall => say!(lang, note_wall, wall),
        Excess::Memory => say!(lang, note_memory, memory = limits.memory >> 20),
        Excess::Output => say!(lang, note_output, output = limits.output >> 20),
        Excess::Scratch => crate::sandbox::scratch_note(limits, lang),
        Excess::Threads => say!(lang, note_threads),
    }
}

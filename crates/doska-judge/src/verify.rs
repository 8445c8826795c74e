//! `doska verify`: whether a problem is what its folder says.

use std::path::PathBuf;

use doska::Message;

use crate::exam::{Exam, abridged};
use crate::problem::contents::{FUNCTION_FILE, Kept};
use crate::problem::{Check, Fault, Problem, Test};
use crate::{Judge, JudgeError, Origin, Report, Style, Text, Verdict};

const PARTIAL: &str = "partially_accepted";

/// What was found of a problem.
#[derive(Default)]
pub struct Verification {
    pub faults: Vec<Fault>,
    /// The kept solutions that were judged.
    pub solutions: usize,
    /// What could not be checked, and what is allowed but seldom meant.
    pub warnings: Vec<Text>,
}

impl Verification {
    /// Keeps a fault of the problem. Any other error ends the verification.
    fn note<T>(&mut self, outcome: Result<T, JudgeError>) -> Result<Option<T>, JudgeError> {
        match outcome {
            Err(JudgeError::Problem(fault)) => {
                self.faults.extend(Some(fault).filter(|it| !self.faults.contains(it)));
                Ok(None)
            }
            other => other.map(Some),
        }
    }
}

impl Judge<'_> {
    /// Checks every input and answer, and submits every kept solution. `starting` hears of each.
    pub fn verify(
        &self,
        problem: &Problem,
        starting: &dyn Fn(&str),
    ) -> Result<Verification, JudgeError> {
        let mut found = Verification::default();
        let Some(exam) = found.note(Exam::new(problem, self.cancel))? else { return Ok(found) };
        let longest = self.verify_data(&exam, &mut found)?;
        if !found.faults.is_empty() {
            // Every solution would only meet the same faults again.
            return Ok(found);
        }
        let doubts = exam.doubts(longest)?;
        found.warnings.extend(doubts.iter().map(|it| Text::new(|lang| it.message(lang))));
        for kept in &exam.details.kept {
            let Some(allowed) = allowed_verdicts(&kept.folder) else {
                found.warnings.push(text!(
                    verify_no_verdict,
                    file = kept.path,
                    folder = kept.folder
                ));
                continue;
            };
            if !kept.language.is_installed() {
                found.warnings.push(text!(
                    verify_no_language,
                    file = kept.path,
                    language = kept.language.name()
                ));
                continue;
            }
            starting(&kept.path);
            let outcome = self.verify_solution(&exam, kept, allowed);
            found.solutions += usize::from(found.note(outcome)?.is_some());
        }
        Ok(found)
    }

    /// The faults in a problem's inputs, answers, reference and hooks. It is what `add` checks.
    pub(crate) fn faults_in_data(&self, problem: &Problem) -> Result<Vec<Fault>, JudgeError> {
        let mut found = Verification::default();
        if let Some(exam) = found.note(Exam::new(problem, self.cancel))? {
            self.verify_data(&exam, &mut found)?;
        }
        Ok(found.faults)
    }

    /// Returns the length of the folder's longest input.
    fn verify_data(&self, exam: &Exam<'_>, found: &mut Verification) -> Result<usize, JudgeError> {
        let mut longest = 0;
        if found.note(exam.prepare(self.progress))?.is_none() {
            return Ok(longest);
        }
        for (index, files) in exam.details.tests.iter().enumerate() {
            let Some(test) = found.note(exam.test(index))? else { continue };
            longest = longest.max(test.input.len());
            let invalid = |cause| Err(exam.problem.fault(&files.input, None, cause).into());
            match exam.read_own(&test.input) {
                Err(JudgeError::BadInput(cause)) => drop(found.note::<()>(invalid(cause))?),
                other => drop(found.note(other)?),
            }
            if let Some(Some(objection)) = found.note(exam.objection(&test.input, index))? {
                found.faults.push(objection);
            }
            // A plain package's answers are checked by judging its accepted solutions.
            if let Some(file) = files.answer.as_ref().filter(|_| exam.signature.is_some()) {
                found.note(verify_answer(exam, &test, file))?;
            }
        }
        Ok(longest)
    }

    fn verify_solution(
        &self,
        exam: &Exam<'_>,
        kept: &Kept,
        allowed: &[Verdict],
    ) -> Result<(), JudgeError> {
        let fault = |line, cause| JudgeError::from(exam.problem.fault(&kept.path, line, cause));
        let report = self.submit_to(exam, &exam.problem.source(kept)?)?;
        // A checker may accept every answer, for fewer points.
        let is_partial = report.verdict.is_accepted()
            && report
                .score
                .as_ref()
                .is_some_and(|it| it.max_score.is_none_or(|most| it.score < most));
        if !(allowed.contains(&report.verdict) || (kept.folder == PARTIAL && is_partial)) {
            if let Some(file) = disputed_answer(exam, kept, &report) {
                let got = abridged(report.cases[0].got.as_deref().unwrap_or_default());
                return Err(exam
                    .problem
                    .fault(file, None, text!(verify_disputed, file = kept.path, got))
                    .into());
            }
            let words =
                report.compile_error.as_ref().or(report.failure().and_then(|it| it.error.as_ref()));
            let line = words.and_then(|words| crate::exam::line_in(words));
            return Err(fault(line, wrong_verdict(kept, &report)));
        }
        let mistakes = exam.details.function.iter().flat_map(|it| it.mistakes.keys());
        let wanted = mistakes.into_iter().find(|id| *id == kept.id() && !kept.is_accepted());
        match (wanted, report.mistake.map(|it| it.id)) {
            (Some(id), None) => Err(fault(None, text!(verify_unnamed, id))),
            (Some(id), Some(other)) if *id != other => {
                Err(fault(None, text!(verify_misnamed, id, other)))
            }
            _ => Ok(()),
        }
    }
}

/// By the name of a solution's folder.
fn allowed_verdicts(folder: &str) -> Option<&'static [Verdict]> {
    use Verdict::{Accepted, MemoryLimit, OutputLimit, RuntimeError, TimeLimit, WrongAnswer};
    Some(match folder {
        "accepted" => &[Accepted],
        "wrong_answer" => &[WrongAnswer, OutputLimit],
        "time_limit_exceeded" => &[TimeLimit],
        "run_time_error" | "runtime_error" => &[RuntimeError, MemoryLimit, OutputLimit],
        "brute_force" => &[TimeLimit, RuntimeError, MemoryLimit],
        "rejected" | PARTIAL => &[WrongAnswer, TimeLimit, RuntimeError, MemoryLimit, OutputLimit],
        _ => return None,
    })
}

fn verify_answer(exam: &Exam<'_>, test: &Test, file: &str) -> Result<(), JudgeError> {
    let ours = exam.own_input(&test.input)?;
    let style = if exam.engine.is_some() { Style::Program } else { Style::Function };
    if exam.check(&ours, style, test.answer.as_deref().unwrap_or_default())? == Some(Check::Right) {
        return Ok(());
    }
    let reference = exam.details.reference().map_or(FUNCTION_FILE, |it| &it.path);
    let got = abridged(&exam.problem.expected(&ours).unwrap_or_default());
    Err(exam.problem.fault(file, None, text!(verify_disputed, file = reference, got)).into())
}

/// The answer file that a plain package's reference disagrees with.
fn disputed_answer<'a>(exam: &Exam<'a>, kept: &Kept, report: &Report) -> Option<&'a str> {
    let is_reference = exam.details.reference().is_some_and(|it| it.path == kept.path);
    let is_disputed =
        is_reference && exam.signature.is_none() && report.verdict == Verdict::WrongAnswer;
    let Origin::Test(number) = report.failure()?.origin else { return None };
    exam.details.tests.get(number - 1).filter(|_| is_disputed)?.answer.as_deref()
}

fn wrong_verdict(kept: &Kept, report: &Report) -> Text {
    let case = report.failure();
    let words = report.compile_error.as_ref().or(case.and_then(|it| it.error.as_ref()));
    Text::new(|lang| {
        let verdict = report.verdict.message(lang);
        let mut lines =
            vec![doska_words::say!(lang, verify_wrong_verdict, verdict, folder = kept.folder)];
        let input = case.and_then(|it| it.input.as_deref()).map(abridged);
        lines.extend(input.map(|input| doska_words::say!(lang, verify_on_input, input)));
        lines.extend(words.cloned());
        lines.join("\n")
    })
}

impl Problem {
    /// A fault's file, within the problem's folder.
    pub fn file_of(&self, fault: &Fault) -> PathBuf {
        let place = fault.place.as_deref().unwrap_or("".as_ref());
        place.strip_prefix(self.id()).unwrap_or(place).to_owned()
    }
}

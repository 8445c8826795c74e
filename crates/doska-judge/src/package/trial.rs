//! Running a package's own programs, so that its teacher, and not the first learner, finds what is
//! wrong with it.

use doska::Message;

use super::error::{PackageError, Result};
use super::read::{Folder, Package};
use super::timing::{self, Attempt};
use crate::exam::{Exam, abridged};
use crate::problem::contents::Kept;
use crate::problem::{Fault, Problem};
use crate::{Judge, JudgeError, Progress, Text, Verdict};

/// Of each kind. A fault in a generator repeats itself in every test.
const MAX_WARNINGS: usize = 5;

/// Settles the limits that the package leaves open, and warns of tests that are not right.
pub(super) fn try_out(folder: &Folder, package: &mut Package, judge: &Judge<'_>) -> Result<()> {
    let problem = Problem::in_folder(folder, Ok(package.clone()));
    let place = folder.place("");
    let failed = PackageError::judging(&place);
    let exam = Exam::new(&problem, judge.cancel).map_err(&failed)?;
    (judge.progress)(Progress::Compiling);
    exam.validators().map_err(&failed)?;
    if exam.signature.is_some() {
        let faults = judge.faults_in_data(&problem).map_err(&failed)?;
        return faults.into_iter().next().map_or(Ok(()), |fault| Err(fault.into()));
    }
    let mut faults = Vec::from_iter(unaccepted_answer(&exam).map_err(&failed)?);
    faults.extend(invalid_inputs(&exam, judge).map_err(&failed)?);
    for (kept, attempt) in timing::settle(&exam, package, judge).map_err(&failed)? {
        faults.extend(failures(&exam, kept, attempt));
    }
    faults.dedup();
    package.warnings.extend(faults.iter().map(|fault| Text::new(|lang| fault.message(lang))));
    Ok(())
}

/// The first test's answer is tried as an output, which shows whether the checker works at all.
fn unaccepted_answer(exam: &Exam<'_>) -> std::result::Result<Option<Fault>, JudgeError> {
    let (files, test) = (&exam.details.tests[0], exam.test(0)?);
    // What a statement shows in its place may be an output, or just words.
    if files.shown_answer.is_some() {
        return Ok(None);
    }
    let answer = test.answer.as_deref().unwrap_or_default();
    for (checker, source) in exam.validators()?.iter().zip(&exam.details.validators) {
        let ruling = checker.run(&test.input, answer, answer, &test.checker_arguments)?;
        if ruling.accepts != Ok(true) {
            let (file, account) = (files.answer.as_deref().unwrap_or_default(), ruling.account());
            let cause = Text::new(|lang| {
                doska_words::say!(lang, trial_answer_refused, file, account = account.get(lang))
            });
            return Ok(Some(exam.problem.fault(&source.path, None, cause)));
        }
    }
    Ok(None)
}

fn invalid_inputs(
    exam: &Exam<'_>,
    judge: &Judge<'_>,
) -> std::result::Result<Vec<Fault>, JudgeError> {
    let (mut faults, total) = (Vec::new(), exam.details.tests.len());
    for done in (0..total).take_while(|_| !exam.details.input_validators.is_empty()) {
        (judge.progress)(Progress::Preparing { done, total });
        match exam.objection(&exam.test(done)?.input, done) {
            Ok(objection) => faults.extend(objection),
            Err(JudgeError::Problem(fault)) => return Ok(vec![fault]),
            Err(error) => return Err(error),
        }
        if faults.len() == MAX_WARNINGS {
            break;
        }
    }
    Ok(faults)
}

/// Where the reference gives another answer, it is the answer's file that is in doubt.
fn failures(
    exam: &Exam<'_>,
    kept: &Kept,
    attempt: std::result::Result<Attempt, Fault>,
) -> Vec<Fault> {
    let is_reference = exam.details.reference().is_some_and(|it| it.path == kept.path);
    let fault = |(index, verdict, got): (usize, Verdict, String)| {
        let files = &exam.details.tests[index];
        match files.answer.as_ref().filter(|_| is_reference && verdict == Verdict::WrongAnswer) {
            Some(answer) => {
                let cause = text!(verify_disputed, file = kept.path, got = abridged(&got));
                exam.problem.fault(answer, None, cause)
            }
            None => {
                let cause = Text::new(|lang| {
                    let verdict = verdict.message(lang);
                    doska_words::say!(lang, trial_solution_fails, verdict, test = files.name())
                });
                exam.problem.fault(&kept.path, None, cause)
            }
        }
    };
    let count = if is_reference { MAX_WARNINGS } else { 1 };
    attempt
        .map_or_else(|it| vec![it], |it| it.failures.into_iter().take(count).map(fault).collect())
}

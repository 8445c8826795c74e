//! The samples, the other fixed tests and the strongest of the extra inputs.

use std::collections::HashSet;
use std::io;

use super::Entry;
use crate::JudgeError;
use crate::cache::Key;
use crate::exam::{Exam, KeptSolution};
use crate::problem::{Fault, Test};
use crate::signature::Signature;

/// Other judges start a process for each test, so they get the start of the extra round only.
const STRONGEST: usize = 200;

/// Returns how many tests it wrote.
pub(super) fn write(
    exam: &Exam<'_>,
    signature: &Signature,
    write: &mut dyn FnMut(Entry) -> io::Result<()>,
) -> Result<usize, JudgeError> {
    let (problem, suite) = (exam.problem, exam.suite()?);
    let fixed = (0..problem.test_count()).map(|index| exam.test(index).map(|it| (it, "fixed")));
    let extra = suite.extra.iter().take(STRONGEST).chain(&suite.heavy);
    let extra = extra.chain(telling_inputs(exam)?).map(|test| Ok((test.clone(), "extra")));
    let (mut seen, mut number) = (HashSet::new(), 0);
    for entry in fixed.chain(extra) {
        let (test, kind) = entry?;
        if !seen.insert(Key::new("input", [&test.input]).name().to_owned())
            && number >= problem.sample_count()
        {
            continue;
        }
        number += 1;
        let is_sample = number <= problem.sample_count();
        let name = if is_sample {
            format!("data/sample/{number}")
        } else {
            format!("data/secret/{number:03}-{kind}")
        };
        let answer = problem
            .expected(&test)
            .ok_or_else(|| Fault::new(text!(test_unanswered, input = name)))?;
        let answer =
            exam.value(&answer).map_or_else(|| answer + "\n", |it| signature.write_answer(&it));
        write((format!("{name}.in"), test.input))?;
        write((format!("{name}.ans"), answer))?;
    }
    Ok(number)
}

/// For each wrong solution, the first extra input that it fails. It may come late in the round.
fn telling_inputs<'a>(exam: &Exam<'a>) -> Result<Vec<&'a Test>, JudgeError> {
    let (extra, mut telling) = (Vec::from_iter(&exam.suite()?.extra), Vec::new());
    let is_wrong = |folder: &str| matches!(folder, "wrong_answer" | "run_time_error");
    let kept =
        exam.details.kept.iter().filter(|it| is_wrong(&it.folder) && it.language.is_installed());
    for kept in kept.filter(|_| exam.engine.is_none()) {
        let mut solution = KeptSolution::new(exam, kept)?;
        let style = solution.style();
        solution.run_each(exam, &extra, &exam.problem.limits(), |index, outcome| {
            let check = outcome.ok().map(|it| exam.check(extra[index], style, &it)).transpose()?;
            let is_right = check.flatten() == Some(crate::problem::Check::Right);
            telling.extend((!is_right).then_some(extra[index]));
            Ok(is_right)
        })?;
    }
    Ok(telling)
}

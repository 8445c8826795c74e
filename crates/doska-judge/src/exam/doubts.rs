//! What is allowed in `rules.py`, but is seldom what its author meant.

use doska_random::Random;

use super::{Exam, Suite};
use crate::problem::contents::RULES_FILE;
use crate::problem::{Check, Fault, Test};
use crate::signature::Scale;
use crate::{JudgeError, Style};

/// How many small inputs are given wrong answers.
const PROBES: usize = 30;
/// A test this many times shorter than the bounds allow says little of speed.
const TOO_SHORT: usize = 20;

impl Exam<'_> {
    /// `longest` is the length of the longest fixed input.
    pub(crate) fn doubts(&self, longest: usize) -> Result<Vec<Fault>, JudgeError> {
        let (Some(rules), Some(signature)) = (&self.rules, self.typed()) else {
            return Ok(Vec::new());
        };
        let (suite, mut doubts) = (self.suite()?, Vec::new());
        if rules.is_empty() {
            doubts.push(self.problem.fault(RULES_FILE, None, text!(doubt_no_hooks)));
        }
        if rules.has("valid") {
            let longest = suite.all().map(|it| it.input.len()).fold(longest, usize::max);
            let largest = signature.draw(Scale::Largest, &mut Random::new(0));
            if longest * TOO_SHORT < signature.write_input(&largest).len() {
                doubts.push(rules.fault("valid", text!(doubt_no_large_inputs)));
            }
        }
        match self.try_wrong_answers(suite) {
            Err(JudgeError::Problem(fault)) => {
                let cause = crate::Text::new(|lang| {
                    doska_words::say!(lang, doubt_wrong_answer, cause = fault.cause.get(lang))
                });
                doubts.push(Fault { cause, ..fault });
            }
            other => other?,
        }
        Ok(doubts)
    }

    /// Gives `check` and `mistake` what learners will: an empty answer, and another input's.
    fn try_wrong_answers(&self, suite: &Suite) -> Result<(), JudgeError> {
        let tests: Vec<&Test> = suite.all().filter(|it| self.is_small(it)).take(PROBES).collect();
        for (test, other) in tests.iter().zip(tests.iter().rev()) {
            for answer in ["[]", "''"].into_iter().chain(other.answer.as_deref()) {
                if let Some(Check::Wrong(_)) = self.check(test, Style::Function, answer)? {
                    self.trace(test, answer)?;
                }
            }
        }
        Ok(())
    }
}

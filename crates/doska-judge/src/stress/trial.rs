//! One input, taken through the validator, the reference, the solution and the checker.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::Failure;
use super::actor::{Actor, how_it_crashed};
use super::cast::{Built, Cast, Fault};
use crate::package::checker::{Checker, Convention, Ruling};
use crate::solution::{Crash, Screened};
use crate::{Difference, JudgeError, Text, Verdict};

const VALID: i32 = 42;

pub(super) enum Trial {
    Passed,
    Failed(Failure),
    /// The validator refused the input.
    Invalid(Fault),
    /// The reference has no answer.
    Unanswered(Fault),
    /// The validator or the checker failed.
    Broken(Fault),
}

/// What a quick trial suggests.
pub(super) enum Hint {
    Passed,
    Failed(Verdict),
    Invalid,
    Unanswered,
}

/// The programs, as one thread runs them.
pub(super) struct Bench<'a> {
    cast: &'a Cast<'a>,
    pub(super) generator: Option<Actor<'a>>,
    validator: Option<Actor<'a>>,
    reference: Actor<'a>,
    solution: Actor<'a>,
    /// The processor time for an input.
    pub(super) reference_time: Duration,
    pub(super) solution_time: Duration,
}

impl<'a> Bench<'a> {
    pub(super) fn new(cast: &'a Cast<'a>, stop: &'a AtomicBool) -> Self {
        let actor = |built| Actor::new(built, stop);
        Self {
            cast,
            generator: cast.generator.as_ref().map(actor),
            validator: cast.validator.as_ref().map(actor),
            reference: actor(&cast.reference),
            solution: actor(&cast.solution),
            reference_time: cast.reference.limits.cpu,
            solution_time: cast.solution.limits.cpu,
        }
    }

    /// From now on, each run has a process of its own.
    pub(super) fn share_nothing(&mut self) {
        let actors =
            [&mut self.reference, &mut self.solution].into_iter().chain(&mut self.validator);
        actors.for_each(|actor| actor.is_spoiled = true);
    }

    pub(super) fn seems_valid(&mut self, input: &str) -> Result<bool, JudgeError> {
        let Some(validator) = &mut self.validator else { return Ok(true) };
        let screened = validator.quick(input, validator.built.limits.cpu)?;
        Ok(matches!(screened, Screened::Answer(_) | Screened::Exit(VALID)))
    }

    pub(super) fn reference_is_silent(&mut self, input: &str) -> Result<bool, JudgeError> {
        let screened = self.reference.quick(input, self.reference_time)?;
        Ok(matches!(screened, Screened::Answer(answer) if answer.trim().is_empty()))
    }

    pub(super) fn quick(&mut self, input: &str) -> Result<Hint, JudgeError> {
        if !self.seems_valid(input)? {
            return Ok(Hint::Invalid);
        }
        let Screened::Answer(expected) = self.reference.quick(input, self.reference_time)? else {
            return Ok(Hint::Unanswered);
        };
        Ok(match self.solution.quick(input, self.solution_time)? {
            Screened::Answer(got) => {
                let is_right = match &self.cast.checker {
                    // The first careful trial has shown that the checker takes the reference's answers.
                    Some(checker) => {
                        got == expected
                            || self.rule(checker, input, &expected, &got)?.accepts == Ok(true)
                    }
                    None => self.cast.agree(&expected, &got),
                };
                if is_right { Hint::Passed } else { Hint::Failed(Verdict::WrongAnswer) }
            }
            Screened::Slow => Hint::Failed(Verdict::TimeLimit),
            _ => Hint::Failed(Verdict::RuntimeError),
        })
    }

    /// With a process for each run. Only this can fail a solution.
    pub(super) fn careful(&self, input: &str) -> Result<Trial, JudgeError> {
        if let Some(validator) = &self.validator {
            let run = validator.careful(input, validator.built.limits.cpu)?;
            let words = [run.printed, run.error].concat();
            let fault = |how| validator.built.fault(how, Some(&words));
            match run.answer {
                Ok(_) | Err(Crash::Exit(VALID)) => {}
                Err(crash @ Crash::Limit(_)) => {
                    return Ok(Trial::Broken(fault(how_it_crashed(crash))));
                }
                // Validators refuse by an assertion as often as by an exit code.
                Err(_) => return Ok(Trial::Invalid(fault(text!(stress_refused)))),
            }
        }
        let run = self.reference.careful(input, self.reference_time)?;
        let expected = match run.answer {
            Ok(expected) => expected,
            Err(crash) => {
                return Ok(Trial::Unanswered(
                    self.cast.reference.fault(how_it_crashed(crash), Some(&run.error)),
                ));
            }
        };
        let run = self.solution.careful(input, self.cast.solution.limits.cpu)?;
        let (verdict, note) = match (&run.answer, &self.cast.checker) {
            (Err(crash), _) => {
                let how = how_it_crashed(*crash);
                let note =
                    Text::new(|lang| doska_words::say!(lang, stress_crashed, how = how.get(lang)));
                (crash.verdict(), Some(note).filter(|_| *crash != Crash::Exception))
            }
            (Ok(got), None) if self.cast.agree(&expected, got) => return Ok(Trial::Passed),
            (Ok(_), None) => (Verdict::WrongAnswer, None),
            (Ok(got), Some(checker)) => match self.check(checker, input, &expected, got)? {
                Ok(None) => return Ok(Trial::Passed),
                Ok(Some(words)) => {
                    (Verdict::WrongAnswer, Some(words).filter(|it| !it.is_empty()).map(Text::plain))
                }
                Err(fault) => return Ok(Trial::Broken(fault)),
            },
        };
        let error =
            Some(self.cast.solution.code.with_own_name(&run.error)).filter(|it| !it.is_empty());
        let input = input.to_owned();
        let got = run.answer.ok();

        let difference = got
            .as_ref()
            .and_then(|got| Difference::find(&expected, got, |a, b| self.cast.agree(a, b)));
        Ok(Trial::Failed(Failure { verdict, input, expected, got, difference, error, note }))
    }

    /// The checker's words on a wrong answer. It is believed only if it takes the reference's own.
    fn check(
        &self,
        checker: &Built<'_>,
        input: &str,
        expected: &str,
        got: &str,
    ) -> Result<Result<Option<String>, Fault>, JudgeError> {
        let said = |it: &Ruling| {
            it.remarks.iter().chain(&it.message).cloned().collect::<Vec<_>>().join("\n")
        };
        for (output, is_own) in [(expected, true), (got, false)] {
            let ruling = self.rule(checker, input, expected, output)?;
            match ruling.accepts.clone() {
                Ok(true) => {}
                Ok(false) if !is_own => return Ok(Ok(Some(said(&ruling)))),
                refusal => {
                    let how = refusal.err().unwrap_or_else(|| text!(stress_refused_reference));
                    return Ok(Err(checker.fault(how, Some(&said(&ruling)))));
                }
            }
        }
        Ok(Ok(None))
    }

    /// A checker that exits with 42 or 43 when called as Kattis does is of that kind.
    fn rule(
        &self,
        checker: &Built<'_>,
        input: &str,
        expected: &str,
        got: &str,
    ) -> Result<Ruling, JudgeError> {
        if let Some(known) = self.cast.known_checker.get() {
            return known.run(input, expected, got, &[]);
        }
        let by = |convention| {
            let checker = Checker::new(checker.program.clone(), convention);
            checker.run(input, expected, got, &[]).map(|ruling| (checker, ruling))
        };
        let kattis = by(Convention::Kattis)?;
        let is_testlib = checker.code.source.text().contains("testlib");
        let testlib = kattis.1.accepts.is_err().then(|| by(Convention::Testlib)).transpose()?;
        let (checker, ruling) =
            testlib.filter(|it| is_testlib || it.1.accepts == Ok(true)).unwrap_or(kattis);
        self.cast.known_checker.get_or_init(|| checker);
        Ok(ruling)
    }
}

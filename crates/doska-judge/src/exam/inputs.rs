//! The fixed tests, and a learner's own input.

use std::ops::Range;

use doska::Lang;

use super::Exam;
use crate::cache::Key;
use crate::problem::contents::TestFiles;
use crate::problem::{Problem, Provenance, SAMPLE_TESTS, Test};
use crate::signature::{Misread, Signature};
use crate::{JudgeError, Text};

/// Tests are loaded about this much at a time, so memory follows the largest and not their sum.
const BATCH_BYTES: usize = 2 << 20;

impl Exam<'_> {
    /// The first of the fixed tests in `range`: one at least, and as many as are worth holding.
    pub(crate) fn some_tests(&self, range: Range<usize>) -> Result<Vec<Test>, JudgeError> {
        let (mut tests, mut bytes) = (Vec::new(), 0);
        for index in range {
            let test = self.test(index)?;
            bytes += test.input.len() + test.answer.as_ref().map_or(0, String::len);
            tests.push(test);
            if bytes > BATCH_BYTES {
                break;
            }
        }
        Ok(tests)
    }

    /// A fixed test, counted from 0. The folder's own come before the generated ones.
    pub(crate) fn test(&self, index: usize) -> Result<Test, JudgeError> {
        match self.details.tests.get(index) {
            Some(files) => self.own_test(files),
            None => {
                let generated = &self.suite()?.fixed;
                Ok(generated[(index - self.details.tests.len()) % generated.len()].clone())
            }
        }
    }

    /// The tests that Run takes.
    pub(crate) fn samples(&self) -> Result<Vec<Test>, JudgeError> {
        (0..self.problem.sample_count().min(SAMPLE_TESTS)).map(|index| self.test(index)).collect()
    }

    fn own_test(&self, files: &TestFiles) -> Result<Test, JudgeError> {
        let text = self.problem.text(&files.input)?;
        let is_checked = self.problem.provenance != Provenance::Path;
        let misread = |line, cause| JudgeError::from(self.problem.fault(&files.input, line, cause));
        let mut test = match (self.engine, self.signature) {
            (Some(_), _) if self.problem.provenance == Provenance::BuiltIn => Test::new(text),
            (Some(engine), _) => Test::new((engine.read)(&text).map_err(|it| misread(None, it))?),
            (_, Some(signature)) => (self.typed_input(signature, &text, !is_checked)?)
                .map_err(|(line, cause)| misread(line, cause))?,
            _ if text.is_empty() || text.ends_with('\n') => Test::new(text),
            _ => Test::new(text + "\n"),
        };
        test.checker_arguments.clone_from(&files.validator_arguments);
        match &files.answer {
            Some(file) => test.answer = Some(self.stored_answer(file)?),
            None => self.answer_once(&mut test)?,
        }
        Ok(test)
    }

    /// It may be written as a program prints it, or as Python does.
    fn stored_answer(&self, file: &str) -> Result<String, JudgeError> {
        let text = self.problem.text(file)?;
        let Some(signature) = self.typed() else { return Ok(text) };
        let literal =
            crate::signature::Value::parse(&text).and_then(|it| signature.answer.fit(it).ok());
        let misfit = || self.fault(file, text!(answer_misfit, kind = signature.answer));
        Ok(literal.or_else(|| signature.read_answer(&text)).ok_or_else(misfit)?.to_string())
    }

    /// The reference's answer, through the cache.
    fn answer_once(&self, test: &mut Test) -> Result<(), JudgeError> {
        if self.engine.is_some() {
            return Ok(());
        }
        let key = Key::new("answer", [self.version()?.name(), &test.input]);
        test.answer = key.read().and_then(|bytes| String::from_utf8(bytes).ok());
        if test.answer.is_none() {
            self.answer(std::slice::from_mut(test), &|_| {})?;
            key.write(test.answer.as_deref().unwrap_or_default().as_bytes());
        }
        Ok(())
    }

    /// The inner error is the line, if one is to blame, and the cause.
    fn typed_input(
        &self,
        signature: &Signature,
        text: &str,
        asks_rules: bool,
    ) -> Result<Result<Test, (Option<usize>, Text)>, JudgeError> {
        let arguments = match signature.read_typed(text) {
            Ok(arguments) => arguments,
            Err(Misread { line, cause }) => return Ok(Err((Some(line), cause))),
        };
        if let Err(cause) = signature.check_bounds(&arguments) {
            return Ok(Err((None, cause)));
        }
        let test = Test::new(signature.write_input(&arguments));
        let is_allowed = !asks_rules || !self.allowed(vec![arguments])?.is_empty();
        Ok(if is_allowed { Ok(test) } else { Err((None, text!(input_not_valid))) })
    }

    /// Reads a learner's own input, and holds it to the constraints. It has no answer yet.
    pub(crate) fn read_own(&self, text: &str) -> Result<Test, JudgeError> {
        let read = match (self.engine, self.signature) {
            (Some(engine), _) => (engine.read)(text).map(Test::new),
            (_, Some(signature)) => self.typed_input(signature, text, true)?.map_err(|misread| {
                let (Some(line), cause) = misread else { return misread.1 };
                Text::new(|lang| {
                    doska_words::say!(lang, input_at_line, line, cause = cause.get(lang))
                })
            }),
            _ => Ok(Test::new(text.replace("\r\n", "\n").trim_end_matches('\n').to_owned() + "\n")),
        };
        read.map_err(JudgeError::BadInput)
    }

    /// A learner's own input, with its answer if the problem can give one.
    pub(crate) fn own_input(&self, text: &str) -> Result<Test, JudgeError> {
        let mut test = self.read_own(text)?;
        if self.signature.is_some() {
            self.answer(std::slice::from_mut(&mut test), &|_| {})?;
            return Ok(test);
        }
        for index in 0..self.problem.sample_count() {
            let sample = self.test(index)?;
            if sample.input == test.input {
                return Ok(sample);
            }
        }
        let first = self.details.tests.first();
        test.checker_arguments = first.map(|it| it.validator_arguments.clone()).unwrap_or_default();
        // Nothing vouches for this input, so a reference that fails on it is not at fault.
        match self.answer(std::slice::from_mut(&mut test), &|_| {}) {
            Ok(()) | Err(JudgeError::Problem(_) | JudgeError::NoToolchain { .. }) => Ok(test),
            Err(error) => Err(error),
        }
    }
}

impl Problem {
    /// The tests that Run takes.
    pub fn samples(&self) -> Result<Vec<Test>, JudgeError> {
        Exam::of(self)?.samples()
    }

    /// A fixed test, counted from 0.
    pub fn test(&self, index: usize) -> Result<Test, JudgeError> {
        Exam::of(self)?.test(index)
    }

    /// Reads a learner's own input, and holds it to the constraints.
    pub fn read_input(&self, text: &str, lang: Lang) -> Result<Test, String> {
        let read = Exam::of(self).and_then(|exam| exam.read_own(text));
        read.map_err(|error| doska::Message::message(&error, lang))
    }

    /// The input as a learner would write it, such as `board=[[…]]`. It can be read back.
    pub fn show_input(&self, test: &Test) -> String {
        let signature = self.signature().filter(|_| self.engine().is_none_or(|it| it.shows_names));
        let named = signature.and_then(|it| Some(it.show(&it.read_input(&test.input).ok()?)));
        named.unwrap_or_else(|| test.input.clone())
    }

    /// One right answer, where one is known.
    pub fn expected(&self, test: &Test) -> Option<String> {
        self.engine().map_or_else(|| test.answer.clone(), |engine| (engine.solve)(&test.input))
    }
}

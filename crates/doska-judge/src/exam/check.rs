//! Whether an answer is right: any right answer, not only ours.

use super::{Exam, once};
use crate::package::checker::{Award, CHECKER_LIMITS, Checker, Convention};
use crate::package::compare::Comparison;
use crate::problem::contents::ValidatorSource;
use crate::problem::{Check, Fault, Limits, Test};
use crate::signature::{Signature, Value};
use crate::{JudgeError, Program, Source, Style, Text};

/// The value in a solution's output, if it has the answer's type.
fn value_of(signature: &Signature, style: Style, output: &str) -> Option<Value> {
    match style {
        Style::Function => signature.answer.fit(Value::parse(output)?).ok(),
        Style::Program => signature.read_answer(output),
    }
}

impl Exam<'_> {
    /// A solution's output in the form of the problem's own answers, as far as it can be.
    pub(crate) fn shown(&self, style: Style, output: &str) -> String {
        let Some(signature) = self.signature else { return output.to_owned() };
        let is_engines = self.engine.is_some();
        if is_engines && style == Style::Program {
            return output.to_owned();
        }
        match value_of(signature, style, output) {
            Some(value) if is_engines => signature.write_answer(&value).trim_end().to_owned(),
            Some(value) => value.to_string(),
            None if style == Style::Program => output.to_owned(),
            None => Value::parse(output).map_or_else(|| output.to_owned(), |it| it.to_string()),
        }
    }

    /// The value of an answer that [`Self::shown`] gave.
    pub(crate) fn value(&self, shown: &str) -> Option<Value> {
        value_of(self.typed()?, Style::Function, shown)
    }

    /// Whether an output is of the answer's type. Anything is, where there are no types.
    pub(crate) fn fits(&self, style: Style, output: &str) -> bool {
        self.signature.is_none_or(|signature| value_of(signature, style, output).is_some())
    }

    /// Whether two answers that [`Self::shown`] gave say the same.
    pub(crate) fn is_same(&self, a: &str, b: &str) -> bool {
        match (self.typed(), self.value(a), self.value(b)) {
            (Some(signature), Some(a), Some(b)) => signature.is_same(&a, &b),
            _ => a.trim().eq_ignore_ascii_case(b.trim()),
        }
    }

    /// `None` where there is nothing to check the answer with.
    pub(crate) fn check(
        &self,
        test: &Test,
        style: Style,
        output: &str,
    ) -> Result<Option<Check>, JudgeError> {
        match (self.engine, self.signature, &test.answer) {
            (Some(engine), ..) => Ok((engine.check)(&test.input, &self.shown(style, output))),
            (_, _, None) => Ok(None),
            (_, Some(signature), Some(answer)) => {
                self.check_value(signature, test, answer, style, output).map(Some)
            }
            (_, None, Some(answer)) => self.check_text(test, answer, output).map(Some),
        }
    }

    fn check_value(
        &self,
        signature: &Signature,
        test: &Test,
        answer: &str,
        style: Style,
        output: &str,
    ) -> Result<Check, JudgeError> {
        if style == Style::Function && output == answer {
            return Ok(Check::Right);
        }
        let (Some(expected), Some(given)) =
            (self.value(answer), value_of(signature, style, output))
        else {
            return Ok(Check::Wrong(None));
        };
        // Printing loses empty rows and spaces at a line's end, in our answer too.
        let printed = || signature.read_answer(&signature.write_answer(&expected));
        if signature.is_same(&expected, &given)
            || (style == Style::Program
                && printed().is_some_and(|it| signature.is_same(&it, &given)))
        {
            return Ok(Check::Right);
        }
        if let Some(rules) = self.hook("check") {
            let arguments = self.arguments(test).unwrap_or_default();
            let is_right = rules.check(&[(arguments, given, expected)])? == [true];
            return Ok(if is_right { Check::Right } else { Check::Wrong(None) });
        }
        if signature.any_order || self.details.validators.is_empty() {
            return Ok(Check::Wrong(None));
        }
        let [answer, output] = [expected, given].map(|it| signature.write_answer(&it));
        self.check_text(test, &answer, &output)
    }

    fn check_text(&self, test: &Test, answer: &str, output: &str) -> Result<Check, JudgeError> {
        if self.details.validators.is_empty() {
            let comparison = Comparison::new(&test.checker_arguments).map_err(Fault::new)?;
            let is_right = comparison.accepts(answer, output);
            return Ok(if is_right { Check::Right } else { Check::Wrong(None) });
        }
        let (mut award, is_scored) = (None, self.details.conventions.scoring.is_some());
        for (validator, source) in self.validators()?.iter().zip(&self.details.validators) {
            let ruling = validator.run(&test.input, answer, output, &test.checker_arguments)?;
            let why =
                |lang| doska_words::say!(lang, validator_failed, why = ruling.account().get(lang));
            if !*ruling.accepts.as_ref().map_err(|_| self.fault(&source.path, Text::new(why)))? {
                return Ok(Check::Wrong(ruling.message.map(Text::plain)));
            }
            let conventions = &self.details.conventions;
            match ruling.award {
                Some(Award::Points(percent)) if conventions.points_are_percent && is_scored => {
                    award = Some(Award::Share(percent.min(100.0) / 100.0));
                }
                given if is_scored => award = award.or(given),
                // With no points at stake, an answer has to do as well as the author's.
                Some(Award::Points(points)) if conventions.validators == Convention::Testlib => {
                    let own =
                        validator.run(&test.input, answer, answer, &test.checker_arguments)?;
                    if !matches!(own.award, Some(Award::Points(most)) if points >= most) {
                        return Ok(Check::Wrong(ruling.message.map(Text::plain)));
                    }
                }
                _ => {}
            }
        }
        Ok(award.map_or(Check::Right, Check::Awarded))
    }

    /// What the package's checker tells the judges of a wrong output.
    pub(crate) fn judge_message(
        &self,
        test: &Test,
        output: &str,
    ) -> Result<Option<String>, JudgeError> {
        for validator in self.validators()?.iter().filter(|_| self.signature.is_none()) {
            let answer = test.answer.as_deref().unwrap_or_default();
            let ruling = validator.run(&test.input, answer, output, &test.checker_arguments)?;
            if ruling.accepts == Ok(false) {
                return Ok(Some(ruling.remarks.join("\n")).filter(|it| !it.is_empty()));
            }
        }
        Ok(None)
    }

    pub(crate) fn validators(&self) -> Result<&Vec<Checker>, JudgeError> {
        let limits = self.details.checker_limits.unwrap_or(CHECKER_LIMITS);
        let build = |source: &ValidatorSource| {
            let built = self.checker(source, limits)?;
            built.map_err(|words| self.fault(&source.path, text!(validator_not_built, words)))
        };
        once(&self.validators, || self.details.validators.iter().map(build).collect())
    }

    /// The inner error is the compiler's words.
    pub(super) fn checker(
        &self,
        source: &ValidatorSource,
        limits: Limits,
    ) -> Result<Result<Checker, String>, JudgeError> {
        let main = Source::new(source.language, &source.main)?;
        let others = source.others.iter().map(|(name, text)| (name.clone(), text.clone().into()));
        let program = Program::compile(&main, &Vec::from_iter(others), limits)?;
        Ok(program.map(|it| Checker::new(it, self.details.conventions.validators)))
    }
}

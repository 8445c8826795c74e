//! Inputs that are simpler than a given one.

use super::Exam;
use crate::JudgeError;
use crate::problem::Test;
use crate::signature::{Edit, Measure, Value};

/// The boldest first. Stepping from an input to one of these always comes to an end.
pub(crate) struct Candidates {
    arguments: Vec<Value>,
    measure: Measure,
    steps: Vec<Step>,
}

enum Step {
    Ready(String),
    Given(Vec<Value>),
    Edit(Edit),
}

impl Candidates {
    pub(crate) fn len(&self) -> usize {
        self.steps.len()
    }
}

impl Exam<'_> {
    pub(crate) fn smaller(&self, test: &Test) -> Result<Candidates, JudgeError> {
        let arguments = self.arguments(test).unwrap_or_default();
        let mut steps = Vec::new();
        if let Some(engine) = self.engine {
            steps.extend((engine.smaller)(&test.input).into_iter().map(Step::Ready));
        } else if let Some(signature) = self.signature {
            if let Some(rules) = self.hook("smaller") {
                steps.extend(rules.smaller(&arguments)?.into_iter().map(Step::Given));
            }
            steps.extend(signature.edits(&arguments).into_iter().map(Step::Edit));
        }
        Ok(Candidates { measure: self.measure(test), arguments, steps })
    }

    /// A candidate with its answer, unless it is invalid, no simpler, or an input that `is_known`.
    pub(crate) fn candidate(
        &self,
        candidates: &Candidates,
        index: usize,
        is_known: impl FnOnce(&str) -> bool,
    ) -> Result<Option<Test>, JudgeError> {
        let (arguments, signature) = match (&candidates.steps[index], self.signature) {
            (Step::Ready(input), _) => return Ok((!is_known(input)).then(|| Test::new(input))),
            (Step::Given(arguments), Some(signature)) => (arguments.clone(), signature),
            (Step::Edit(edit), Some(signature)) => {
                (signature.edited(&candidates.arguments, edit), signature)
            }
            (_, None) => return Ok(None),
        };
        if signature.measure(&arguments) >= candidates.measure
            || !signature.could_generate(&arguments)
        {
            return Ok(None);
        }
        let mut test = Test::new(signature.write_input(&arguments));
        if is_known(&test.input) || self.allowed(vec![arguments])?.is_empty() {
            return Ok(None);
        }
        self.answer(std::slice::from_mut(&mut test), &|_| {})?;
        Ok(Some(test))
    }

    /// Of two inputs, the lower is the better example.
    pub(crate) fn measure(&self, test: &Test) -> Measure {
        let arguments = self.signature.and_then(|it| Some((it, it.read_input(&test.input).ok()?)));
        arguments.map(|(signature, arguments)| signature.measure(&arguments)).unwrap_or_default()
    }

    /// Whether a person can take `test` in at a glance.
    pub(crate) fn is_small(&self, test: &Test) -> bool {
        match (self.engine, self.signature) {
            (Some(engine), _) => (engine.is_small)(&test.input),
            (_, Some(signature)) => signature.is_small_text(&test.input),
            _ => false,
        }
    }
}

//! What is shown of a test: its picture, its outline, and a statement's examples.

use doska::Lang;

use super::Exam;
use crate::cache::Key;
use crate::problem::{Evidence, Problem, Test};
use crate::scene::{Explanation, Scene};
use crate::{JudgeError, Text};

/// A test shown in the statement.
#[derive(Clone, Debug)]
pub struct Example {
    /// As a learner would write it.
    pub input: String,
    /// One right answer.
    pub expected: Option<String>,
    pub evidence: Evidence,
    /// Why the answer is what it is, in Markdown.
    pub explanation: Option<String>,
}

impl Exam<'_> {
    /// The board and the proof of our answer, with the places where a `wrong` one differs.
    pub(crate) fn evidence(
        &self,
        test: &Test,
        wrong: Option<&str>,
    ) -> Result<Evidence, JudgeError> {
        if let Some(engine) = self.engine {
            return Ok((engine.explain)(&test.input));
        }
        let Some((signature, arguments)) = self.signature.zip(self.arguments(test)) else {
            return Ok(Evidence::default());
        };
        let is_worth_it = Scene::can_draw(signature, &arguments) || signature.is_small(&arguments);
        let explanation =
            if is_worth_it { self.explanation(test)? } else { Explanation::default() };
        let [expected, wrong] = [test.answer.as_deref(), wrong].map(|it| self.value(it?));
        let scene =
            Scene::new(signature, &arguments, &explanation, expected.as_ref().zip(wrong.as_ref()));
        let captions =
            |lang| Vec::from_iter(explanation.captions.iter().map(|it| it.get(lang))).join("\n");
        Ok(Evidence {
            drawing: scene
                .as_ref()
                .filter(|it| it.adds_to_text())
                .map(|scene| Text::new(|lang| scene.text(lang))),
            proof: (!explanation.captions.is_empty()).then(|| Text::new(captions)),
            svg: scene.as_ref().map(|scene| Text::new(|lang| scene.svg(lang))),
        })
    }

    fn explanation(&self, test: &Test) -> Result<Explanation, JudgeError> {
        let Some(rules) = self.hook("explain") else { return Ok(Explanation::default()) };
        rules.explain(&self.arguments(test).unwrap_or_default())
    }

    /// A sentence on the size of `test`, which is all that is told of a hidden one.
    pub(crate) fn outline(&self, test: &Test) -> Option<Text> {
        if let Some(engine) = self.engine {
            return Some((engine.outline)(&test.input));
        }
        let (signature, arguments) = self.signature.zip(self.arguments(test))?;
        let outline = Text::new(|lang| signature.outline(&arguments, lang).unwrap_or_default());
        Some(outline).filter(|it| !it.get(Lang::En).is_empty())
    }

    /// The id of the mistake that a wrong answer shows by itself.
    pub(crate) fn trace(&self, test: &Test, wrong: &str) -> Result<Option<String>, JudgeError> {
        if let Some(engine) = self.engine {
            return Ok(engine
                .mistake
                .and_then(|trace| trace(&test.input, wrong))
                .map(str::to_owned));
        }
        let [expected, wrong] = [test.answer.as_deref(), Some(wrong)].map(|it| self.value(it?));
        let (Some(rules), Some(arguments), Some(wrong), Some(expected)) =
            (self.hook("mistake"), self.arguments(test), wrong, expected)
        else {
            return Ok(None);
        };
        let id = rules.mistake((&arguments, &wrong, &expected))?;
        let is_known =
            |id: &&String| self.details.function.iter().any(|it| it.mistakes.contains_key(*id));
        match id.as_ref().filter(|id| !is_known(id)) {
            Some(id) => Err(rules.fault("mistake", text!(mistake_unknown, id)).into()),
            None => Ok(id),
        }
    }

    /// A page shows these on every visit, so the rules are asked once.
    fn sample_evidence(&self, test: &Test) -> Result<Evidence, JudgeError> {
        if self.rules.is_none() {
            return self.evidence(test, None);
        }
        let key = Key::new("evidence", [self.version()?.name(), &test.input]);
        key.remember(|| self.evidence(test, None))
    }
}

impl Problem {
    /// For one of ours, the first example as SVG. A list shows many, so none of its code is run.
    pub fn thumbnail(&self, lang: Lang) -> Option<String> {
        self.built_in_name()?;
        if self.engine().is_some() {
            return Some(
                self.examples(lang).into_iter().next()?.evidence.svg?.get(lang).to_owned(),
            );
        }
        let (signature, first) = (self.signature()?, self.details().ok()?.tests.first()?);
        let arguments = signature.read_typed(&self.text(&first.input).ok()?).ok()?;
        Some(Scene::new(signature, &arguments, &Explanation::default(), None)?.svg(lang))
    }

    /// The samples, as far as they can be shown. A statement is worth reading even without them.
    pub fn examples(&self, lang: Lang) -> Vec<Example> {
        let Ok(exam) = Exam::of(self) else { return Vec::new() };
        let explanations = self.statement_parts(lang).explanations;
        let example = |index: usize| {
            let explanation = explanations.iter().find(|(number, _)| *number == index + 1);
            // Where some samples are explained, the others are tests and no more.
            if self.engine().is_some() && explanation.is_none() {
                return None;
            }
            let test = exam.test(index).ok()?;
            let files = exam.details.tests.get(index);
            let shown = |file: Option<&String>| self.text(file?).ok();
            Some(Example {
                input: shown(files.and_then(|it| it.shown_input.as_ref()))
                    .unwrap_or_else(|| self.show_input(&test)),
                expected: shown(files.and_then(|it| it.shown_answer.as_ref()))
                    .or_else(|| self.expected(&test)),
                evidence: exam.sample_evidence(&test).unwrap_or_default(),
                explanation: explanation.map(|(_, words)| (*words).to_owned()),
            })
        };
        (0..self.sample_count()).map_while(example).collect()
    }
}

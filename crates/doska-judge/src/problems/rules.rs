//! What one of our problems has to supply, and the wrapper that makes a [`Problem`] of it.

use std::fmt::Display;
use std::marker::PhantomData;
use std::sync::{Arc, OnceLock};

use doska::text::ParseError;
use doska::{Lang, Message, tr};

use super::folder::Folder;
use super::mistakes::{self, Model};
use crate::problem::{
    Check, Difficulty, Evidence, Example, Fault, Kind, Limits, Mistake, Test, Topic,
};
use crate::signature::Signature;

/// A problem over inputs of its own type. [`Problem`] says what most of these are for.
pub(super) trait Rules: Send + Sync + 'static {
    /// `Display` gives the text that a program reads.
    type Input: Display;

    const FOLDER: Folder;
    const PUZZLE: &'static str;
    const DIFFICULTY: Difficulty;
    /// English and Russian names.
    const TOPICS: &'static [(&'static str, &'static str)];

    fn signature() -> Signature;

    fn limits() -> Limits {
        Limits::default()
    }

    /// Reads what `Display` writes, quickly.
    fn parse(text: &str) -> Option<Self::Input>;

    /// The validator: reads any form that the engine knows, and checks the constraints.
    fn read(text: &str, lang: Lang) -> Result<Self::Input, String>;

    /// The input as a learner would write it.
    fn show(input: &Self::Input) -> String {
        input.to_string()
    }

    fn tests() -> Vec<Self::Input>;

    fn extra_tests() -> Vec<Self::Input>;

    /// The engine's answer.
    fn solve(input: &Self::Input) -> Option<String>;

    /// By default there is one right answer, of one word, in any case.
    fn check(input: &Self::Input, output: &str, _lang: Lang) -> Check {
        match Self::solve(input) {
            Some(answer) if answer.eq_ignore_ascii_case(output.trim()) => Check::Right,
            Some(_) => Check::Wrong(None),
            None => Check::Unknown,
        }
    }

    fn smaller(input: &Self::Input) -> Vec<Self::Input>;

    fn is_small(input: &Self::Input) -> bool;

    fn outline(input: &Self::Input, lang: Lang) -> String;

    /// The drawing, the proof and the picture.
    fn illustrate(input: &Self::Input, lang: Lang) -> Evidence;

    fn mistakes() -> Vec<Model<Self::Input>>;
}

/// The one board of a learner's input, from a reader that takes files of many.
pub(super) fn only_one<T>(read: Result<Vec<T>, ParseError>, lang: Lang) -> Result<T, String> {
    let mut boards = read.map_err(|error| error.message(lang))?;
    let count = boards.len();
    boards.pop().filter(|_| count == 1).ok_or_else(|| {
        tr!(
            lang,
            "give one board at a time; this input has {count}",
            "нужна одна доска, а во входных данных их {count}"
        )
    })
}

/// A problem of ours. Its tests are generated when first needed, and kept.
pub(super) struct BuiltIn<R> {
    tests: OnceLock<Arc<[Test]>>,
    extra_tests: OnceLock<Arc<[Test]>>,
    signature: Arc<Signature>,
    rules: PhantomData<R>,
}

impl<R: Rules> BuiltIn<R> {
    pub(super) fn new() -> Self {
        Self {
            tests: OnceLock::new(),
            extra_tests: OnceLock::new(),
            signature: R::signature().into(),
            rules: PhantomData,
        }
    }

    fn fixed(&self) -> &Arc<[Test]> {
        self.tests.get_or_init(|| to_tests(R::tests()))
    }
}

fn to_tests<C: FromIterator<Test>>(inputs: Vec<impl Display>) -> C {
    inputs.iter().map(|input| Test::new(input.to_string())).collect()
}

impl<R: Rules> Kind for BuiltIn<R> {
    fn id(&self) -> &str {
        R::FOLDER.id
    }

    fn title(&self, lang: Lang) -> String {
        R::FOLDER.statement(lang).title.to_owned()
    }

    fn difficulty(&self) -> Option<Difficulty> {
        Some(R::DIFFICULTY)
    }

    fn topics(&self) -> Vec<Topic> {
        R::TOPICS.iter().map(|(english, russian)| Topic::new(english, russian)).collect()
    }

    fn puzzle(&self) -> Option<&'static str> {
        Some(R::PUZZLE)
    }

    fn statement(&self, lang: Lang) -> String {
        R::FOLDER.statement(lang).task.to_owned()
    }

    fn examples(&self, lang: Lang) -> Vec<Example> {
        let example = |(test, explanation): (&Test, &str)| Example {
            test: test.clone(),
            evidence: self.evidence(test, lang),
            explanation: Some(explanation.to_owned()),
        };
        self.fixed().iter().zip(R::FOLDER.statement(lang).explanations).map(example).collect()
    }

    fn constraints(&self, lang: Lang) -> Option<String> {
        Some(R::FOLDER.statement(lang).constraints)
    }

    fn editorial(&self, lang: Lang) -> Option<String> {
        Some(R::FOLDER.editorial(lang).to_owned())
    }

    fn starter(&self, extension: &str, lang: Lang) -> Option<String> {
        R::FOLDER.starter(extension, lang)
    }

    fn limits(&self) -> Limits {
        R::limits()
    }

    fn signature(&self) -> Option<&Arc<Signature>> {
        Some(&self.signature)
    }

    fn test_count(&self) -> usize {
        self.fixed().len()
    }

    fn tests(&self) -> Result<Arc<[Test]>, Fault> {
        Ok(self.fixed().clone())
    }

    fn extra_tests(&self) -> Arc<[Test]> {
        self.extra_tests.get_or_init(|| to_tests(R::extra_tests())).clone()
    }

    fn read_input(&self, text: &str, lang: Lang) -> Result<Test, String> {
        R::read(text, lang).map(|input| Test::new(input.to_string()))
    }

    fn show_input(&self, test: &Test) -> String {
        R::parse(&test.input).map_or_else(|| test.input.clone(), |input| R::show(&input))
    }

    fn expected(&self, test: &Test) -> Option<String> {
        R::solve(&R::parse(&test.input)?)
    }

    fn check(&self, test: &Test, output: &str, lang: Lang) -> Result<Check, Fault> {
        let foreign = || Fault(format!("the test is not an input of `{}`", self.id()));
        Ok(R::check(&R::parse(&test.input).ok_or_else(foreign)?, output, lang))
    }

    fn smaller(&self, test: &Test) -> Vec<Test> {
        R::parse(&test.input).map(|input| to_tests(R::smaller(&input))).unwrap_or_default()
    }

    fn is_small(&self, test: &Test) -> bool {
        R::parse(&test.input).is_none_or(|input| R::is_small(&input))
    }

    fn outline(&self, test: &Test, lang: Lang) -> Option<String> {
        R::parse(&test.input).map(|input| R::outline(&input, lang))
    }

    fn evidence(&self, test: &Test, lang: Lang) -> Evidence {
        let pictures = R::parse(&test.input).map(|input| R::illustrate(&input, lang));
        let (input, expected) = (self.show_input(test), self.expected(test));
        Evidence { input, expected, ..pictures.unwrap_or_default() }
    }

    fn probes(&self, failed: &Test, output: &str) -> Vec<Test> {
        let pool = || [self.fixed().clone(), self.extra_tests()];
        mistakes::probes::<R>(failed, output, pool)
    }

    fn diagnose(&self, observed: &[(&Test, &str)], lang: Lang) -> Option<Mistake> {
        mistakes::diagnose::<R>(observed, lang)
    }
}

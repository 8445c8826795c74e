//! An added problem. Opening one reads a summary; the rest is read when it is first needed.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use doska::Lang;
use serde::de::DeserializeOwned;

use super::compare::Comparison;
use super::read::decode;
use super::stored::{
    DETAILS_FILE, Details, FORMAT, PACKAGE_FOLDER, SUMMARY_FILE, Summary, TestFiles, shelf,
};
use super::validator::Validator;
use crate::problem::{
    Check, Difficulty, Example, Fault, Kind, Limits, Problem, SAMPLE_TESTS, Test, Topic,
};
use crate::problems;

/// The problems that were added to `home`, by name.
pub(crate) fn added_problems(home: &Path) -> Vec<Arc<Problem>> {
    let entries = fs::read_dir(shelf(home)).into_iter().flatten().flatten();
    let mut folders: Vec<_> = entries
        .filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path())))
        .filter(|(name, folder)| !name.starts_with('.') && folder.is_dir())
        .collect();
    folders.sort_by_cached_key(|(name, _)| name.to_lowercase());
    folders
        .into_iter()
        .map(|(name, folder)| Arc::new(Problem(Box::new(Added::open(name, folder)))))
        .collect()
}

pub(super) struct Added {
    id: String,
    folder: PathBuf,
    summary: Summary,
    details: OnceLock<Result<Details, Fault>>,
    validators: OnceLock<Result<Vec<Validator>, Fault>>,
}

impl Added {
    /// A problem that cannot be opened is still listed, and says why when it is used.
    pub(super) fn open(id: String, folder: PathBuf) -> Self {
        let (summary, details) = match read_summary(&folder) {
            Ok(summary) => (summary, OnceLock::new()),
            Err(fault) => (Summary::default(), OnceLock::from(Err(fault))),
        };
        Self { id, folder, summary, details, validators: OnceLock::new() }
    }

    fn details(&self) -> Result<&Details, Fault> {
        let details = self.details.get_or_init(|| read_json(&self.folder, DETAILS_FILE));
        details.as_ref().map_err(Fault::clone)
    }

    fn first_tests(&self, count: usize) -> Result<Vec<Test>, Fault> {
        let read = |file: &str| {
            let bytes = fs::read(self.folder.join(PACKAGE_FOLDER).join(file));
            bytes.ok().and_then(|bytes| decode(bytes).ok()).ok_or_else(|| damaged(file))
        };
        self.details()?.tests.iter().take(count).map(|files| files.load(read)).collect()
    }

    fn validators(&self) -> Result<&[Validator], Fault> {
        let compile = |source| match Validator::compile(source) {
            Ok(Ok(validator)) => Ok(validator),
            // The compiler would quote the source, which is not for learners.
            Ok(Err(_)) => Err(Fault("its output validator does not compile".to_owned())),
            Err(error) => Err(Fault(format!("its output validator cannot be built: {error}"))),
        };
        let all = || self.details()?.validators.iter().map(compile).collect();
        self.validators.get_or_init(all).as_deref().map_err(Fault::clone)
    }
}

impl TestFiles {
    pub(super) fn load<E>(&self, read: impl Fn(&str) -> Result<String, E>) -> Result<Test, E> {
        let mut input = read(&self.input)?;
        if !input.is_empty() && !input.ends_with('\n') {
            input.push('\n');
        }
        let checker_arguments = self.validator_arguments.clone();
        Ok(Test { input, answer: Some(read(&self.answer)?), checker_arguments })
    }
}

fn read_summary(folder: &Path) -> Result<Summary, Fault> {
    let summary: serde_json::Value = read_json(folder, SUMMARY_FILE)?;
    if summary["format"].as_u64() > Some(FORMAT.into()) {
        return Err(Fault("it was added by a newer release of doska".to_owned()));
    }
    serde_json::from_value(summary).map_err(|_| damaged(SUMMARY_FILE))
}

fn read_json<T: DeserializeOwned>(folder: &Path, file: &str) -> Result<T, Fault> {
    let bytes = fs::read(folder.join(file)).ok();
    bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).ok_or_else(|| damaged(file))
}

fn damaged(file: &str) -> Fault {
    Fault(format!("its stored {file} cannot be read; add it again with `doska add --replace`"))
}

fn difficulty(keyword: &str) -> Option<Difficulty> {
    let levels = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];
    levels.into_iter().find(|level| level.id().eq_ignore_ascii_case(keyword))
}

impl Kind for Added {
    fn id(&self) -> &str {
        &self.id
    }

    fn is_added(&self) -> bool {
        true
    }

    fn title(&self, lang: Lang) -> String {
        self.summary.titles.get(lang).unwrap_or(&self.id).to_owned()
    }

    fn difficulty(&self) -> Option<Difficulty> {
        self.summary.keywords.iter().find_map(|keyword| difficulty(keyword))
    }

    /// A keyword that names one of our topics is that topic, in both languages.
    fn topics(&self) -> Vec<Topic> {
        let ours: Vec<_> = problems::built_in().iter().flat_map(|it| it.topics()).collect();
        let mut topics = Vec::<Topic>::new();
        for keyword in self.summary.keywords.iter().filter(|it| difficulty(it).is_none()) {
            let own = Topic::new(keyword, keyword);
            let is_same = |known: &&Topic| {
                known.id() == own.id()
                    || known.name(Lang::Ru).to_lowercase() == keyword.to_lowercase()
            };
            let topic = ours.iter().find(is_same).unwrap_or(&own);
            if !topic.id().is_empty() && topics.iter().all(|it| it.id() != topic.id()) {
                topics.push(topic.clone());
            }
        }
        topics
    }

    fn statement(&self, lang: Lang) -> String {
        match self.details() {
            Ok(details) => details.statements.get(lang).unwrap_or_default().to_owned(),
            Err(fault) => doska::Message::message(&crate::JudgeError::from(fault), lang),
        }
    }

    fn examples(&self, lang: Lang) -> Vec<Example> {
        let example =
            |test| Example { evidence: self.evidence(&test, lang), test, explanation: None };
        self.first_tests(self.sample_count()).into_iter().flatten().map(example).collect()
    }

    fn editorial(&self, lang: Lang) -> Option<String> {
        self.details().ok()?.editorials.get(lang).map(str::to_owned)
    }

    fn limits(&self) -> Limits {
        Limits {
            cpu: Duration::from_millis(self.summary.cpu_milliseconds),
            memory: self.summary.memory_bytes,
            output: self.summary.output_bytes,
        }
    }

    fn test_count(&self) -> usize {
        self.summary.tests
    }

    fn sample_count(&self) -> usize {
        self.summary.samples
    }

    fn tests(&self) -> Result<Arc<[Test]>, Fault> {
        Ok(self.first_tests(usize::MAX)?.into())
    }

    fn samples(&self) -> Result<Vec<Test>, Fault> {
        self.first_tests(self.sample_count().min(SAMPLE_TESTS))
    }

    /// An input that is one of the samples has a known answer.
    fn read_input(&self, text: &str, _lang: Lang) -> Result<Test, String> {
        let input = text.replace("\r\n", "\n").trim_end_matches('\n').to_owned() + "\n";
        let mut samples = self.first_tests(self.sample_count()).into_iter().flatten();
        Ok(samples.find(|sample| sample.input == input).unwrap_or_else(|| Test::new(input)))
    }

    fn check(&self, test: &Test, output: &str, _lang: Lang) -> Result<Check, Fault> {
        let Some(answer) = &test.answer else { return Ok(Check::Unknown) };
        let validators = self.validators()?;
        if validators.is_empty() {
            let comparison = Comparison::new(&test.checker_arguments)
                .map_err(|why| Fault(why.get(Lang::En).to_owned()))?;
            let is_right = comparison.accepts(answer, output);
            return Ok(if is_right { Check::Right } else { Check::Wrong(None) });
        }
        for validator in validators {
            let ruling = validator.run(test, output).map_err(|error| Fault(error.to_string()))?;
            if !ruling.accepts.map_err(|why| Fault(format!("its output validator {why}")))? {
                return Ok(Check::Wrong(ruling.team_message));
            }
        }
        Ok(Check::Right)
    }
}

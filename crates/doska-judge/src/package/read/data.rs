//! The tests in `data/`, and the validator's arguments for each.

use std::collections::HashMap;

use super::config::{self, Config};
use super::yaml::Settings;
use super::{Folder, support};
use crate::Text;
use crate::package::compare::Comparison;
use crate::package::error::{Result, words};
use crate::problem::contents::TestFiles;

const GROUP_FILES: [&str; 2] = ["test_group.yaml", "testdata.yaml"];
const ARGUMENT_KEYS: [&str; 2] = ["output_validator_args", "output_validator_flags"];

/// Tests of validators and not of solutions.
const NOT_TESTS: [&str; 5] =
    ["invalid_input", "invalid_answer", "invalid_output", "valid_output", "bad"];

/// The samples and then the secret tests, and how many the samples are.
pub(super) fn tests(
    folder: &Folder,
    config: &Config,
    uses_default_comparison: bool,
    has_reference: bool,
    warnings: &mut Vec<Text>,
) -> Result<(Vec<TestFiles>, usize)> {
    refuse_strays(folder)?;
    let mut arguments = Arguments { folder, config, uses_default_comparison, read: HashMap::new() };
    arguments.check(config::FILE, &config.validator_flags)?;
    let mut tests = group(folder, "data/sample", has_reference, &mut arguments)?;
    let samples = tests.len();
    tests.extend(group(folder, "data/secret", has_reference, &mut arguments)?);
    let lack = |group| {
        words!(
            "there are no tests in {group}; a test is a pair of files, NAME.in and NAME.ans",
            "в {group} нет тестов; тест — это пара файлов, ИМЯ.in и ИМЯ.ans"
        )
    };
    match (samples, tests.len() - samples) {
        (_, 0) if has_reference => {}
        (0, 0) => return Err(folder.error("data", lack("data/secret"))),
        (_, 0) => warnings.push(lack("data/secret")),
        (0, _) => warnings.push(lack("data/sample")),
        _ => {}
    }
    Ok((tests, samples))
}

/// A test in the wrong place would never be run.
fn refuse_strays(folder: &Folder) -> Result<()> {
    for (file, within) in folder.under("data").filter(|(file, _)| stem(file, "in").is_some()) {
        let group = within.split('/').next().unwrap_or_default();
        let is_for_validators = NOT_TESTS.contains(&group.trim_end_matches('s'));
        if !["sample", "secret"].contains(&group) && !is_for_validators {
            let cause = words!(
                "a test belongs in data/sample or data/secret",
                "тест должен лежать в data/sample или data/secret"
            );
            return Err(folder.error(file, cause));
        }
    }
    Ok(())
}

/// `file` without its extension, if that is `extension` in any case.
fn stem<'a>(file: &'a str, extension: &str) -> Option<&'a str> {
    file.rsplit_once('.').filter(|(_, it)| it.eq_ignore_ascii_case(extension)).map(|(stem, _)| stem)
}

fn group(
    folder: &Folder,
    group: &str,
    has_reference: bool,
    arguments: &mut Arguments<'_>,
) -> Result<Vec<TestFiles>> {
    let with = |extension| {
        let files = folder.under(group).map(|(file, _)| file);
        files.filter_map(move |file| Some((stem(file, extension)?, file)))
    };
    let mut answers: HashMap<_, _> = with("ans").collect();
    let mut inputs: Vec<_> = with("in").collect();
    inputs.sort_by(|(a, _), (b, _)| a.split('/').cmp(b.split('/')));

    let mut tests = Vec::new();
    for (name, input) in inputs {
        let answer = answers.remove(name);
        if answer.is_none() && !has_reference {
            let cause = words!(
                "this test has no answer: {name}.ans is missing",
                "у этого теста нет ответа: не хватает файла {name}.ans"
            );
            return Err(folder.error(input, cause));
        }
        let validator_arguments = arguments.of_test(name)?;
        for file in answer.into_iter().chain([input]) {
            folder.text(file)?;
        }
        tests.push(TestFiles {
            input: input.into(),
            answer: answer.map(Into::into),
            validator_arguments,
        });
    }
    if let Some((name, answer)) = answers.into_iter().min() {
        let cause = words!(
            "this answer has no test: {name}.in is missing",
            "у этого ответа нет теста: не хватает файла {name}.in"
        );
        return Err(folder.error(answer, cause));
    }
    Ok(tests)
}

struct Arguments<'a> {
    folder: &'a Folder,
    config: &'a Config,
    uses_default_comparison: bool,
    /// What each file of settings gives.
    read: HashMap<String, Option<Vec<String>>>,
}

impl Arguments<'_> {
    /// The problem's, and then those of the nearest file of settings that has any.
    fn of_test(&mut self, name: &str) -> Result<Vec<String>> {
        let groups = name.rmatch_indices('/').map(|(end, _)| &name[..end]);
        let inherited = groups.flat_map(|group| GROUP_FILES.map(|file| format!("{group}/{file}")));
        let mut nearest = None;
        for file in [format!("{name}.yaml")].into_iter().chain(inherited) {
            if self.folder.has(&file) {
                nearest = nearest.or(self.in_file(file)?);
            }
        }
        Ok([self.config.validator_flags.clone(), nearest.unwrap_or_default()].concat())
    }

    fn in_file(&mut self, file: String) -> Result<Option<Vec<String>>> {
        if let Some(known) = self.read.get(&file) {
            return Ok(known.clone());
        }
        let text = self.config.expanded(self.folder, &file)?;
        let settings = Settings::parse(self.folder, &file, &text)?;
        support::check_test_settings(&settings)?;
        let [new, legacy] = ARGUMENT_KEYS.map(|key| settings.words(key));
        let arguments = new?.or(legacy?);
        self.check(&file, arguments.as_deref().unwrap_or_default())?;
        self.read.insert(file, arguments.clone());
        Ok(arguments)
    }

    fn check(&self, file: &str, arguments: &[String]) -> Result<()> {
        if self.uses_default_comparison {
            Comparison::check(arguments).map_err(|cause| self.folder.error(file, cause))?;
        }
        Ok(())
    }
}

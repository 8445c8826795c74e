//! The tests in `data/`, each with its settings.

use std::collections::{BTreeMap, HashMap};

use super::Folder;
use super::config::{self, Config};
use super::inherited::Inherited;
use crate::Text;
use crate::package::compare::Comparison;
use crate::package::error::Result;
use crate::problem::contents::TestFiles;

const OUTPUT_KEYS: [&str; 2] = ["output_validator_args", "output_validator_flags"];
const INPUT_KEYS: [&str; 2] = ["input_validator_args", "input_validator_flags"];

/// Tests of validators and not of solutions.
const NOT_TESTS: [&str; 5] =
    ["invalid_input", "invalid_answer", "invalid_output", "valid_output", "bad"];

pub(super) struct Data<'a> {
    pub(super) folder: &'a Folder,
    pub(super) config: &'a Config,
    pub(super) settings: &'a Inherited<'a>,
    pub(super) uses_default_comparison: bool,
    /// Answers may then be left out.
    pub(super) has_reference: bool,
}

impl Data<'_> {
    /// The samples and then the secret tests, and how many the samples are.
    pub(super) fn tests(&self, warnings: &mut Vec<Text>) -> Result<(Vec<TestFiles>, usize)> {
        refuse_strays(self.folder)?;
        if self.uses_default_comparison {
            let checked = Comparison::check(&self.config.validator_flags);
            checked.map_err(|cause| self.folder.error(config::FILE, cause))?;
        }
        let mut tests = self.group("data/sample")?;
        let samples = tests.len();
        tests.extend(self.group("data/secret")?);
        let lack = |group| text!(data_no_tests, group);
        match (samples, tests.len() - samples) {
            (_, 0) if self.has_reference => {}
            (0, 0) => return Err(self.folder.error("data", lack("data/secret"))),
            // Its author has no such folders.
            _ if self.folder.is_converted() => {}
            (_, 0) => warnings.push(lack("data/secret")),
            (0, _) => warnings.push(lack("data/sample")),
            _ => {}
        }
        Ok((tests, samples))
    }

    fn group(&self, group: &str) -> Result<Vec<TestFiles>> {
        let folder = self.folder;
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
            if answer.is_none() && !self.has_reference {
                return Err(
                    folder.error(input, text!(tests_no_answer, missing = format!("{name}.ans")))
                );
            }
            tests.push(self.test(name, input, answer)?);
        }
        if let Some((name, answer)) = answers.into_iter().min() {
            return Err(folder.error(answer, text!(tests_no_input, missing = format!("{name}.in"))));
        }
        Ok(tests)
    }

    fn test(&self, name: &str, input: &str, answer: Option<&str>) -> Result<TestFiles> {
        for file in answer.into_iter().chain([input]) {
            self.folder.text(file)?;
        }
        let beside = |extensions: &[&str]| {
            extensions
                .iter()
                .map(|it| format!("{name}.{it}"))
                .find(|it| self.folder.has(it) && self.folder.short_text(it).is_ok())
        };
        let has_full_feedback =
            self.settings.get(name, "full_feedback", |it, key| Ok(it.truth(key)))?;
        let is_shown = name.starts_with("data/sample/") || has_full_feedback == Some(true);
        Ok(TestFiles {
            input: input.to_owned(),
            answer: answer.map(str::to_owned),
            validator_arguments: self.output_arguments(name)?,
            input_arguments: self.input_arguments(name),
            has_full_feedback: has_full_feedback.unwrap_or(false),
            hint: self.settings.own(name).and_then(|it| it.text("hint").ok()?),
            shown_input: is_shown.then(|| beside(&["in.statement"])).flatten(),
            shown_answer: is_shown.then(|| beside(&["out", "ans.statement"])).flatten(),
        })
    }

    /// The problem's, and then those of the nearest file of settings that has any.
    fn output_arguments(&self, name: &str) -> Result<Vec<String>> {
        let mut arguments = self.config.validator_flags.clone();
        if let Some((settings, key)) = self.settings.nearest(name, &OUTPUT_KEYS) {
            let key = if settings.is_map(key) { &format!("{key}.flags") } else { key };
            let own = settings.words(key)?.unwrap_or_default();
            if self.uses_default_comparison {
                Comparison::check(&own).map_err(|cause| settings.error(cause))?;
            }
            arguments.extend(own);
        }
        Ok(arguments)
    }

    /// By the validator's name, which is empty for all of them.
    fn input_arguments(&self, name: &str) -> BTreeMap<String, Vec<String>> {
        let Some((settings, key)) = self.settings.nearest(name, &INPUT_KEYS) else {
            return BTreeMap::new();
        };
        let flags = settings.words(&format!("{key}.flags")).ok().flatten();
        match (settings.map(key), settings.text(&format!("{key}.name")), flags) {
            (_, Ok(Some(name)), Some(flags)) => [(name, flags)].into(),
            (Ok(map), ..) => map
                .into_iter()
                .filter_map(|(name, it)| Some((name, settings.words_of(key, it).ok()?)))
                .collect(),
            (Err(_), ..) => settings
                .words(key)
                .ok()
                .flatten()
                .map(|it| (String::new(), it))
                .into_iter()
                .collect(),
        }
    }
}

/// A test in the wrong place would never be run.
fn refuse_strays(folder: &Folder) -> Result<()> {
    for (file, within) in folder.under("data").filter(|(file, _)| stem(file, "in").is_some()) {
        let group = within.split('/').next().unwrap_or_default();
        let is_for_validators = NOT_TESTS.contains(&group.trim_end_matches('s'));
        if !["sample", "secret"].contains(&group) && !is_for_validators {
            return Err(folder.error(file, text!(data_stray)));
        }
    }
    Ok(())
}

/// `file` without its extension, if that is `extension` in any case.
fn stem<'a>(file: &'a str, extension: &str) -> Option<&'a str> {
    file.rsplit_once('.').filter(|(_, it)| it.eq_ignore_ascii_case(extension)).map(|(stem, _)| stem)
}

//! `problem.yaml`, and the files of settings beside it.

use std::collections::BTreeMap;

use super::allowance::Allowance;
use super::yaml::Settings;
use super::{Folder, support};
use crate::Text;
use crate::package::conventions::{self, Conventions};
use crate::package::error::Result;
use crate::problem::contents::Constants;

pub(in crate::package) const FILE: &str = "problem.yaml";
pub(super) const DOMJUDGE_FILE: &str = "domjudge-problem.ini";

/// Those that are obeyed, and those that say nothing of judging.
const KNOWN_KEYS: &str = "problem_format_version type name uuid version author credits source \
    source_url license rights_owner limits keywords constants validation validator_flags grading \
    scoring allow_file_writing";
const KNOWN_LIMITS: &str = "time_limit time_multiplier time_multipliers time_safety_margin \
    time_resolution memory output validation_time validation_memory validation_output";

pub(super) struct Config {
    /// By language code.
    pub(super) names: BTreeMap<String, String>,
    /// A name in no stated language.
    pub(super) name: Option<String>,
    pub(super) keywords: Vec<String>,
    pub(super) allowance: Allowance,
    pub(super) is_legacy: bool,
    pub(super) is_scored: bool,
    /// `None` where the package's folders have to tell.
    pub(super) has_validator: Option<bool>,
    pub(super) validator_gives_scores: bool,
    pub(super) validator_flags: Vec<String>,
    pub(super) constants: Constants,
    pub(super) conventions: Conventions,
    /// The settings of `domjudge-problem.ini`.
    pub(super) domjudge: BTreeMap<String, String>,
}

impl Config {
    pub(super) fn read(folder: &Folder, warnings: &mut Vec<Text>) -> Result<Self> {
        // A function problem needs no settings.
        let text = if folder.has(FILE) { folder.short_text(FILE)? } else { String::new() };
        let settings = Settings::parse(folder, FILE, &text)?;
        support::check_settings(&settings)?;
        support::check_files(folder)?;
        warnings.extend(ignored_keys(&settings)?.iter().map(|key| settings.ignored(key)));
        let domjudge = domjudge_settings(folder)?;
        let (mut names, mut name) = (BTreeMap::new(), None);
        if settings.is_map("name") {
            for (code, value) in settings.map("name")? {
                names.insert(code, settings.scalar("name", value)?);
            }
        } else {
            name = settings.text("name")?.or_else(|| domjudge.get("name").cloned());
        }
        let version = settings.text("problem_format_version")?;
        let is_legacy = version.is_none_or(|it| it.starts_with("legacy"));
        let (kind, validation) = (settings.words("type")?, settings.words("validation")?);
        let says = |words: &Option<Vec<String>>, word| words.iter().flatten().any(|it| it == word);
        Ok(Self {
            names,
            name,
            keywords: keywords(&settings)?,
            allowance: Allowance::read(folder, &settings, &domjudge, is_legacy)?,
            is_legacy,
            is_scored: says(&kind, "scoring"),
            has_validator: validation.is_some().then(|| says(&validation, "custom")),
            validator_gives_scores: says(&validation, "score"),
            validator_flags: settings.words("validator_flags")?.unwrap_or_default(),
            constants: constants(&settings)?,
            conventions: conventions(folder)?,
            domjudge,
        })
    }

    /// A file with the package's constants put in.
    pub(super) fn expanded(&self, folder: &Folder, file: &str) -> Result<String> {
        Ok(self.constants.put_into(folder.short_text(file)?))
    }
}

fn ignored_keys(settings: &Settings<'_>) -> Result<Vec<String>> {
    let is_in = |known: &str, key: &str| known.split(' ').any(|it| it == key);
    let limits = settings.map("limits")?.into_iter().map(|(key, _)| key);
    let limits = limits.filter(|key| !is_in(KNOWN_LIMITS, key)).map(|key| format!("limits.{key}"));
    // More points are always taken to be better.
    let objectives = ["scoring.objective", "grading.objective"].into_iter().map(String::from);
    let objectives =
        objectives.filter(|key| settings.text(key).is_ok_and(|it| it.as_deref() == Some("min")));
    Ok(settings
        .keys()
        .filter(|key| !is_in(KNOWN_KEYS, key))
        .chain(limits)
        .chain(objectives)
        .collect())
}

/// A line with commas in it holds phrases, though the format asks for words.
fn keywords(settings: &Settings<'_>) -> Result<Vec<String>> {
    Ok(match settings.text("keywords") {
        Ok(Some(line)) if line.contains(',') => {
            line.split(',').map(|it| it.trim().into()).collect()
        }
        _ => settings.words("keywords")?.unwrap_or_default(),
    })
}

fn constants(settings: &Settings<'_>) -> Result<Constants> {
    let mut constants = BTreeMap::new();
    for (name, value) in settings.map("constants")? {
        let own = settings.scalar("constants", value.get("value").unwrap_or(value))?;
        for (variant, value) in value.as_mapping().into_iter().flatten() {
            let [variant, value] = [variant, value].map(|it| settings.scalar("constants", it));
            constants.insert(format!("{name}.{}", variant?), value?);
        }
        constants.extend([(format!("{name}.value"), own.clone()), (name, own)]);
    }
    Ok(Constants(constants))
}

fn conventions(folder: &Folder) -> Result<Conventions> {
    if !folder.has(conventions::FILE) {
        return Ok(Conventions::default());
    }
    serde_norway::from_str(&folder.short_text(conventions::FILE)?)
        .map_err(|error| folder.error(conventions::FILE, text!(settings_bad_yaml, error)))
}

fn domjudge_settings(folder: &Folder) -> Result<BTreeMap<String, String>> {
    if !folder.has(DOMJUDGE_FILE) {
        return Ok(BTreeMap::new());
    }
    let text = folder.short_text(DOMJUDGE_FILE)?;
    let pairs = text.lines().filter_map(|line| line.split_once('='));
    let pairs = pairs.map(|(key, value)| (key.trim(), value.trim().trim_matches(['"', '\''])));
    let settings: BTreeMap<String, String> =
        pairs.filter(|(_, it)| !it.is_empty()).map(|(key, it)| (key.into(), it.into())).collect();
    if settings.contains_key("special_run") {
        return Err(folder.error(DOMJUDGE_FILE, text!(refused_special_run)));
    }
    Ok(settings)
}

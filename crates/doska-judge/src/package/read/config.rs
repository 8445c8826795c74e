//! `problem.yaml`, and the two files in which judges keep a time limit beside it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::yaml::Settings;
use super::{Folder, support};
use crate::Text;
use crate::package::error::{Result, words};
use crate::problem::Limits;

pub(super) const FILE: &str = "problem.yaml";
pub(super) const DOMJUDGE_FILE: &str = "domjudge-problem.ini";
const TIME_FILE: &str = ".timelimit";

const MAX_SECONDS: f64 = 60.0;
const MAX_MEMORY_MEGABYTES: f64 = 4096.0;
const MAX_OUTPUT_MEGABYTES: f64 = 256.0;

const KNOWN_KEYS: &str = "problem_format_version type name uuid version author credits source \
    source_url license rights_owner embargo_until limits keywords constants validation \
    validator_flags grading scoring allow_file_writing";
const KNOWN_LIMITS: &str = "time_limit time_multiplier time_multipliers time_safety_margin \
    time_resolution memory output code compilation_time compilation_memory validation_time \
    validation_memory validation_output validation_passes";

pub(super) struct Config {
    /// By language code.
    pub(super) names: BTreeMap<String, String>,
    /// A name in no stated language.
    pub(super) name: Option<String>,
    pub(super) keywords: Vec<String>,
    pub(super) limits: Limits,
    /// `None` where the package's folders have to tell.
    pub(super) has_validator: Option<bool>,
    pub(super) validator_flags: Vec<String>,
    constants: Vec<(String, String)>,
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
        for key in unknown_keys(&settings)? {
            let cause = words!("`{key}` is ignored", "ключ `{key}` не учитывается");
            warnings.push(folder.warning(FILE, cause));
        }
        let domjudge = domjudge_settings(folder)?;
        let (mut names, mut name) = (BTreeMap::new(), None);
        if settings.is_map("name") {
            for (code, value) in settings.map("name")? {
                names.insert(code, settings.scalar("name", value)?);
            }
        } else {
            name = settings.text("name")?.or_else(|| domjudge.get("name").cloned());
        }
        let mut constants = Vec::new();
        for (name, value) in settings.map("constants")? {
            let value = value.get("value").unwrap_or(value);
            constants.push((name, settings.scalar("constants", value)?));
        }
        Ok(Self {
            names,
            name,
            keywords: keywords(&settings)?,
            limits: limits(folder, &settings, &domjudge)?,
            has_validator: settings.words("validation")?.map(|it| it == ["custom"]),
            validator_flags: settings.words("validator_flags")?.unwrap_or_default(),
            constants,
            domjudge,
        })
    }

    /// A file with the package's constants put in.
    pub(super) fn expanded(&self, folder: &Folder, file: &str) -> Result<String> {
        let text = folder.short_text(file)?;
        Ok(self.constants.iter().fold(text, |text, (name, value)| {
            let forms = ["{{NAME}}", "{{NAME.value}}", "\\constant{NAME}"];
            forms.iter().fold(text, |text, form| text.replace(&form.replace("NAME", name), value))
        }))
    }
}

fn unknown_keys(settings: &Settings<'_>) -> Result<Vec<String>> {
    let is_in = |known: &str, key: &str| known.split(' ').any(|it| it == key);
    let limits = settings.map("limits")?.into_iter().map(|(key, _)| key);
    let limits = limits.filter(|key| !is_in(KNOWN_LIMITS, key)).map(|key| format!("limits.{key}"));
    Ok(settings.keys().filter(|key| !is_in(KNOWN_KEYS, key)).chain(limits).collect())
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
        let cause = words!(
            "interactive problems and others with `special_run` are not supported",
            "интерактивные и другие задачи со `special_run` не поддерживаются"
        );
        return Err(folder.error(DOMJUDGE_FILE, cause));
    }
    Ok(settings)
}

fn limits(
    folder: &Folder,
    settings: &Settings<'_>,
    domjudge: &BTreeMap<String, String>,
) -> Result<Limits> {
    let time = match settings.text("limits.time_limit")? {
        Some(text) => Some((FILE, text)),
        None if folder.has(TIME_FILE) => Some((TIME_FILE, folder.short_text(TIME_FILE)?)),
        None => domjudge.get("timelimit").map(|text| (DOMJUDGE_FILE, text.clone())),
    };
    let mut limits = Limits::default();
    if let Some((file, text)) = time {
        let text = text.trim();
        let seconds = number_within(text, 0.001, MAX_SECONDS).ok_or_else(|| {
            let cause = words!(
                "the time limit should be a number of seconds, over 0 and up to {MAX_SECONDS}, not `{text}`",
                "предел времени должен быть числом секунд, больше 0 и не больше {MAX_SECONDS}, а не `{text}`"
            );
            folder.error(file, cause)
        })?;
        limits.cpu = Duration::from_millis((seconds * 1000.0).round() as u64);
    }
    for (key, bytes, max) in [
        ("limits.memory", &mut limits.memory, MAX_MEMORY_MEGABYTES),
        ("limits.output", &mut limits.output, MAX_OUTPUT_MEGABYTES),
    ] {
        let Some(text) = settings.text(key)? else { continue };
        let megabytes = number_within(&text, 1.0, max).ok_or_else(|| {
            settings.error(words!(
                "`{key}` should be a number of MiB from 1 to {max}, not `{text}`",
                "в `{key}` нужно число МиБ от 1 до {max}, а не `{text}`"
            ))
        })?;
        *bytes = (megabytes.ceil() as u64) << 20;
    }
    Ok(limits)
}

fn number_within(text: &str, min: f64, max: f64) -> Option<f64> {
    text.parse().ok().filter(|number| (min..=max).contains(number))
}

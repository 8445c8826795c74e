//! The limits that a package states, in `problem.yaml` or in the files that judges keep beside it.

use std::collections::BTreeMap;
use std::time::Duration;

use super::Folder;
use super::config::{DOMJUDGE_FILE, FILE};
use super::yaml::Settings;
use crate::Text;
use crate::package::checker::CHECKER_LIMITS;
use crate::package::error::Result;
use crate::problem::Limits;

pub(super) const TIME_FILE: &str = ".timelimit";

pub(in crate::package) const MAX_SECONDS: f64 = 60.0;
const MAX_CHECKER_SECONDS: f64 = 600.0;
const MAX_MEMORY_MEGABYTES: f64 = 4096.0;
const MAX_OUTPUT_MEGABYTES: f64 = 256.0;

#[derive(Clone)]
pub(in crate::package) struct Allowance {
    /// Ours, where none is stated.
    pub(super) limits: Limits,
    pub(super) checker_limits: Limits,
    pub(in crate::package) time: Ground,
    pub(in crate::package) memory: Ground,
    /// A derived time limit is so many times what the slowest accepted solution takes,
    pub(in crate::package) multiplier: f64,
    /// rounded up to a multiple of so many seconds.
    pub(in crate::package) resolution: f64,
}

/// Where a limit comes from.
#[derive(Clone)]
pub(in crate::package) struct Ground {
    pub(in crate::package) is_stated: bool,
    pub(in crate::package) reason: Text,
}

impl Allowance {
    pub(super) fn read(
        folder: &Folder,
        settings: &Settings<'_>,
        domjudge: &BTreeMap<String, String>,
        is_legacy: bool,
    ) -> Result<Self> {
        let time = match settings.text("limits.time_limit")? {
            Some(text) => Some((FILE, text)),
            None if folder.has(TIME_FILE) => Some((TIME_FILE, folder.short_text(TIME_FILE)?)),
            None => domjudge.get("timelimit").map(|text| (DOMJUDGE_FILE, text.clone())),
        };
        let mut limits = Limits::default();
        if let Some((file, text)) = &time {
            let found = text.trim();
            let seconds = number_within(found, 0.001, MAX_SECONDS).ok_or_else(|| {
                folder.error(file, text!(limit_bad_time, most = MAX_SECONDS, found))
            })?;
            limits.cpu = Duration::from_millis((seconds * 1000.0).round() as u64);
        }
        let megabytes = |key, most| {
            let Some(found) = settings.text(key)? else { return Ok(None) };
            let bytes = number_within(&found, 1.0, most).map(|it| Some((it.ceil() as u64) << 20));
            bytes.ok_or_else(|| settings.error(text!(limit_bad_size, key, most, found)))
        };
        let memory = megabytes("limits.memory", MAX_MEMORY_MEGABYTES)?;
        limits.memory = memory.unwrap_or(limits.memory);
        let answers = folder.under("data").filter(|(file, _)| file.ends_with(".ans"));
        let longest = answers.filter_map(|(file, _)| Some(folder.metadata(file)?.len())).max();
        let ample = limits.output.max(2 * longest.unwrap_or(0));
        limits.output = megabytes("limits.output", MAX_OUTPUT_MEGABYTES)?.unwrap_or(ample);

        // These never stopped a package from being added, so an odd one is passed over.
        let lenient = |key: &str| number_within(&settings.text(key).ok()??, 0.001, f64::MAX);
        let bytes = |key, most: f64| lenient(key).map(|it| (it.min(most).ceil() as u64) << 20);
        let seconds = lenient("limits.validation_time").map(|it| it.min(MAX_CHECKER_SECONDS));
        let checker_limits = Limits {
            cpu: seconds.map_or(CHECKER_LIMITS.cpu, Duration::from_secs_f64),
            memory: bytes("limits.validation_memory", MAX_MEMORY_MEGABYTES)
                .unwrap_or(CHECKER_LIMITS.memory),
            output: bytes("limits.validation_output", MAX_OUTPUT_MEGABYTES)
                .unwrap_or(CHECKER_LIMITS.output),
        };
        let multiplier = lenient("limits.time_multipliers.ac_to_time_limit");
        let multiplier = multiplier.or_else(|| lenient("limits.time_multiplier"));
        let ground = |file: Option<&str>| Ground {
            is_stated: file.is_some(),
            reason: file.map_or_else(
                || text!(limit_usual),
                |it| text!(limit_stated, file = folder.source().own_name(it)),
            ),
        };
        Ok(Self {
            limits,
            checker_limits,
            time: ground(time.map(|(file, _)| file)),
            memory: ground(memory.map(|_| FILE)),
            multiplier: multiplier.unwrap_or(if is_legacy { 5.0 } else { 2.0 }),
            resolution: lenient("limits.time_resolution").unwrap_or(1.0),
        })
    }
}

fn number_within(text: &str, min: f64, max: f64) -> Option<f64> {
    text.parse().ok().filter(|number| (min..=max).contains(number))
}

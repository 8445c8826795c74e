//! Understanding a package, in the legacy, 2023-07 and 2025-09 layouts.

mod config;
mod data;
mod folder;
mod function;
mod kept;
mod node;
mod params;
mod programs;
mod statements;
mod support;
mod yaml;

pub(super) use folder::Folder;
pub(super) use kept::{FUNCTIONS_FOLDER, kept_solutions};

use super::error::Result;
use super::shelf::FORMAT;
use crate::Text;
use crate::problem::contents::{Details, Summary};
use crate::problem::{GENERATED_TESTS, SAMPLE_TESTS};
use config::Config;

pub(super) struct Package {
    pub(super) summary: Summary,
    pub(super) details: Details,
    pub(super) warnings: Vec<Text>,
}

impl Package {
    pub(super) fn read(folder: &Folder) -> Result<Self> {
        let mut warnings = Vec::new();
        let config = Config::read(folder, &mut warnings)?;
        let kept = kept_solutions(folder);
        let (function, engine) = function::function(folder, &kept)?.unzip();
        let validators = programs::output_validators(folder, &config, &mut warnings)?;
        let (titles, statements) = statements::statements(folder, &config, &mut warnings)?;
        let editorials = statements::editorials(folder, &config, &mut warnings)?;
        let (is_compared, has_reference) = (validators.is_empty(), function.is_some());
        let (tests, samples) =
            data::tests(folder, &config, is_compared, has_reference, &mut warnings)?;
        let engine = engine.flatten();
        let generates = function.is_some() && engine.is_none() && tests.len() == samples;
        if engine.is_some() && tests.is_empty() {
            return Err(folder.error("data", text!(engine_needs_tests)));
        }
        let summary = Summary {
            format: FORMAT,
            titles,
            keywords: config.keywords,
            cpu_milliseconds: config.limits.cpu.as_millis() as u64,
            memory_bytes: config.limits.memory,
            output_bytes: config.limits.output,
            tests: tests.len() + if generates { GENERATED_TESTS } else { 0 },
            samples: if tests.is_empty() { SAMPLE_TESTS } else { samples },
            key: None,
            engine,
        };
        let details = Details { statements, editorials, tests, validators, kept, function };
        Ok(Self { summary, details, warnings })
    }
}

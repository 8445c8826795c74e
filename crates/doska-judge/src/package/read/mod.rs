//! Understanding a package, in the legacy, 2023-07 and 2025-09 layouts.

mod allowance;
mod config;
mod data;
mod folder;
mod function;
mod groups;
mod inherited;
mod kept;
mod node;
mod params;
mod programs;
mod statements;
mod support;
mod yaml;

pub(super) use allowance::{Allowance, MAX_SECONDS};
pub(super) use folder::Folder;
pub(super) use kept::{FUNCTIONS_FOLDER, kept_solutions};

use super::conventions::Conventions;
use super::error::Result;
use super::shelf::FORMAT;
use crate::Text;
use crate::problem::contents::{Details, Summary};
use crate::problem::{GENERATED_TESTS, SAMPLE_TESTS};
use config::Config;
use data::Data;
use inherited::Inherited;

#[derive(Clone)]
pub(super) struct Package {
    pub(super) summary: Summary,
    pub(super) details: Details,
    pub(super) allowance: Allowance,
    pub(super) warnings: Vec<Text>,
}

impl Package {
    pub(super) fn read(folder: &Folder) -> Result<Self> {
        let mut warnings = folder.warnings.clone();
        let config = Config::read(folder, &mut warnings)?;
        let kept = kept_solutions(folder);
        let (function, engine) = function::function(folder, &kept)?.unzip();
        let validators = programs::output_validators(folder, &config, &mut warnings)?;
        let (titles, statements) = statements::statements(folder, &config, &mut warnings)?;
        let editorials = statements::editorials(folder, &config, &mut warnings)?;
        warnings.extend(statements::unshown_attachment(folder, [&statements, &editorials]));
        let settings = &Inherited::read(folder, &config, &mut warnings)?;
        let (uses_default_comparison, has_reference) = (validators.is_empty(), function.is_some());
        let data =
            Data { folder, config: &config, settings, uses_default_comparison, has_reference };
        let (tests, samples) = data.tests(&mut warnings)?;
        // A function problem's bounds and rules say what is valid, and it is passed or failed.
        let (input_validators, scoring) = match function {
            Some(_) => (Vec::new(), None),
            None => (
                programs::input_validators(folder, &config, &mut warnings),
                groups::scoring(folder, &config, settings, &tests)?,
            ),
        };
        let engine = engine.flatten();
        let generates = function.is_some() && engine.is_none() && tests.len() == samples;
        if engine.is_some() && tests.is_empty() {
            return Err(folder.error("data", text!(engine_needs_tests)));
        }
        let allowance = config.allowance;
        let summary = Summary {
            format: FORMAT,
            titles,
            keywords: config.keywords,
            cpu_milliseconds: allowance.limits.cpu.as_millis() as u64,
            memory_bytes: allowance.limits.memory,
            output_bytes: allowance.limits.output,
            tests: tests.len() + if generates { GENERATED_TESTS } else { 0 },
            samples: if tests.is_empty() { SAMPLE_TESTS } else { samples },
            key: None,
            engine,
        };
        let details = Details {
            statements,
            editorials,
            tests,
            validators,
            kept,
            function,
            input_validators,
            checker_limits: Some(allowance.checker_limits),
            constants: config.constants,
            conventions: Conventions { scoring, ..config.conventions },
            has_full_feedback: false,
        };
        Ok(Self { summary, details, allowance, warnings })
    }
}

/// The statements and the editorials alone.
pub(super) fn texts(folder: &Folder) -> Result<(Text, Text)> {
    let warnings = &mut Vec::new();
    let config = Config::read(folder, warnings)?;
    let (_, statements) = statements::statements(folder, &config, warnings)?;
    Ok((statements, statements::editorials(folder, &config, warnings)?))
}

//! Understanding a package, in the legacy, 2023-07 and 2025-09 layouts.

mod config;
mod data;
mod folder;
mod programs;
mod statements;
mod support;
mod yaml;

pub(super) use folder::{Folder, decode};

use super::error::Result;
use super::stored::{Details, FORMAT, Summary};
use crate::Text;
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
        let validators = programs::output_validators(folder, &config, &mut warnings)?;
        let (titles, statements) = statements::statements(folder, &config, &mut warnings)?;
        let editorials = statements::editorials(folder, &config, &mut warnings)?;
        let (tests, samples) = data::tests(folder, &config, validators.is_empty(), &mut warnings)?;
        let summary = Summary {
            format: FORMAT,
            titles,
            keywords: config.keywords,
            cpu_milliseconds: config.limits.cpu.as_millis() as u64,
            memory_bytes: config.limits.memory,
            output_bytes: config.limits.output,
            tests: tests.len(),
            samples,
        };
        let details = Details { statements, editorials, tests, validators };
        Ok(Self { summary, details, warnings })
    }
}

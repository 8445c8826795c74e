//! What the loader understood of a folder.
//!
//! An added problem stores it as JSON, and every later release has to open that: add fields with
//! defaults, and change none.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::signature::Signature;
use crate::{Language, Text};

pub(crate) const FUNCTION_FILE: &str = "doska.yaml";
pub(crate) const RULES_FILE: &str = "rules.py";

/// All that a list of problems needs. It is read on every request to the site.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Summary {
    pub(crate) format: u32,
    pub(crate) titles: Text,
    pub(crate) keywords: Vec<String>,
    pub(crate) cpu_milliseconds: u64,
    pub(crate) memory_bytes: u64,
    pub(crate) output_bytes: u64,
    /// The generated ones included.
    pub(crate) tests: usize,
    /// The first tests are the samples.
    pub(crate) samples: usize,
    /// What the history knows it by, if not by its name.
    #[serde(default)]
    pub(crate) key: Option<String>,
    /// The name of its hooks in the engine.
    #[serde(default)]
    pub(crate) engine: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Details {
    /// In Markdown.
    pub(crate) statements: Text,
    pub(crate) editorials: Text,
    pub(crate) tests: Vec<TestFiles>,
    /// Each has to accept an answer. With none, the default comparison decides.
    pub(crate) validators: Vec<ValidatorSource>,
    #[serde(default)]
    pub(crate) kept: Vec<Kept>,
    #[serde(default)]
    pub(crate) function: Option<Function>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct TestFiles {
    /// Paths within the package.
    pub(crate) input: String,
    /// Without it, the reference answers.
    pub(crate) answer: Option<String>,
    pub(crate) validator_arguments: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ValidatorSource {
    /// The main file's path within the package.
    pub(crate) path: String,
    pub(crate) language: Language,
    pub(crate) main: String,
    /// The files beside it, by name.
    pub(crate) others: BTreeMap<String, String>,
}

/// A solution that comes with the problem.
#[derive(Serialize, Deserialize)]
pub(crate) struct Kept {
    /// Within the package.
    pub(crate) path: String,
    pub(crate) language: Language,
    /// Names the verdict that it has to get, such as `wrong_answer`.
    pub(crate) folder: String,
}

/// What `doska.yaml` says.
#[derive(Serialize, Deserialize)]
pub(crate) struct Function {
    pub(crate) signature: Arc<Signature>,
    /// What to tell the learner, by the mistake's id.
    pub(crate) mistakes: BTreeMap<String, Text>,
    pub(crate) has_rules: bool,
    pub(crate) similar: Vec<String>,
    pub(crate) aliases: Vec<String>,
}

impl TestFiles {
    /// Such as `secret/07-large`.
    pub(crate) fn name(&self) -> &str {
        let path = self.input.strip_prefix("data/").unwrap_or(&self.input);
        path.rsplit_once('.').map_or(path, |(stem, _)| stem)
    }
}

impl Kept {
    /// Its file's name up to the first dot, which for a wrong solution is the mistake's id.
    pub(crate) fn id(&self) -> &str {
        self.path.rsplit('/').next().and_then(|name| name.split('.').next()).unwrap_or_default()
    }

    pub(crate) fn is_accepted(&self) -> bool {
        self.folder == "accepted"
    }
}

impl Details {
    /// The accepted solution named `reference`, or else the first whose language is installed.
    pub(crate) fn reference(&self) -> Option<&Kept> {
        let mut accepted = self.kept.iter().filter(|it| it.is_accepted());
        (accepted.clone().find(|it| it.id() == "reference"))
            .or_else(|| accepted.clone().find(|it| it.language.is_installed()))
            .or_else(|| accepted.next())
    }
}

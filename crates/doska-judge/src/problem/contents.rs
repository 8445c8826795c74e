//! What the loader understood of a folder.
//!
//! An added problem stores it as JSON, and every later release has to open that: add fields with
//! defaults, and change none.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Limits;
use crate::package::conventions::Conventions;
use crate::signature::Signature;
use crate::{Language, Text};

pub(crate) const FUNCTION_FILE: &str = "doska.yaml";
pub(crate) const RULES_FILE: &str = "rules.py";

/// All that a list of problems needs. It is read on every request to the site.
#[derive(Clone, Default, Serialize, Deserialize)]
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

#[derive(Clone, Serialize, Deserialize)]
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
    #[serde(default)]
    pub(crate) input_validators: Vec<ValidatorSource>,
    #[serde(default)]
    pub(crate) checker_limits: Option<Limits>,
    #[serde(default)]
    pub(crate) constants: Constants,
    /// With the groups of a scored problem in any format.
    #[serde(default)]
    pub(crate) conventions: Conventions,
    /// Its teacher lets learners see every test that they fail.
    #[serde(default)]
    pub(crate) has_full_feedback: bool,
}

/// By `NAME` and `NAME.VARIANT`.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(crate) struct Constants(pub(crate) BTreeMap<String, String>);

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct TestFiles {
    /// Paths within the package.
    pub(crate) input: String,
    /// Without it, the reference answers.
    pub(crate) answer: Option<String>,
    pub(crate) validator_arguments: Vec<String>,
    /// By the input validator's name, which is empty for all of them.
    #[serde(default)]
    pub(crate) input_arguments: BTreeMap<String, Vec<String>>,
    #[serde(default)]
    pub(crate) has_full_feedback: bool,
    #[serde(default)]
    pub(crate) hint: Option<String>,
    /// The files that a learner is shown in place of the real ones.
    #[serde(default)]
    pub(crate) shown_input: Option<String>,
    #[serde(default)]
    pub(crate) shown_answer: Option<String>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct ValidatorSource {
    /// The main file's path within the package.
    pub(crate) path: String,
    pub(crate) language: Language,
    pub(crate) main: String,
    /// The files beside it, by name.
    pub(crate) others: BTreeMap<String, String>,
}

/// A solution that comes with the problem.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Kept {
    /// Within the package.
    pub(crate) path: String,
    pub(crate) language: Language,
    /// Names the verdict that it has to get, such as `wrong_answer`.
    pub(crate) folder: String,
    #[serde(default)]
    pub(crate) is_model: bool,
}

/// What `doska.yaml` says.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Function {
    pub(crate) signature: Arc<Signature>,
    /// What to tell the learner, by the mistake's id.
    pub(crate) mistakes: BTreeMap<String, Text>,
    pub(crate) has_rules: bool,
    pub(crate) similar: Vec<String>,
    pub(crate) aliases: Vec<String>,
}

impl Constants {
    pub(crate) fn put_into(&self, text: String) -> String {
        self.0.iter().fold(text, |text, (name, value)| {
            let forms = [format!("{{{{{name}}}}}"), format!("\\constant{{{name}}}")];
            forms.iter().fold(text, |text, form| text.replace(form, value))
        })
    }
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
    /// The accepted solution named `reference`, or else the model one, or else the first whose language is installed.
    pub(crate) fn reference(&self) -> Option<&Kept> {
        let mut accepted = self.kept.iter().filter(|it| it.is_accepted());
        (accepted.clone().find(|it| it.id() == "reference"))
            .or_else(|| accepted.clone().find(|it| it.is_model && it.language.is_installed()))
            .or_else(|| accepted.clone().find(|it| it.language.is_installed()))
            .or_else(|| accepted.next())
    }
}

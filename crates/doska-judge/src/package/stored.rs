//! What is kept of an added problem, in `problems/NAME/` under the home folder.
//!
//! Every later release has to open this: add fields with defaults, and change none.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use doska::Lang;
use serde::{Deserialize, Serialize};

use crate::Language;

pub(super) const FORMAT: u32 = 1;
pub(super) const SUMMARY_FILE: &str = "summary.json";
pub(super) const DETAILS_FILE: &str = "details.json";
/// The teacher's files, byte for byte.
pub(super) const PACKAGE_FOLDER: &str = "package";

pub(super) fn shelf(home: &Path) -> PathBuf {
    home.join("problems")
}

/// All that a list of problems needs. It is read on every request to the site.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Summary {
    pub(super) format: u32,
    pub(super) titles: Translations,
    pub(super) keywords: Vec<String>,
    pub(super) cpu_milliseconds: u64,
    pub(super) memory_bytes: u64,
    pub(super) output_bytes: u64,
    pub(super) tests: usize,
    /// The first tests are the samples.
    pub(super) samples: usize,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Details {
    /// In Markdown with no formulas.
    pub(super) statements: Translations,
    pub(super) editorials: Translations,
    pub(super) tests: Vec<TestFiles>,
    /// Each has to accept an answer. With none, the default comparison decides.
    pub(super) validators: Vec<ValidatorSource>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct TestFiles {
    /// Paths within the package.
    pub(super) input: String,
    pub(super) answer: String,
    pub(super) validator_arguments: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct ValidatorSource {
    /// The main file's path within the package.
    pub(super) path: String,
    pub(super) language: Language,
    pub(super) main: String,
    /// The files beside it, by name.
    pub(super) others: BTreeMap<String, String>,
}

/// One text by language code.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Translations(pub(super) BTreeMap<String, String>);

impl Translations {
    /// The text in `lang`, or else in English, or else in any language.
    pub(super) fn get(&self, lang: Lang) -> Option<&str> {
        let find = |lang| self.0.iter().find(|(code, _)| Lang::from_tag(code) == Some(lang));
        let found = find(lang).or_else(|| find(Lang::En)).or_else(|| self.0.iter().next());
        found.map(|(_, text)| text.as_str())
    }
}

//! `language.yaml`: what holds for a language whatever the solution.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use regex_lite::Regex;
use serde::Deserialize;

use super::{Language, file, toolchain};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Definition {
    pub(super) name: String,
    pub(super) order: u32,
    pub(super) extensions: Vec<String>,
    pub(super) install: Install,
    /// The names on the `PATH`, of which one will do.
    pub(super) programs: Vec<String>,
    /// Another language, whose tools this one uses too.
    pub(super) needs: Option<Language>,
    /// A shell script, or its file, that prints facts about the toolchain, as `NAME VALUE` a line.
    pub(super) find: String,
    /// A shell script whose output holds the version.
    pub(super) version: String,
    #[serde(default)]
    pub(super) programs_only: bool,
    /// Names that an argument cannot have, parted by spaces.
    #[serde(default)]
    pub(super) keywords: String,
    /// Whether the driver takes text as JSON strings, and not as lists of code points.
    #[serde(default)]
    pub(crate) reads_json: bool,
    /// Found in what a compiler says of a source, and not when it cannot start.
    pub(crate) complaint: Pattern,
    /// Replacements that take our own names out of a compiler's words and of a crash.
    #[serde(default)]
    tidy: Vec<(Pattern, String)>,
}

/// Package names, by package manager.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Install {
    /// None where Debian's is missing or too old.
    apt: Option<String>,
    brew: String,
    conda: Option<String>,
}

/// A regular expression. It is compiled when first used, as most never are.
#[derive(Debug, Deserialize)]
#[serde(from = "String")]
pub(crate) struct Pattern(String, OnceLock<Regex>);

impl Definition {
    pub(super) fn of(language: Language) -> &'static Self {
        static ALL: LazyLock<HashMap<&str, OnceLock<Definition>>> =
            LazyLock::new(|| Language::ids().map(|id| (id, OnceLock::new())).collect());
        ALL[language.id()].get_or_init(|| {
            let path = format!("{}/language.yaml", language.id());
            serde_norway::from_str(file(&path).unwrap_or_default())
                .unwrap_or_else(|error| panic!("{path}: {error}"))
        })
    }

    pub(crate) fn tidy(&self, words: &str) -> String {
        let apply = |words: String, (pattern, with): &(Pattern, String)| {
            pattern.replace_all(&words, with).into_owned()
        };
        self.tidy.iter().fold(words.to_owned(), apply)
    }
}

impl Install {
    pub(super) fn command(&self) -> String {
        let has = |program| toolchain::on_path(&[program]).is_some();
        let is_debian = std::path::Path::new("/etc/debian_version").exists();
        match (&self.apt, &self.conda) {
            (Some(packages), _) if is_debian => format!("sudo apt install {packages}"),
            (_, Some(packages)) if cfg!(target_os = "linux") && !has("brew") => {
                let conda = ["micromamba", "mamba"].into_iter().find(|it| has(it));
                format!("{} install -c conda-forge {packages}", conda.unwrap_or("conda"))
            }
            _ => format!("brew install {}", self.brew),
        }
    }
}

impl From<String> for Pattern {
    fn from(text: String) -> Self {
        Self(text, OnceLock::new())
    }
}

impl std::ops::Deref for Pattern {
    type Target = Regex;

    fn deref(&self) -> &Regex {
        self.1.get_or_init(|| Regex::new(&self.0).unwrap_or_else(|it| panic!("{}: {it}", self.0)))
    }
}

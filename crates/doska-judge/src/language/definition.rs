//! `language.yaml`: what holds for a language whatever the solution.

use std::collections::HashMap;
use std::sync::{LazyLock, OnceLock};

use regex_lite::Regex;
use serde::Deserialize;
use serde_norway::Mapping;

use super::{Language, file, toolchain};

const MAX_REPORT: usize = 64 << 10;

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
    /// A shell script that prints facts about the toolchain, as `NAME VALUE` a line.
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
    /// What a runtime says when it crashes for want of memory.
    #[serde(default)]
    pub(crate) out_of_memory: Vec<String>,
    /// Replacements that take our own names out of a compiler's words and of a crash.
    #[serde(default)]
    tidy: Vec<(Pattern, String)>,
    /// The lines to keep of what a compiler says of a source that it accepts.
    warnings: Option<Pattern>,
    /// What to say of the output of a build with checks. The first that matches is taken.
    #[serde(default)]
    pub(crate) findings: Vec<(Pattern, String)>,
    /// The ids of messages, by what an error has in it.
    #[serde(default)]
    pub(crate) hints: Vec<(Pattern, String)>,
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
            let keys = keys_of(language.id()).into();
            serde_norway::from_value(keys).unwrap_or_else(|it| panic!("{}: {it}", language.id()))
        })
    }

    pub(crate) fn warnings<'a>(&self, words: &'a str) -> impl Iterator<Item = &'a str> {
        words.lines().filter(|line| self.warnings.as_ref().is_some_and(|it| it.is_match(line)))
    }

    pub(crate) fn finding(&self, report: &str) -> Option<String> {
        // A solution may print much before it fails, and these patterns are slow.
        let report = &report[report.floor_char_boundary(report.len().saturating_sub(MAX_REPORT))..];
        self.findings.iter().find_map(|(pattern, words)| {
            let mut finding = String::new();
            pattern.captures(report)?.expand(words, &mut finding);
            Some(finding)
        })
    }

    pub(crate) fn tidy(&self, words: &str) -> String {
        let apply = |words: String, (pattern, with): &(Pattern, String)| {
            pattern.replace_all(&words, with).into_owned()
        };
        self.tidy.iter().fold(words.to_owned(), apply)
    }
}

/// With `like: ID`, the keys that are missing come from that language.
fn keys_of(id: &str) -> Mapping {
    let text = file(&format!("{id}/language.yaml")).unwrap_or_default();
    let mut own: Mapping = serde_norway::from_str(text).unwrap_or_else(|it| panic!("{id}: {it}"));
    let mut keys = own.remove("like").and_then(|it| it.as_str().map(keys_of)).unwrap_or_default();
    keys.extend(own);
    keys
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

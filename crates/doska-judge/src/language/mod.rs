//! The languages that solutions are written in. Each is a folder in `languages/`, which
//! `docs/languages.md` describes.

mod definition;
mod plan;
mod template;
mod toolchain;
mod typescript;
mod words;

use std::path::Path;

use doska::Lang;
use doska_words::say;
use include_dir::{Dir, include_dir};
use minijinja::context;
use serde::{Deserialize, Deserializer, Serialize, de};

pub(crate) use definition::{Definition, Pattern};
pub(crate) use plan::{Attempt, Plan, Preparation, Privileges};
pub(crate) use toolchain::Toolchain;

use crate::signature::Signature;
use crate::{JudgeError, Text};

static FOLDERS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/languages");

/// A programming language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Language(&'static str);

impl Language {
    /// The language of a problem's hooks, and of Run in the browser.
    pub const PYTHON: Self = Self("python");

    /// For an id that is known to exist. [`Self::from_id`] is for all others.
    pub const fn named(id: &'static str) -> Self {
        Self(id)
    }

    /// In alphabetical order. Unlike [`Self::all`], it reads no folder.
    pub fn ids() -> impl Iterator<Item = &'static str> {
        FOLDERS.dirs().filter_map(|folder| folder.path().to_str())
    }

    /// In the order in which they are offered.
    pub fn all() -> Vec<Self> {
        let mut all: Vec<_> = Self::ids().map(Self).collect();
        all.sort_by_key(|language| language.definition().order);
        all
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ids().find(|&known| known == id).map(Self)
    }

    /// The language that a file's extension stands for, in any case.
    pub fn of_file(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ids().map(Self).find(|it| it.definition().extensions.contains(&extension))
    }

    /// The name in JSON and in the store.
    pub fn id(self) -> &'static str {
        self.0
    }

    /// The name for a person.
    pub fn name(self) -> &'static str {
        &self.definition().name
    }

    /// The usual extension of its files.
    pub fn extension(self) -> &'static str {
        &self.definition().extensions[0]
    }

    /// Whether a solution may be a function, and not only a program.
    pub fn takes_functions(self) -> bool {
        !self.definition().programs_only
    }

    /// Code to start from. It runs, and gives an answer of the right type.
    pub fn starter(self, signature: Option<&Signature>, lang: Lang) -> String {
        let note = match signature {
            Some(Signature { changes: Some(index), params, .. }) if self.takes_functions() => {
                say!(lang, starter_changes, name = params[*index].name)
            }
            Some(_) if self.takes_functions() => say!(lang, starter_returns),
            Some(_) => say!(lang, starter_prints),
            None => say!(lang, starter_program),
        };
        let alias = signature.map(|it| say!(lang, starter_alias, function = it.function));
        let values = context! { note, alias, ..template::signature(self, signature) };
        template::render(self, "starter.jinja", values).into_output()
    }

    /// Whether its toolchain is on the `PATH`, and works.
    pub fn is_installed(self) -> bool {
        Toolchain::of(self).is_ok()
    }

    /// Asks the toolchain.
    pub fn version(self) -> Result<String, JudgeError> {
        Toolchain::of(self)?.version()
    }

    /// A command that installs the toolchain on this machine.
    pub fn install_command(self) -> String {
        self.definition().install.command()
    }

    /// Advice on a failure that learners of this language often meet, from the words of its error.
    pub(crate) fn hint(self, error: &str) -> Option<Text> {
        let (_, id) = self.definition().hints.iter().find(|(sign, _)| sign.is_match(error))?;
        let words = |lang: Lang| crate::words::LANGUAGES.find(lang.code(), id, &[]);
        Some(Text::new(|lang| words(lang).unwrap_or_default()))
    }

    pub(crate) fn definition(self) -> &'static Definition {
        Definition::of(self)
    }
}

impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let id = String::deserialize(deserializer)?;
        Self::from_id(&id).ok_or_else(|| de::Error::custom(format!("unknown language `{id}`")))
    }
}

/// A file under `languages/`, such as `c/driver.h`.
fn file(path: &str) -> Option<&'static str> {
    FOLDERS.get_file(path)?.contents_utf8()
}

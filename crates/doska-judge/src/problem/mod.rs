//! A problem: a folder, and what the loader understood of it.
//!
//! It is data. Whatever has to run its code, from an answer to a picture, is in `exam`.

mod about;
pub(crate) mod contents;
mod feedback;
pub(crate) mod files;
mod shown;
mod statement;
mod test;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use doska::Lang;

pub(crate) use about::INDEX;
pub use about::{Difficulty, Topic};
pub(crate) use feedback::Check;
pub use feedback::{Evidence, Fault};
pub use test::{Limits, Test};

pub use crate::exam::Example;
use crate::exam::Suite;
use crate::hooks::Engine;
use crate::signature::Signature;
use crate::{Language, Source, Text};
use contents::{Details, Function, Kept, Summary};
use files::Files;

/// How many of the fixed tests Run takes, at most.
pub const SAMPLE_TESTS: usize = 3;

/// How many tests a function problem gets when its folder has no secret ones.
pub(crate) const GENERATED_TESTS: usize = 40;

/// How a problem came to be here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Provenance {
    BuiltIn,
    Added,
    /// It is read where its author keeps it. Nothing of it has been checked, and nothing is secret.
    Path,
}

/// A problem that solutions can be judged on.
pub struct Problem {
    pub(crate) id: String,
    pub(crate) key: String,
    pub(crate) provenance: Provenance,
    pub(crate) files: Files,
    pub(crate) summary: Summary,
    pub(crate) details: Lazy<Result<Details, Fault>>,
    /// Kept once it has been made.
    pub(crate) suite: OnceLock<Suite>,
}

/// What is read only when it is first needed.
pub(crate) struct Lazy<T>(OnceLock<T>, Box<dyn Fn() -> T + Send + Sync>);

impl<T> Lazy<T> {
    pub(crate) fn new(read: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self(OnceLock::new(), Box::new(read))
    }

    pub(crate) fn ready(value: T) -> Self {
        Self(value.into(), Box::new(|| unreachable!("the value is there")))
    }
}

impl Problem {
    /// The name used in commands and addresses. A problem at a path goes by that path.
    pub fn id(&self) -> &str {
        &self.id
    }

    /// What the history knows it by. It tells apart problems that have had the same id.
    pub fn key(&self) -> &str {
        &self.key
    }

    /// Whether a teacher added it. Its tests past the samples are then secret, and not just hidden.
    pub fn is_added(&self) -> bool {
        self.provenance == Provenance::Added
    }

    /// The title, as plain text.
    pub fn title(&self, lang: Lang) -> String {
        self.summary.titles.find(lang).unwrap_or(&self.id).to_owned()
    }

    /// The engine's puzzle that it is about: `snakes`, `knight` or `othello`.
    pub fn puzzle(&self) -> Option<&'static str> {
        self.engine().map(|engine| engine.puzzle)
    }

    /// The solution explained, in Markdown, with no title.
    pub fn editorial(&self, lang: Lang) -> Option<String> {
        self.details().ok()?.editorials.find(lang).map(str::to_owned)
    }

    /// Code to start from.
    pub fn starter(&self, language: Language, lang: Lang) -> String {
        language.starter(self.signature().map(Arc::as_ref), lang)
    }

    pub fn limits(&self) -> Limits {
        Limits {
            cpu: Duration::from_millis(self.summary.cpu_milliseconds),
            memory: self.summary.memory_bytes,
            output: self.summary.output_bytes,
        }
    }

    /// How to call a solution that is a function. Without it, every solution is a program.
    pub fn signature(&self) -> Option<&Arc<Signature>> {
        self.function().map(|function| &function.signature)
    }

    /// The ids of the problems that its author calls similar.
    pub fn similar(&self) -> &[String] {
        self.function().map_or(&[], |function| &function.similar)
    }

    /// Other names that people look for it by.
    pub fn aliases(&self) -> &[String] {
        self.function().map_or(&[], |function| &function.aliases)
    }

    /// The number of fixed tests, without loading them.
    pub fn test_count(&self) -> usize {
        self.summary.tests
    }

    /// How many of the first fixed tests a learner may see.
    pub fn sample_count(&self) -> usize {
        self.summary.samples
    }

    /// Of two that were found under one key: whether nothing replaced the problem in between.
    pub fn is_same_version(&self, other: &Self) -> bool {
        self.files.version() == other.files.version()
    }

    /// A problem that cannot be loaded is still listed, and says why when it is used.
    pub(crate) fn details(&self) -> Result<&Details, Fault> {
        self.details.0.get_or_init(&self.details.1).as_ref().map_err(Fault::clone)
    }

    pub(crate) fn function(&self) -> Option<&Function> {
        self.details().ok()?.function.as_ref()
    }

    pub(crate) fn engine(&self) -> Option<&'static Engine> {
        Engine::named(self.summary.engine.as_deref()?)
    }

    /// One of its files, as text.
    pub(crate) fn text(&self, file: &str) -> Result<String, Fault> {
        let bytes = self.files.read(file).map_err(|error| match self.provenance {
            Provenance::Added => text!(stored_file_damaged),
            _ => text!(file_unreadable, error),
        });
        let decode = |bytes| files::decode(bytes).map_err(|it| Text::new(|lang| it.cause(lang)));
        bytes.and_then(decode).map_err(|cause| self.fault(file, None, cause))
    }

    /// A solution that comes with it, with the package's constants put in.
    pub(crate) fn source(&self, kept: &Kept) -> Result<Source, Fault> {
        let text = self.details()?.constants.put_into(self.text(&kept.path)?);
        Source::new(kept.language, text)
            .map_err(|_| self.fault(&kept.path, None, text!(kept_too_long)))
    }

    /// A fault in one of its files.
    pub(crate) fn fault(&self, file: &str, line: Option<usize>, cause: Text) -> Fault {
        Fault::at(PathBuf::from(&self.id).join(self.files.own_name(file)), line, cause)
    }
}

//! The files of a package. Nothing is read until all of them are known to be within bounds.

use std::collections::BTreeSet;
use std::fs;
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use include_dir::Dir;

use super::allowance::TIME_FILE;
use super::config::{self, DOMJUDGE_FILE};
use super::programs::is_code;
use super::statements::{DOMJUDGE_STATEMENT, MARKUPS};
use crate::Text;
use crate::package::bounds::{Tally, is_hidden};
use crate::package::conventions;
use crate::package::error::{PackageError, Result};
use crate::problem::contents::{FUNCTION_FILE, RULES_FILE};
use crate::problem::files::{Files, decode};

/// For settings, statements and each file of a validator.
const MAX_TEXT_BYTES: u64 = 1 << 20;

/// What the format defines. Whatever else a teacher keeps in the folder is left alone.
const NEEDED_PARTS: [&str; 14] = [
    config::FILE,
    conventions::FILE,
    FUNCTION_FILE,
    RULES_FILE,
    TIME_FILE,
    DOMJUDGE_FILE,
    "problem_statement",
    "statement",
    "data",
    "graders",
    "include",
    "output_validator",
    "output_validators",
    "static_validator",
];
/// A problem is judged the same without these.
const OTHER_PARTS: [&str; 11] = [
    DOMJUDGE_STATEMENT,
    super::FUNCTIONS_FOLDER,
    "solution",
    "attachments",
    "generators",
    "input_format_validators",
    "input_validators",
    "submissions",
    "answer_validators",
    "input_visualizer",
    "output_visualizer",
];

/// Files are named by their paths within the package.
pub(in crate::package) struct Folder {
    /// As the teacher gave it.
    root: PathBuf,
    real_root: PathBuf,
    source: Files,
    files: BTreeSet<String>,
    tally: Tally,
    /// Of the links that were not followed.
    pub(super) warnings: Vec<Text>,
}

impl Folder {
    pub(in crate::package) fn survey(root: &Path) -> Result<Self> {
        let real_root = root.canonicalize().map_err(PackageError::reading(root))?;
        Self::survey_as(root, &real_root, Files::Folder(real_root.clone()))
    }

    /// The folder at `real_root`, which messages call `root`.
    pub(in crate::package) fn survey_as(
        root: &Path,
        real_root: &Path,
        source: Files,
    ) -> Result<Self> {
        let real_root = real_root.canonicalize().map_err(PackageError::reading(root))?;
        let mut folder = Self::empty(root, real_root, source);
        for part in NEEDED_PARTS.into_iter().chain(OTHER_PARTS) {
            if folder.real_root.join(part).symlink_metadata().is_ok() {
                folder.visit(part.to_owned())?;
            }
        }
        Ok(folder)
    }

    pub(in crate::package) fn embedded(root: &'static Dir<'static>) -> Self {
        let mut folder = Self::empty(root.path(), PathBuf::new(), Files::Embedded(root));
        let mut unseen = vec![root];
        while let Some(inner) = unseen.pop() {
            unseen.extend(inner.dirs().filter(|it| !it.path().ends_with("__pycache__")));
            let names =
                inner.files().filter_map(|it| it.path().strip_prefix(root.path()).ok()?.to_str());
            folder.files.extend(names.map(str::to_owned));
        }
        folder
    }

    fn empty(root: &Path, real_root: PathBuf, source: Files) -> Self {
        Self {
            root: root.to_owned(),
            real_root,
            source,
            files: BTreeSet::new(),
            tally: Tally::default(),
            warnings: Vec::new(),
        }
    }

    pub(in crate::package) fn source(&self) -> Files {
        self.source.clone()
    }

    pub(super) fn is_embedded(&self) -> bool {
        matches!(self.source, Files::Embedded(_))
    }

    /// Whether it was made from another format.
    pub(super) fn is_converted(&self) -> bool {
        matches!(&self.source, Files::Temporary(it) if !it.own_names.is_empty())
    }

    fn visit(&mut self, name: String) -> Result<()> {
        let (real, metadata) = match self.resolve(&name) {
            Ok(found) => found,
            Err(why) if is_needed(&name, self.real_root.join(&name).is_dir()) => {
                return Err(self.error(&name, why));
            }
            Err(why) => {
                let cause = Text::new(|lang| {
                    doska_words::say!(lang, package_left_out, why = why.get(lang))
                });
                self.warnings.push(self.warning(&name, cause));
                return Ok(());
            }
        };
        let bytes = if metadata.is_file() { metadata.len() } else { 0 };
        self.tally.add(&name, bytes).map_err(|cause| self.error(&name, cause))?;
        if metadata.is_file() {
            self.files.insert(name);
            return Ok(());
        }
        let place = self.place(&name);
        for entry in fs::read_dir(real).map_err(PackageError::reading(&place))? {
            let child = entry.map_err(PackageError::reading(&place))?.file_name().into_string();
            let child = child
                .map_err(|it| PackageError::at(&place.join(it), text!(package_name_not_utf8)))?;
            if !is_hidden(&child) {
                self.visit(format!("{name}/{child}"))?;
            }
        }
        Ok(())
    }

    /// Where `name` leads, if that is a file or a folder of the package.
    fn resolve(&self, name: &str) -> std::result::Result<(PathBuf, fs::Metadata), Text> {
        let unreadable = |error: std::io::Error| text!(package_unreadable, error);
        let real = self.real_root.join(name).canonicalize().map_err(unreadable)?;
        if !real.starts_with(&self.real_root) {
            return Err(text!(package_link_outside));
        }
        let metadata = real.metadata().map_err(unreadable)?;
        if !metadata.is_file() && !metadata.is_dir() {
            return Err(text!(package_not_a_file));
        }
        Ok((real, metadata))
    }

    /// Of a file on the disk.
    pub(super) fn metadata(&self, file: &str) -> Option<fs::Metadata> {
        (!self.is_embedded()).then(|| self.real_root.join(file).metadata().ok())?
    }

    pub(in crate::package) fn is_executable(&self, file: &str) -> bool {
        self.metadata(file).is_some_and(|it| it.permissions().mode() & 0o100 != 0)
    }

    pub(in crate::package) fn files(&self) -> impl Iterator<Item = &str> {
        self.files.iter().map(String::as_str)
    }

    /// The files at any depth in `folder`: the whole path, and the part after `folder/`.
    pub(in crate::package) fn under(&self, folder: &str) -> impl Iterator<Item = (&str, &str)> {
        self.files().filter_map(move |it| Some((it, it.strip_prefix(folder)?.strip_prefix('/')?)))
    }

    pub(in crate::package) fn has(&self, file: &str) -> bool {
        self.files.contains(file)
    }

    pub(in crate::package) fn place(&self, name: &str) -> PathBuf {
        self.root.join(self.source.own_name(name))
    }

    pub(super) fn error(&self, name: &str, cause: Text) -> PackageError {
        PackageError::at(&self.place(name), cause)
    }

    pub(super) fn warning(&self, name: &str, cause: Text) -> Text {
        self.error(name, cause).into_warning()
    }

    pub(in crate::package) fn open(&self, file: &str) -> Result<Box<dyn Read>> {
        self.source.open(file).map_err(PackageError::reading(&self.place(file)))
    }

    pub(in crate::package) fn text(&self, file: &str) -> Result<String> {
        let bytes = self.source.read(file).map_err(PackageError::reading(&self.place(file)))?;
        decode(bytes).map_err(|error| self.error(file, Text::new(|lang| error.cause(lang))))
    }

    /// A file that a person wrote, as test data need not be.
    pub(super) fn short_text(&self, file: &str) -> Result<String> {
        if self.metadata(file).is_some_and(|it| it.len() > MAX_TEXT_BYTES) {
            return Err(
                self.error(file, text!(package_file_too_large, limit = MAX_TEXT_BYTES >> 20))
            );
        }
        self.text(file)
    }
}

/// Whether leaving it out could change what is judged or shown.
fn is_needed(name: &str, is_folder: bool) -> bool {
    let (name, ends) =
        (name.to_lowercase(), |name: &str, ends: &[&str]| ends.iter().any(|it| name.ends_with(it)));
    let Some((part, within)) = name.split_once('/') else { return NEEDED_PARTS.contains(&&*name) };
    match part {
        "data" => {
            let is_judged =
                ["sample", "secret"].contains(&within.split('/').next().unwrap_or(within));
            let is_test =
                is_folder || !within.contains('.') || ends(within, &[".in", ".ans", ".yaml"]);
            (is_judged && is_test) || ["testdata.yaml", "test_group.yaml"].contains(&within)
        }
        "statement" | "problem_statement" => {
            within.starts_with("problem.") && ends(within, &MARKUPS[..2])
        }
        "output_validator" | "output_validators" => is_folder || is_code(within),
        _ => NEEDED_PARTS.contains(&part),
    }
}

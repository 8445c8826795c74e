//! The one way to a [`Problem`], from a folder that is built in, added, or anywhere on the disk.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use include_dir::{Dir, include_dir};

use super::error::{PackageError, Result};
use super::read::{Folder, Package};
use super::{convert, timing};
use crate::exam::Exam;
use crate::problem::contents::{Details, Summary};
use crate::problem::files::Files;
use crate::problem::{Fault, INDEX, Lazy, Problem, Provenance};

static FOLDERS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/problems");

/// Begins the history's key for our problems. No added problem's name holds a colon.
const OUR_KEY: &str = "doska:";

/// The one of our problems that has this name. It is loaded when first asked for.
pub fn built_in(name: &str) -> Option<Arc<Problem>> {
    built_in_as(name, name)
}

/// The same under an id that may differ from its name.
pub(crate) fn built_in_as(name: &str, id: &str) -> Option<Arc<Problem>> {
    static LOADED: LazyLock<Mutex<HashMap<String, Arc<Problem>>>> = LazyLock::new(Mutex::default);
    let loaded = || LOADED.lock().unwrap_or_else(PoisonError::into_inner);
    if let Some(problem) = loaded().get(id) {
        return Some(problem.clone());
    }
    let folder = FOLDERS.get_dir(INDEX.problems.iter().find(|it| *it == name)?)?;
    let folder = Folder::embedded(folder);
    let problem = Problem::new(id, Provenance::BuiltIn, folder.source(), Package::read(&folder));
    let key = if problem.is_reserved() { name.to_owned() } else { format!("{OUR_KEY}{name}") };
    Some(loaded().entry(id.to_owned()).or_insert(Arc::new(Problem { key, ..problem })).clone())
}

/// Our problems, in the order in which they are listed.
pub fn all_built_in() -> Vec<Arc<Problem>> {
    INDEX.problems.iter().filter_map(|id| built_in(id)).collect()
}

/// The problem in a folder. An error means that there is none: one with a fault in it opens, and
/// says so when it is used.
pub fn at_path(path: &Path) -> Result<Problem> {
    let (folder, _) = &convert::single(path, false)?;
    let mut package = Package::read(folder);
    if let Ok(package) = &mut package
        && package.details.function.is_none()
        && !package.allowance.time.is_stated
        && package.details.reference().is_some()
    {
        let problem = Problem::in_folder(folder, Ok(package.clone()));
        let settled = Exam::of(&problem).and_then(|exam| timing::settle_once(&exam, package));
        settled.map_err(PackageError::judging(path))?;
    }
    let key = path.canonicalize().map_err(PackageError::reading(path))?.to_string_lossy().into();
    Ok(Problem { key, ..Problem::in_folder(folder, package) })
}

/// All of a problem's files.
pub(super) fn folder_of(home: &Path, problem: &Problem) -> Result<Folder> {
    match &problem.files {
        Files::Embedded(folder) => Ok(Folder::embedded(folder)),
        Files::Folder(folder) => Folder::survey(folder),
        Files::Temporary(it) => {
            Folder::survey_as(problem.id().as_ref(), &it.folder, problem.files.clone())
        }
        Files::Held(_, within) => {
            Folder::survey(&super::shelf::shelf(home).join(problem.id()).join(within))
        }
    }
}

impl Problem {
    /// For one of ours, the name of its folder. Its id differs where an added problem has that name.
    pub(crate) fn built_in_name(&self) -> Option<&str> {
        let name = self.key.strip_prefix(OUR_KEY).unwrap_or(&self.key);
        (self.provenance == Provenance::BuiltIn).then_some(name)
    }

    /// Whether it is one of our first four. Only their names were never open to an added problem,
    /// and only they are known to a history by the bare name.
    pub(crate) fn is_reserved(&self) -> bool {
        self.provenance == Provenance::BuiltIn && self.engine().is_some()
    }

    pub(super) fn in_folder(folder: &Folder, package: Result<Package>) -> Self {
        let id = folder.place("").to_string_lossy().trim_end_matches('/').to_owned();
        Self::new(&id, Provenance::Path, folder.source(), package)
    }

    fn new(id: &str, provenance: Provenance, files: Files, package: Result<Package>) -> Self {
        let (summary, details) = match package {
            Ok(Package { summary, details, .. }) => (summary, Ok(details)),
            Err(error) => (Summary::default(), Err(error.fault)),
        };
        Self::assemble(id, provenance, files, summary, Lazy::ready(details))
    }

    pub(super) fn assemble(
        id: &str,
        provenance: Provenance,
        files: Files,
        summary: Summary,
        details: Lazy<std::result::Result<Details, Fault>>,
    ) -> Self {
        let key = summary.key.clone().unwrap_or_else(|| id.to_owned());
        Self { id: id.to_owned(), key, provenance, files, summary, details, suite: OnceLock::new() }
    }
}

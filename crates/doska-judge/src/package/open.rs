//! The one way to a [`Problem`], from a folder that is built in, added, or anywhere on the disk.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};

use super::error::{PackageError, Result};
use super::read::{Folder, Package};
use super::{convert, timing};
use crate::exam::Exam;
use crate::problem::contents::{Details, Summary};
use crate::problem::files::Files;
use crate::problem::{Fault, INDEX, Lazy, Problem, Provenance};

static FOLDERS: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/problems");

/// The one of our problems that has this id. It is loaded when first asked for.
pub fn built_in(id: &str) -> Option<Arc<Problem>> {
    static LOADED: LazyLock<HashMap<&str, OnceLock<Arc<Problem>>>> =
        LazyLock::new(|| INDEX.problems.iter().map(|id| (id.as_str(), OnceLock::new())).collect());
    let (cell, folder) = (LOADED.get(id)?, FOLDERS.get_dir(id)?);
    let load = || {
        let folder = Folder::embedded(folder);
        let problem =
            Problem::new(id, Provenance::BuiltIn, folder.source(), Package::read(&folder));
        // Only the first four were ever known to a history by their bare names.
        let key = if problem.engine().is_some() { id.to_owned() } else { format!("doska:{id}") };
        Arc::new(Problem { key, ..problem })
    };
    Some(cell.get_or_init(load).clone())
}

/// Our problems, in the order in which they are listed.
pub fn all_built_in() -> Vec<Arc<Problem>> {
    INDEX.problems.iter().filter_map(|id| built_in(id)).collect()
}

/// The problem in a folder. An error means that there is none: one with a fault in it opens, and
/// says so when it is used.
pub fn at_path(path: &Path) -> Result<Problem> {
    let (folder, _) = &match &convert::find(path, false)?[..] {
        [found] => found.convert()?,
        all => return Err(PackageError::at(path, text!(package_several, count = all.len()))),
    };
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

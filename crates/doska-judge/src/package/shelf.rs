//! The added problems, each in `problems/NAME/` under the home folder.
//!
//! A package is understood once, when it is added. What was understood is stored beside a copy of
//! it, so a later release opens the problem without having to agree on what the package means.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::read::{Folder, kept_solutions, texts};
use crate::problem::contents::{Details, Summary};
use crate::problem::files::{Files, Hold};
use crate::problem::{Fault, Lazy, Problem, Provenance};

/// Format 1 had no function problems, and did not list a package's solutions.
pub(super) const FORMAT: u32 = 2;
pub(super) const SUMMARY_FILE: &str = "summary.json";
pub(super) const DETAILS_FILE: &str = "details.json";
/// The teacher's files, byte for byte.
pub(super) const PACKAGE_FOLDER: &str = "package";

pub(super) fn shelf(home: &Path) -> PathBuf {
    home.join("problems")
}

/// The names of the problems that were added to `home`, in order.
pub(crate) fn added_names(home: &Path) -> Vec<String> {
    let entries = fs::read_dir(shelf(home)).into_iter().flatten().flatten();
    let folders = entries.filter(|entry| entry.path().is_dir());
    let mut names: Vec<_> =
        folders.filter_map(|entry| entry.file_name().into_string().ok()).collect();
    names.retain(|name| !name.starts_with('.'));
    names.sort_by_cached_key(|name| name.to_lowercase());
    names
}

/// An added problem for a list. It holds nothing open, and reads one small file.
pub(crate) fn listed(home: &Path, name: &str) -> Problem {
    let folder = shelf(home).join(name);
    open(name, &folder, Files::Folder(folder.clone()), Files::Folder(folder.join(PACKAGE_FOLDER)))
}

/// An added problem to judge on. It stays the same version, whatever replaces it meanwhile.
pub(crate) fn held(home: &Path, name: &str) -> Problem {
    let folder = shelf(home).join(name);
    let Ok(hold) = Hold::new(&folder).map(Arc::new) else { return listed(home, name) };
    open(name, &folder, Files::Held(hold.clone(), ""), Files::Held(hold, PACKAGE_FOLDER))
}

fn open(name: &str, folder: &Path, stored: Files, package: Files) -> Problem {
    let (summary, details) = match read_summary(&stored) {
        Ok(summary) => {
            let (format, folder) = (summary.format, folder.to_owned());
            (summary, Lazy::new(move || read_details(&stored, format, &folder)))
        }
        Err(fault) => (Summary::default(), Lazy::ready(Err(fault))),
    };
    Problem::assemble(name, Provenance::Added, package, summary, details)
}

fn read_summary(stored: &Files) -> Result<Summary, Fault> {
    let summary: serde_json::Value = read_json(stored, SUMMARY_FILE)?;
    if summary["format"].as_u64() > Some(FORMAT.into()) {
        return Err(Fault::new(text!(stored_by_newer)));
    }
    serde_json::from_value(summary).map_err(|_| damaged(SUMMARY_FILE))
}

fn read_details(stored: &Files, format: u32, folder: &Path) -> Result<Details, Fault> {
    let mut details: Details = read_json(stored, DETAILS_FILE)?;
    if format == 1 {
        let package = Folder::survey(&folder.join(PACKAGE_FOLDER));
        details.kept = package.as_ref().map(kept_solutions).unwrap_or_default();
        // Its stored statements had lost their pictures, and the meaning of some formulas.
        if let Some(texts) = package.ok().and_then(|package| texts(&package).ok()) {
            (details.statements, details.editorials) = texts;
        }
    }
    Ok(details)
}

fn read_json<T: DeserializeOwned>(stored: &Files, file: &str) -> Result<T, Fault> {
    let bytes = stored.read(file).ok();
    bytes.and_then(|bytes| serde_json::from_slice(&bytes).ok()).ok_or_else(|| damaged(file))
}

fn damaged(file: &str) -> Fault {
    Fault::at(file, None, text!(stored_file_damaged))
}

//! Taking a package in, and taking it out again.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use super::convert::Found;
use super::error::{PackageError, Result};
use super::name::{MAX_NAME_CHARS, problem_name, same_name};
use super::read::{Folder, Package};
use super::shelf::{DETAILS_FILE, PACKAGE_FOLDER, SUMMARY_FILE, added_names, held, listed, shelf};
use super::staging::Staging;
use super::trial;
use crate::problem::files::retire;
use crate::problem::{INDEX, Problem};
use crate::{Judge, Text};

/// How a problem is to be added.
#[derive(Clone, Copy, Default)]
pub struct Terms<'a> {
    /// In place of its folder's.
    pub name: Option<&'a str>,
    pub may_replace: bool,
    /// Learners see every test that they fail.
    pub has_full_feedback: bool,
}

/// A problem that is now in the catalogue.
pub struct Addition {
    pub problem: Arc<Problem>,
    /// Whether it took the place of an earlier one.
    pub replaced: bool,
    /// Where its limits of time and of memory came from.
    pub reasons: [Text; 2],
    /// What in the package was passed over or looks wrong.
    pub warnings: Vec<Text>,
}

/// Copies a problem into `home`. On an error, the catalogue stays as it was.
pub fn add(home: &Path, found: &Found, terms: Terms<'_>, judge: &Judge<'_>) -> Result<Addition> {
    let name = choose_name(found, terms.name)?;
    let earlier = earlier_name(home, found.place(), &name, terms.may_replace)?;
    let (folder, mut package) = found.read()?;
    trial::try_out(&folder, &mut package, judge)?;
    package.details.has_full_feedback = terms.has_full_feedback;

    let had_more = |name| listed(home, name).details().is_ok_and(|it| it.has_full_feedback);
    if !terms.has_full_feedback && earlier.as_deref().is_some_and(had_more) {
        package.warnings.push(text!(add_less_feedback));
    }

    // A new problem does not inherit the history of one that had its name.
    let moment = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
    let key = earlier.as_ref().map(|name| listed(home, name).key().to_owned());
    package.summary.key = Some(key.unwrap_or_else(|| format!("{name}/{moment}")));
    let (replaced, name) = (earlier.is_some(), earlier.unwrap_or(name));
    let target = shelf(home).join(&name);
    let mut staging = Staging::new(&target).map_err(PackageError::writing(&target))?;
    for file in folder.files() {
        staging.copy(&format!("{PACKAGE_FOLDER}/{file}"), &folder, file)?;
    }
    store(staging, &package, replaced).map_err(PackageError::writing(&target))?;
    File::open(shelf(home)).and_then(|it| it.sync_all()).map_err(PackageError::writing(&target))?;
    let problem = Arc::new(held(home, &name));
    let reasons = [package.allowance.time.reason, package.allowance.memory.reason];
    Ok(Addition { problem, replaced, reasons, warnings: package.warnings })
}

/// Deletes an added problem, and gives its id. Its submissions stay in the history.
pub fn remove(home: &Path, typed: &str) -> Result<String> {
    let Some(id) = added_name(home, typed) else {
        let cause = match built_in_name(typed) {
            Some(id) => text!(remove_built_in, id),
            None => text!(remove_unknown, id = typed),
        };
        return Err(crate::problem::Fault::new(cause).into());
    };
    let folder = shelf(home).join(&id);
    retire(&folder).map_err(PackageError::writing(&folder))?;
    Ok(id)
}

fn store(mut staging: Staging, package: &Package, replaces: bool) -> io::Result<()> {
    staging.write(SUMMARY_FILE, &*serde_json::to_vec(&package.summary)?)?;
    staging.write(DETAILS_FILE, &*serde_json::to_vec(&package.details)?)?;
    staging.sync()?;
    // Learners may have accounts on this machine.
    fs::set_permissions(staging.path(), Permissions::from_mode(0o700))?;
    if replaces { staging.replace() } else { staging.publish() }
}

fn choose_name(found: &Found, given: Option<&str>) -> Result<String> {
    let wish = given.unwrap_or(found.name());
    let unfit = || text!(add_bad_name, wish, limit = MAX_NAME_CHARS);
    problem_name(wish).ok_or_else(|| PackageError::at(found.place(), unfit()))
}

fn added_name(home: &Path, typed: &str) -> Option<String> {
    added_names(home).into_iter().find(|id| id == typed || same_name(id, typed))
}

fn built_in_name(typed: &str) -> Option<&'static String> {
    INDEX.problems.iter().find(|id| same_name(id, typed))
}

/// The added problem that `name` is to replace.
fn earlier_name(
    home: &Path,
    place: &Path,
    name: &str,
    may_replace: bool,
) -> Result<Option<String>> {
    let is_reserved = |id: &&String| super::built_in(id).is_some_and(|it| it.is_reserved());
    let cause = match (added_name(home, name), built_in_name(name).filter(is_reserved)) {
        (Some(id), _) if may_replace => return Ok(Some(id)),
        (Some(id), _) => text!(add_name_taken, id),
        (None, Some(id)) => text!(add_name_built_in, id),
        (None, None) => return Ok(None),
    };
    Err(PackageError::at(place, cause))
}

impl Found {
    /// Converts it if need be, and reads it.
    pub(super) fn read(&self) -> Result<(Folder, Package)> {
        let (folder, mut warnings) = self.convert()?;
        let mut package = Package::read(&folder)?;
        warnings.append(&mut package.warnings);
        Ok((folder, Package { warnings, ..package }))
    }
}

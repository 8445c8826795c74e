//! Taking a package in.

use std::fs::{self, File, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use super::error::{PackageError, Result, words};
use super::name::{MAX_NAME_CHARS, problem_name, same_name};
use super::read::{Folder, Package};
use super::shelf::{DETAILS_FILE, PACKAGE_FOLDER, SUMMARY_FILE, added_names, held, listed, shelf};
use super::staging::Staging;
use crate::problem::Problem;
use crate::{Judge, Text};

/// A problem that is now in the catalogue.
pub struct Addition {
    pub problem: Arc<Problem>,
    /// Whether it took the place of an earlier one.
    pub replaced: bool,
    /// What in the package was passed over or looks wrong.
    pub warnings: Vec<Text>,
}

/// Copies the package in `source` into `home`, under `name` or else under its folder's name.
///
/// On an error, the catalogue stays as it was.
pub fn add(
    home: &Path,
    source: &Path,
    name: Option<&str>,
    may_replace: bool,
    judge: &Judge<'_>,
) -> Result<Addition> {
    let folder = Folder::survey(source)?;
    let mut package = Package::read(&folder)?;
    let name = choose_name(source, name)?;
    let earlier = earlier_name(home, source, &name, may_replace)?;
    try_validators(&folder, &mut package)?;
    if package.details.function.is_some() {
        let problem = Problem::in_folder(&folder, Package::read(&folder));
        let faults = judge.faults_in_data(&problem).map_err(PackageError::judging(source))?;
        faults.into_iter().next().map_or(Ok(()), Err)?;
    }

    // A new problem does not inherit the history of one that had its name.
    let moment = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
    let key = earlier.as_ref().map(|name| listed(home, name).key().to_owned());
    package.summary.key = Some(key.unwrap_or_else(|| format!("{name}/{moment}")));
    let (replaced, name) = (earlier.is_some(), earlier.unwrap_or(name));
    let target = shelf(home).join(&name);
    let mut staging = Staging::new(&target).map_err(PackageError::writing(&target))?;
    for file in folder.files() {
        let contents = folder.open(file)?;
        let copy = staging.write(&format!("{PACKAGE_FOLDER}/{file}"), contents);
        copy.map_err(PackageError::writing(&target))?;
    }
    store(staging, &package, replaced).map_err(PackageError::writing(&target))?;
    File::open(shelf(home)).and_then(|it| it.sync_all()).map_err(PackageError::writing(&target))?;
    let problem = Arc::new(held(home, &name));
    Ok(Addition { problem, replaced, warnings: package.warnings })
}

fn store(mut staging: Staging, package: &Package, replaces: bool) -> io::Result<()> {
    staging.write(SUMMARY_FILE, &*serde_json::to_vec(&package.summary)?)?;
    staging.write(DETAILS_FILE, &*serde_json::to_vec(&package.details)?)?;
    staging.sync()?;
    // Learners may have accounts on this machine.
    fs::set_permissions(staging.path(), Permissions::from_mode(0o700))?;
    if replaces { staging.replace() } else { staging.publish() }
}

fn choose_name(source: &Path, given: Option<&str>) -> Result<String> {
    let real = source.canonicalize().map_err(PackageError::reading(source))?;
    let own = source.file_name().or(real.file_name()).unwrap_or_default().to_string_lossy();
    let wish = given.unwrap_or(&own);
    problem_name(wish).ok_or_else(|| {
        let cause = words!(
            "`{wish}` cannot name a problem; give 1 to {MAX_NAME_CHARS} letters or digits with --name",
            "`{wish}` не годится в имя задачи; укажите в --name от 1 до {MAX_NAME_CHARS} букв или цифр"
        );
        PackageError::at(source, cause)
    })
}

/// The added problem that `name` is to replace.
fn earlier_name(
    home: &Path,
    source: &Path,
    name: &str,
    may_replace: bool,
) -> Result<Option<String>> {
    let is_taken = |id: &String| same_name(id, name);
    let added = added_names(home).into_iter().find(is_taken);
    let Some(id) =
        added.as_ref().or_else(|| crate::problem::INDEX.problems.iter().find(|it| is_taken(it)))
    else {
        return Ok(None);
    };
    let cause = match (added.is_some(), may_replace) {
        (true, true) => return Ok(Some(id.to_owned())),
        (true, false) => words!(
            "there is already a problem `{id}`; update it with --replace, or give another name with --name",
            "задача `{id}` уже есть; обновите её с помощью --replace или укажите другое имя в --name"
        ),
        (false, _) => words!(
            "there is already a built-in problem `{id}`; rename the folder, or give another name with --name",
            "встроенная задача `{id}` уже есть; переименуйте папку или укажите другое имя в --name"
        ),
    };
    Err(PackageError::at(source, cause))
}

/// Lets the teacher, and not the first learner, find out that a validator does not work.
fn try_validators(folder: &Folder, package: &mut Package) -> Result<()> {
    for source in &package.details.validators {
        let place = folder.place(&source.path);
        let compiled = source.compile().map_err(PackageError::judging(&place))?;
        let validator = compiled.map_err(|complaint| {
            let cause = words!(
                "the output validator does not compile:\n{complaint}",
                "проверяющая программа не компилируется:\n{complaint}"
            );
            PackageError::at(&place, cause)
        })?;
        let Some(files) = package.details.tests.first() else { continue };
        let Some(answer) = files.answer.as_ref().filter(|_| package.details.function.is_none())
        else {
            continue;
        };
        let (input, output) = (folder.text(&files.input)?, folder.text(answer)?);
        let ruling = validator.run(&input, &output, &output, &files.validator_arguments);
        let ruling = ruling.map_err(PackageError::judging(&place))?;
        if ruling.accepts != Ok(true) {
            let account = ruling.account().get(doska::Lang::En).to_owned();
            let cause = words!(
                "the output validator does not accept {answer} as an answer: {account}",
                "проверяющая программа не принимает {answer} как ответ: {account}"
            );
            package.warnings.push(PackageError::at(&place, cause).into_warning());
        }
    }
    Ok(())
}

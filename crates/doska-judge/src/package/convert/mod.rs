//! Whatever a teacher has becomes a folder in the Kattis format, so that there is one loader.

mod draft;
mod pairs;
mod polygon;
mod tests_folder;
mod tree;
mod unzip;

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::error::{PackageError, Result};
use super::read::Folder;
use crate::problem::files::{Files, Temporary};
use crate::{Scratch, Text};
use draft::Draft;
use tree::Tree;

/// How far below a contest's folder its packages are looked for.
const MAX_CONTEST_DEPTH: usize = 4;
/// They say nothing of which problem this is.
const GENERIC_NAMES: [&str; 5] = ["tests", "test", "data", "testdata", "package"];

/// One problem as its author keeps it.
pub struct Found {
    format: Format,
    tree: Tree,
    name: String,
    unpacked: Option<Arc<Scratch>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Format {
    Kattis,
    Polygon,
    Tests,
    /// It is unpacked when its turn comes, so that a contest takes the room of one problem.
    Zip {
        each: bool,
    },
}

/// What lies at a path.
pub struct Findings {
    /// Never empty.
    pub problems: Vec<Found>,
    /// Of the tests beside them that are in none.
    pub warnings: Vec<Text>,
}

/// The problems at `path`: a package, the packages under it, or a folder of tests, which is one
/// problem unless `each` makes one of each subfolder. Any of these may be in a zip. A folder with
/// none of them may hold a zip for each problem.
pub fn find(path: &Path, each: bool) -> Result<Findings> {
    let real = path.canonicalize().map_err(PackageError::reading(path))?;
    let own = path.file_name().or(real.file_name()).unwrap_or_default();
    let (mut tree, mut name) = (Tree::new(&real, path), own.to_string_lossy().into_owned());
    let mut unpacked = None;
    if !real.is_dir() {
        let scratch = unzip::unpack(&real, path)?;
        tree = Tree::new(scratch.path(), path);
        name = archive_name(&name).to_owned();
        while let Some(only) = tree.only_folder()?.filter(|_| Format::of(&tree).is_none()) {
            tree = tree.inner(&only);
            name = if GENERIC_NAMES.contains(&only.as_str()) { name } else { only };
        }
        unpacked = Some(Arc::new(scratch));
    }
    let (mut found, root) = (Vec::new(), tree.real().to_owned());
    packages(&tree, &name, MAX_CONTEST_DEPTH, &mut found)?;
    let mut warnings = Vec::new();
    if (each || !found.is_empty()) && Format::of(&tree).is_none() {
        for folder in tree.folders()? {
            let inner = tree.inner(&folder);
            let holds_package = found.iter().any(|(_, it, _)| it.real().starts_with(inner.real()));
            match !holds_package && pairs::has_tests(&inner) {
                true if each => found.push((Format::Tests, inner, folder)),
                true => warnings.push(inner.error("", text!(tests_passed_over)).into_warning()),
                false => {}
            }
        }
    }
    let zips = if Format::of(&tree).is_none() { tree.zips()? } else { Vec::new() };
    if !found.is_empty() {
        warnings
            .extend(zips.iter().map(|it| tree.error(it, text!(zip_passed_over)).into_warning()));
    } else if unpacked.is_none() && !pairs::has_tests(&tree) {
        // `tests.zip` is a part of the problem around it.
        for zip in zips.iter().filter(|zip| !GENERIC_NAMES.contains(&archive_name(zip))) {
            found.push((Format::Zip { each }, tree.inner(zip), archive_name(zip).to_owned()));
        }
    }
    if found.is_empty() {
        found.push((Format::Tests, tree, name));
    }
    let one = |(format, tree, name): &(Format, Tree, String)| {
        // The days of a contest each have a problem `a`.
        let is_shared =
            found.iter().filter(|(.., other)| other.to_lowercase() == name.to_lowercase()).count()
                > 1;
        let within = tree.real().strip_prefix(&root).ok().filter(|_| is_shared);
        let own = |path: &Path| path.to_string_lossy().trim_end_matches(".zip").to_owned();
        let name = within.map_or_else(|| name.clone(), own);
        Found { format: *format, tree: tree.clone(), name, unpacked: unpacked.clone() }
    };
    Ok(Findings { problems: found.iter().map(one).collect(), warnings })
}

/// The only problem at `path` as a folder in the Kattis format, and what there is to warn of.
pub(super) fn single(path: &Path, each: bool) -> Result<(Folder, Vec<Text>)> {
    match &find(path, each)?.problems[..] {
        [found] => found.convert(),
        all => Err(PackageError::at(path, text!(package_several, count = all.len()))),
    }
}

fn packages(
    tree: &Tree,
    name: &str,
    depth: usize,
    found: &mut Vec<(Format, Tree, String)>,
) -> Result<()> {
    match Format::of(tree) {
        Some(format) => found.push((format, tree.clone(), name.to_owned())),
        None if depth == 0 => {}
        None => {
            for folder in tree.folders()? {
                // A folder that cannot be listed holds no package of ours to find.
                packages(&tree.inner(&folder), &folder, depth - 1, found).ok();
            }
        }
    }
    Ok(())
}

/// Polygon calls its archives `NAME-REVISION$SYSTEM.zip`.
fn archive_name(file: &str) -> &str {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    let revision = stem.split_once('$').and_then(|(name, _)| name.rsplit_once('-'));
    revision.map_or(stem, |(name, _)| name)
}

impl Format {
    fn of(tree: &Tree) -> Option<Self> {
        let has_settings = tree.has("problem.yaml");
        if tree.has("doska.yaml") || (has_settings && tree.has("data")) {
            Some(Self::Kattis)
        } else if tree.has(polygon::FILE) {
            Some(Self::Polygon)
        } else {
            has_settings.then(|| if pairs::has_tests(tree) { Self::Tests } else { Self::Kattis })
        }
    }
}

impl Found {
    /// Its folder's name, or its archive's.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is, as the teacher would say.
    pub(super) fn place(&self) -> &Path {
        self.tree.shown()
    }

    /// Its folder in the Kattis format, and what converting it has to warn of.
    pub(super) fn convert(&self) -> Result<(Folder, Vec<Text>)> {
        let fill = match (self.format, &self.unpacked) {
            (Format::Kattis, None) => return Ok((Folder::survey(self.place())?, Vec::new())),
            (Format::Kattis, Some(scratch)) => {
                let (folder, own_names) = (self.tree.real().to_owned(), HashMap::new());
                let unpacked = Temporary { folder, own_names, _scratch: scratch.clone() };
                return Ok((survey(self.place(), unpacked)?, Vec::new()));
            }
            (Format::Zip { each }, _) => return single(self.place(), each),
            (Format::Polygon, _) => polygon::convert,
            (Format::Tests, _) => tests_folder::convert,
        };
        let mut draft = Draft::new(self.place())?;
        fill(&self.tree, &mut draft)?;
        let (converted, warnings) = draft.finish();
        Ok((survey(self.place(), converted)?, warnings))
    }
}

fn survey(shown: &Path, temporary: Temporary) -> Result<Folder> {
    Folder::survey_as(shown, &temporary.folder.clone(), Files::Temporary(Arc::new(temporary)))
}

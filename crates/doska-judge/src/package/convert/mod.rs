//! Whatever a teacher has becomes a folder in the Kattis format, so that there is one loader.

mod draft;
mod pairs;
mod polygon;
mod tests_folder;
mod tree;
mod unzip;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{PackageError, Result};
use crate::{Scratch, Text};
use draft::Draft;
use tree::Tree;

/// How far below a contest's folder its packages are looked for.
const MAX_CONTEST_DEPTH: usize = 4;
/// They say nothing of which problem this is.
const GENERIC_NAMES: [&str; 5] = ["tests", "test", "data", "testdata", "package"];

/// One problem as its author keeps it.
pub struct Origin {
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
}

/// A package in the Kattis format. It is there for as long as this is.
pub(crate) struct Converted {
    pub(crate) folder: PathBuf,
    /// What messages call it.
    pub(crate) shown: PathBuf,
    pub(crate) warnings: Vec<Text>,
    pub(crate) scratch: Option<Arc<Scratch>>,
}

/// The problems at `path`: a package, the packages under it, or a folder of tests, which is one
/// problem unless `each` makes one of each subfolder. Any of these may be in a zip. Never empty.
pub fn find(path: &Path, each: bool) -> Result<Vec<Origin>> {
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
    let mut found = Vec::new();
    packages(&tree, &name, MAX_CONTEST_DEPTH, &mut found)?;
    if each && Format::of(&tree).is_none() {
        for folder in tree.folders()? {
            let inner = tree.inner(&folder);
            let holds_package = found.iter().any(|(_, it, _)| it.real().starts_with(inner.real()));
            if !holds_package && pairs::has_tests(&inner) {
                found.push((Format::Tests, inner, folder));
            }
        }
    }
    if found.is_empty() {
        found.push((Format::Tests, tree, name));
    }
    let origin = |(format, tree, name)| Origin { format, tree, name, unpacked: unpacked.clone() };
    Ok(found.into_iter().map(origin).collect())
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

impl Origin {
    /// Its folder's name, or its archive's.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Where it is, as the teacher would say.
    pub fn place(&self) -> PathBuf {
        self.tree.shown().to_owned()
    }

    pub(crate) fn convert(&self) -> Result<Converted> {
        let fill = match self.format {
            Format::Kattis => {
                let (folder, scratch) = (self.tree.real().to_owned(), self.unpacked.clone());
                return Ok(Converted {
                    folder,
                    shown: self.place(),
                    warnings: Vec::new(),
                    scratch,
                });
            }
            Format::Polygon => polygon::convert,
            Format::Tests => tests_folder::convert,
        };
        let mut draft = Draft::new(self.place())?;
        fill(&self.tree, &mut draft)?;
        Ok(draft.finish())
    }
}

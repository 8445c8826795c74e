//! A folder that somebody else made. Nothing outside it is read, wherever its links and paths lead.

use std::fs;
use std::path::{Path, PathBuf};

use crate::Text;
use crate::package::bounds::{self, Tally};
use crate::package::error::{PackageError, Result};
use crate::problem::files::decode;

/// Files are named by their paths within it.
#[derive(Clone)]
pub(super) struct Tree {
    real: PathBuf,
    shown: PathBuf,
}

impl Tree {
    pub(super) fn new(real: &Path, shown: &Path) -> Self {
        Self { real: real.canonicalize().unwrap_or_else(|_| real.into()), shown: shown.into() }
    }

    pub(super) fn inner(&self, folder: &str) -> Self {
        Self::new(&self.real.join(folder), &self.shown.join(folder))
    }

    pub(super) fn real(&self) -> &Path {
        &self.real
    }

    pub(super) fn shown(&self) -> &Path {
        &self.shown
    }

    pub(super) fn error(&self, name: &str, cause: Text) -> PackageError {
        let place = if name.is_empty() { self.shown.clone() } else { self.shown.join(name) };
        PackageError::at(&place, cause)
    }

    pub(super) fn has(&self, name: &str) -> bool {
        self.real.join(name).symlink_metadata().is_ok()
    }

    /// What is in `folder` and not hidden, in order, and whether each is a folder and no link.
    pub(super) fn entries(&self, folder: &str) -> Result<Vec<(String, bool)>> {
        let place = self.shown.join(folder);
        let mut entries = Vec::new();
        for entry in fs::read_dir(self.within(folder)?).map_err(PackageError::reading(&place))? {
            let entry = entry.map_err(PackageError::reading(&place))?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if !bounds::is_hidden(&name) {
                entries.push((name, entry.file_type().is_ok_and(|it| it.is_dir())));
            }
        }
        entries.sort();
        Ok(entries)
    }

    pub(super) fn folders(&self) -> Result<Vec<String>> {
        Ok(self
            .entries("")?
            .into_iter()
            .filter_map(|(it, is_folder)| is_folder.then_some(it))
            .collect())
    }

    /// Those at the top. A link is not followed, as with folders.
    pub(super) fn zips(&self) -> Result<Vec<String>> {
        let is_zip = |name: &String| {
            is_zip(name) && self.real.join(name).symlink_metadata().is_ok_and(|it| it.is_file())
        };
        Ok(self.entries("")?.into_iter().map(|(name, _)| name).filter(is_zip).collect())
    }

    pub(super) fn only_folder(&self) -> Result<Option<String>> {
        Ok(match &self.entries("")?[..] {
            [(name, true)] => Some(name.clone()),
            _ => None,
        })
    }

    /// The files at any depth.
    pub(super) fn files(&self) -> Result<Vec<String>> {
        let (mut files, mut folders, mut tally) =
            (Vec::new(), vec![String::new()], Tally::default());
        while let Some(folder) = folders.pop() {
            for (name, is_folder) in self.entries(&folder)? {
                let path = format!("{folder}{name}");
                tally.add(&path, 0).map_err(|cause| self.error(&path, cause))?;
                if is_folder { folders.push(path + "/") } else { files.push(path) }
            }
        }
        files.sort();
        Ok(files)
    }

    fn within(&self, name: &str) -> Result<PathBuf> {
        let real = self.real.join(name).canonicalize();
        let real = real.map_err(PackageError::reading(&self.shown.join(name)))?;
        if !real.starts_with(&self.real) {
            return Err(self.error(name, text!(package_link_outside)));
        }
        Ok(real)
    }

    pub(super) fn bytes(&self, file: &str) -> Result<Vec<u8>> {
        let (real, place) = (self.within(file)?, self.shown.join(file));
        let metadata = real.metadata().map_err(PackageError::reading(&place))?;
        if !metadata.is_file() {
            return Err(self.error(file, text!(package_not_a_file)));
        }
        Tally::default().add("", metadata.len()).map_err(|cause| self.error(file, cause))?;
        fs::read(real).map_err(PackageError::reading(&place))
    }

    pub(super) fn text(&self, file: &str) -> Result<String> {
        decode(self.bytes(file)?).map_err(|it| self.error(file, Text::new(|lang| it.cause(lang))))
    }
}

pub(super) fn is_zip(file: &str) -> bool {
    file.to_lowercase().ends_with(".zip")
}

//! The Kattis package that a conversion writes.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::tree::Tree;
use crate::package::bounds::Tally;
use crate::package::error::{PackageError, Result};
use crate::package::markup::PICTURES;
use crate::problem::files::Temporary;
use crate::{Scratch, Text, scratch_folder};

pub(super) struct Draft {
    scratch: Scratch,
    /// The place of what is converted.
    shown: PathBuf,
    tally: Tally,
    own_names: HashMap<String, String>,
    warnings: Vec<Text>,
}

impl Draft {
    pub(super) fn new(shown: &Path) -> Result<Self> {
        let scratch = scratch_folder().map_err(PackageError::writing(&std::env::temp_dir()))?;
        Ok(Self {
            scratch,
            shown: shown.to_owned(),
            own_names: HashMap::new(),
            tally: Tally::default(),
            warnings: Vec::new(),
        })
    }

    pub(super) fn write(&mut self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        let bytes = contents.as_ref().len() as u64;
        self.tally.add(name, bytes).map_err(|cause| PackageError::at(&self.shown, cause))?;
        let path = self.scratch.path().join(name);
        let made = fs::create_dir_all(path.parent().unwrap_or(&path));
        made.and_then(|()| fs::write(&path, contents)).map_err(PackageError::writing(&path))
    }

    pub(super) fn write_yaml(&mut self, name: &str, settings: &impl Serialize) -> Result<()> {
        self.write(name, serde_norway::to_string(settings).expect("settings are plain data"))
    }

    /// Copies the pictures at any depth in `source` to `target`. The loader warns of any that a
    /// statement then lacks.
    pub(super) fn copy_pictures(&mut self, source: &Tree, target: &str) -> Result<()> {
        let is_picture = |file: &String| {
            let name = file.to_lowercase();
            let extension = name.rsplit_once('.').map(|(_, it)| it);
            extension.is_some_and(|it| PICTURES.iter().any(|(known, _)| *known == it))
                && !name.starts_with("problem.")
        };
        for file in source.files()?.into_iter().filter(is_picture) {
            if let Ok(bytes) = source.bytes(&file) {
                self.write(&format!("{target}/{file}"), bytes)?;
            }
        }
        Ok(())
    }

    pub(super) fn warn(&mut self, warning: PackageError) {
        self.warnings.push(warning.into_warning());
    }

    /// Lets messages about the file `name` point at the one that it came from.
    pub(super) fn trace(&mut self, name: &str, own_name: &str) {
        self.own_names.insert(name.to_owned(), own_name.to_owned());
    }

    /// Writes what came from the author's file `own_name`.
    pub(super) fn write_from(
        &mut self,
        own_name: &str,
        name: &str,
        contents: impl AsRef<[u8]>,
    ) -> Result<()> {
        self.trace(name, own_name);
        self.write(name, contents)
    }

    pub(super) fn finish(self) -> (Temporary, Vec<Text>) {
        let (folder, own_names) = (self.scratch.path().to_owned(), self.own_names);
        (Temporary { folder, own_names, _scratch: Arc::new(self.scratch) }, self.warnings)
    }
}

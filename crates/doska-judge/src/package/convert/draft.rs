//! The Kattis package that a conversion writes.

use std::fs;
use std::path::PathBuf;
use std::sync::Arc;

use serde::Serialize;

use super::Converted;
use super::tree::Tree;
use crate::package::bounds::Tally;
use crate::package::error::{PackageError, Result};
use crate::{Scratch, Text, scratch_folder};

const PICTURES: [&str; 5] = ["png", "jpg", "jpeg", "svg", "pdf"];

pub(super) struct Draft {
    scratch: Scratch,
    /// The place of what is converted.
    shown: PathBuf,
    tally: Tally,
    warnings: Vec<Text>,
}

impl Draft {
    pub(super) fn new(shown: PathBuf) -> Result<Self> {
        let scratch = scratch_folder().map_err(PackageError::writing(&std::env::temp_dir()))?;
        Ok(Self { scratch, shown, tally: Tally::default(), warnings: Vec::new() })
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
            extension.is_some_and(|it| PICTURES.contains(&it)) && !name.starts_with("problem.")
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

    pub(super) fn finish(self) -> Converted {
        let folder = self.scratch.path().to_owned();
        let scratch = Some(Arc::new(self.scratch));
        Converted { folder, shown: self.shown, warnings: self.warnings, scratch }
    }
}

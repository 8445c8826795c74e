//! Temporary folders, and how full they are.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

use tempfile::{Builder, TempDir};

use crate::interrupt::{self, Listed};

/// A folder that is removed when it is dropped, or when a signal ends the command.
#[derive(Debug)]
pub struct Scratch {
    folder: TempDir,
    _listed: Listed,
}

/// A new private folder among the system's temporary files.
pub fn scratch_folder() -> io::Result<Scratch> {
    let mut private = Builder::new();
    private.prefix("doska-").permissions(Permissions::from_mode(0o700));
    Scratch::new(&private, &std::env::temp_dir())
}

impl Scratch {
    /// A hidden folder in `parent`, which is kept by renaming it.
    pub fn hidden_in(parent: &Path) -> io::Result<Self> {
        Self::new(Builder::new().prefix(".doska-"), parent)
    }

    fn new(builder: &Builder<'_, '_>, parent: &Path) -> io::Result<Self> {
        interrupt::listen();
        let folder = builder.tempdir_in(parent)?;
        Ok(Self { _listed: Listed::path(folder.path()), folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }

    /// Leaves it as it was when new.
    pub(crate) fn empty(&self) -> io::Result<()> {
        for entry in fs::read_dir(self.path())? {
            let path = entry?.path();
            fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path))?;
        }
        Ok(())
    }
}

impl AsRef<Path> for Scratch {
    fn as_ref(&self) -> &Path {
        self.path()
    }
}

/// What a folder holds, or may hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Fill {
    pub(crate) bytes: u64,
    pub(crate) files: u64,
}

impl Fill {
    /// What vanishes while it is counted is left out.
    pub(crate) fn of(folder: &Path) -> Self {
        let mut fill = Self::default();
        for entry in walkdir::WalkDir::new(folder).min_depth(1).into_iter().flatten() {
            fill.bytes += entry.metadata().map_or(0, |about| about.len());
            fill.files += 1;
        }
        fill
    }

    pub(super) fn exceeds(self, quota: Self) -> bool {
        self.bytes > quota.bytes || self.files > quota.files
    }
}

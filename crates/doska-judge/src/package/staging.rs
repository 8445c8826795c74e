//! A folder that appears whole or not at all.

use std::fs::{self, File, Permissions};
use std::io::{self, Read};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::thread;

use rustix::fs::{CWD, RenameFlags, renameat_with};

use super::PackageError;
use super::read::Folder;
use crate::Scratch;
use crate::problem::files::retire;

/// Threads that wait for the disk together share its round trips.
const SYNC_THREADS: usize = 16;

/// Filled under a hidden name beside its place, and removed if it is dropped.
pub(super) struct Staging {
    hidden: Scratch,
    target: PathBuf,
    written: Vec<PathBuf>,
}

impl Staging {
    pub(super) fn new(target: &Path) -> io::Result<Self> {
        let target = std::path::absolute(target)?;
        let parent = target.parent().ok_or(io::ErrorKind::InvalidInput)?;
        fs::create_dir_all(parent)?;
        let hidden = Scratch::hidden_in(parent)?;
        Ok(Self { hidden, target, written: Vec::new() })
    }

    pub(super) fn path(&self) -> &Path {
        self.hidden.path()
    }

    pub(super) fn write(&mut self, name: &str, mut contents: impl Read) -> io::Result<()> {
        let path = self.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path))?;
        io::copy(&mut contents, &mut File::create(&path)?)?;
        self.written.push(path);
        Ok(())
    }

    /// Copies a package's file, with its run bit.
    pub(super) fn copy(
        &mut self,
        name: &str,
        folder: &Folder,
        file: &str,
    ) -> Result<(), PackageError> {
        let mut written = self.write(name, folder.open(file)?);
        if written.is_ok() && folder.is_executable(file) {
            written = fs::set_permissions(self.path().join(name), Permissions::from_mode(0o755));
        }
        written.map_err(PackageError::writing(&self.target))
    }

    /// Waits until every file would outlast a power cut.
    pub(super) fn sync(&self) -> io::Result<()> {
        let sync = |files: &[PathBuf]| files.iter().try_for_each(|it| File::open(it)?.sync_all());
        let shares = self.written.chunks(self.written.len() / SYNC_THREADS + 1);
        thread::scope(|scope| {
            let start = |share| thread::Builder::new().spawn_scoped(scope, move || sync(share));
            let threads = shares.map(start).collect::<io::Result<Vec<_>>>()?;
            threads.into_iter().try_for_each(|it| it.join().expect("syncing does not panic"))
        })
    }

    /// Fails if anything but an empty folder is in the way.
    pub(super) fn publish(self) -> io::Result<()> {
        fs::rename(self.path(), &self.target)
    }

    /// Takes the place of the stored problem that is there, which goes once nobody holds it.
    pub(super) fn replace(self) -> io::Result<()> {
        renameat_with(CWD, self.path(), CWD, &self.target, RenameFlags::EXCHANGE)?;
        retire(self.path())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_that_appears_meanwhile_is_kept_and_nothing_is_left_behind() {
        let parent = tempfile::tempdir().unwrap();
        let target = parent.path().join("target");
        let [first, second] = ["first", "second"].map(|text| {
            let mut staging = Staging::new(&target).unwrap();
            staging.write("file", text.as_bytes()).unwrap();
            staging
        });
        assert!(!target.exists());
        first.publish().unwrap();
        second.publish().unwrap_err();
        assert_eq!(fs::read_to_string(target.join("file")).unwrap(), "first");
        assert_eq!(fs::read_dir(parent.path()).unwrap().count(), 1);
    }
}

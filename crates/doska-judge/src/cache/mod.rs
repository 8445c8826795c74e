//! What is costly to derive, kept under the hash of all that made it. Losing it loses nothing.
//!
//! An entry is a file or a folder. It appears whole, by a rename, and is never changed; its time of
//! modification says when it was last used. Any number of processes may share the cache.

mod room;

use std::env;
use std::fs::{self, DirBuilder, File};
use std::io::{self, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use sha2::{Digest, Sha256};

use crate::interrupt::Listed;
use crate::sandbox::{Fill, Scratch};

/// In a folder entry: the hash of its files' names, sizes and times. Reading them all would cost
/// much of what the entry saves.
const SEAL: &str = ".seal";

/// Names an entry.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Key(String);

impl Key {
    /// `kind` says what the entry is. `parts` are all that its contents depend on.
    pub(crate) fn new(kind: &str, parts: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Self {
        let mut hash = Sha256::new_with_prefix(env!("CARGO_PKG_VERSION"));
        for part in parts {
            hash.update((part.as_ref().len() as u64).to_le_bytes());
            hash.update(part);
        }
        Self(format!("{kind}-{:.32x}", hash.finalize()))
    }

    pub(crate) fn name(&self) -> &str {
        &self.0
    }

    /// The entry, unless it is missing or damaged.
    pub(crate) fn read(&self) -> Option<Vec<u8>> {
        Cache::of_user()?.read(self)
    }

    /// The entry as JSON. If there is none, it is made and kept.
    pub(crate) fn remember<T: serde::Serialize + serde::de::DeserializeOwned, E>(
        &self,
        make: impl FnOnce() -> Result<T, E>,
    ) -> Result<T, E> {
        let known = self.read().and_then(|bytes| serde_json::from_slice(&bytes).ok());
        let keep = |made: &T| serde_json::to_vec(made).iter().for_each(|bytes| self.write(bytes));
        known.map_or_else(|| make().inspect(keep), Ok)
    }

    /// Keeps `bytes` if it can.
    pub(crate) fn write(&self, bytes: &[u8]) {
        Cache::of_user().map(|cache| cache.write(self, bytes));
    }

    /// The entry as a folder, to be left unchanged. If need be, `make` fills an empty one, which is
    /// then moved; others who want it wait meanwhile.
    ///
    /// `None` if the cache cannot be used, whether or not `make` was called.
    pub(crate) fn folder<E>(
        &self,
        make: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<Option<PathBuf>, E> {
        Cache::of_user().map_or(Ok(None), |cache| cache.folder(self, make))
    }
}

struct Cache {
    root: PathBuf,
    /// In bytes.
    size: u64,
}

impl Cache {
    fn of_user() -> Option<Self> {
        let set = |name| env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
        let root = (set("DOSKA_CACHE").or_else(|| Some(set("DOSKA_HOME")?.join("cache"))))
            .or_else(|| Some(dirs::cache_dir()?.join("doska")))?;
        let megabytes = env::var("DOSKA_CACHE_MB").ok().and_then(|it| it.parse::<u32>().ok());
        Self::open(&root, u64::from(megabytes.unwrap_or(room::MEGABYTES)) << 20)
    }

    /// Entries are run, and hold answers to secret tests. So the folder must be ours alone.
    fn open(root: &Path, size: u64) -> Option<Self> {
        let root = std::path::absolute(root).ok().filter(|_| size > 0)?.join("entries");
        if !root.is_dir() {
            fs::create_dir_all(root.parent()?).ok()?;
            DirBuilder::new().recursive(true).mode(0o700).create(&root).ok()?;
        }
        let about = fs::symlink_metadata(&root).ok()?;
        let is_ours = about.uid() == rustix::process::geteuid().as_raw();
        (is_ours && about.mode() & 0o077 == 0).then_some(Self { root, size })
    }

    fn read(&self, key: &Key) -> Option<Vec<u8>> {
        let path = self.root.join(&key.0);
        let mut bytes = fs::read(&path).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(Sha256::output_size())?);
        touch(&path);
        (checksum == *Sha256::digest(&bytes)).then_some(bytes)
    }

    fn write(&self, key: &Key, bytes: &[u8]) -> io::Result<()> {
        if bytes.len() as u64 > self.size / 2 {
            return Ok(());
        }
        let mut file = tempfile::NamedTempFile::new_in(&self.root)?;
        let _listed = Listed::path(file.path());
        file.write_all(bytes)?;
        file.write_all(&Sha256::digest(bytes))?;
        file.persist(self.root.join(&key.0))?;
        self.count_in(Fill { bytes: bytes.len() as u64, files: 1 })
    }

    fn find_folder(&self, key: &Key) -> Option<PathBuf> {
        let path = self.root.join(&key.0);
        // Not while room is being made. Once touched, it stays for a good while.
        let ledger = self.ledger().ok()?;
        ledger.lock_shared().ok()?;
        touch(&path);
        (fs::read(path.join(SEAL)).ok()? == seal(&path).ok()?).then_some(path)
    }

    fn folder<E>(
        &self,
        key: &Key,
        make: impl FnOnce(&Path) -> Result<(), E>,
    ) -> Result<Option<PathBuf>, E> {
        if let Some(found) = self.find_folder(key) {
            return Ok(Some(found));
        }
        if !self.can_hold_programs() {
            return Ok(None);
        }
        let turn = self.root.join(format!(".turn-{}", key.0));
        let Ok(_lock) = File::create(&turn).and_then(|file| file.lock().and(Ok(file))) else {
            return Ok(None);
        };
        let made = match (self.find_folder(key), Scratch::hidden_in(&self.root)) {
            (None, Ok(draft)) => make(draft.path()).map(|()| self.keep(key, draft.path()).ok()),
            (found, _) => Ok(found),
        };
        let _ = fs::remove_file(turn);
        made
    }

    fn keep(&self, key: &Key, draft: &Path) -> io::Result<PathBuf> {
        fs::write(draft.join(SEAL), seal(draft)?)?;
        // After a maker that failed, two may have had their turns at once.
        if let Some(found) = self.find_folder(key) {
            return Ok(found);
        }
        let path = self.root.join(&key.0);
        room::remove(&path);
        fs::rename(draft, &path)?;
        self.count_in(Fill::of(&path))?;
        Ok(path)
    }
}

fn touch(path: &Path) {
    let _ = File::open(path).and_then(|entry| entry.set_modified(SystemTime::now()));
}

fn seal(folder: &Path) -> io::Result<Vec<u8>> {
    let mut hash = Sha256::new();
    for entry in walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = entry?;
        let (name, about) = (entry.path().strip_prefix(folder).ok(), entry.metadata()?);
        if !about.is_dir() && name != Some(Path::new(SEAL)) {
            let facts = (name, about.len(), about.mode(), about.mtime(), about.mtime_nsec());
            hash.update(format!("{facts:?}"));
        }
    }
    Ok(hash.finalize().to_vec())
}

#[cfg(test)]
mod tests;

//! What is costly to derive, kept under the hash of all that made it. Losing it loses nothing.

use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use sha2::{Digest, Sha256};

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
        let mut bytes = fs::read(folder()?.join(&self.0)).ok()?;
        let checksum = bytes.split_off(bytes.len().checked_sub(Sha256::output_size())?);
        (checksum == *Sha256::digest(&bytes)).then_some(bytes)
    }

    /// Keeps `bytes` if it can.
    pub(crate) fn write(&self, bytes: &[u8]) {
        let write = |folder: PathBuf| -> io::Result<()> {
            fs::create_dir_all(&folder)?;
            // The file is private, as it has to be: it may hold answers to secret tests.
            let mut file = tempfile::NamedTempFile::new_in(&folder)?;
            file.write_all(bytes)?;
            file.write_all(&Sha256::digest(bytes))?;
            file.persist(folder.join(&self.0))?;
            Ok(())
        };
        folder().map(write);
    }
}

fn folder() -> Option<PathBuf> {
    let set = |name| env::var_os(name).filter(|it| !it.is_empty()).map(PathBuf::from);
    (set("DOSKA_CACHE").or_else(|| Some(set("DOSKA_HOME")?.join("cache"))))
        .or_else(|| Some(dirs::cache_dir()?.join("doska")))
}

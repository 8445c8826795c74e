//! Where a problem's files are. Each is named by its path within the problem's folder.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use doska::text::ParseError;
use include_dir::Dir;
use rustix::fs::{Mode, OFlags, openat};

use crate::Scratch;

/// Starts the name of a stored problem's folder that was replaced or removed, and may be in use.
const RETIRED: &str = ".retired-";

#[derive(Clone)]
pub(crate) enum Files {
    Embedded(&'static Dir<'static>),
    Folder(PathBuf),
    /// This folder within one that is held.
    Held(Arc<Hold>, &'static str),
    Temporary(Arc<Temporary>),
}

/// A package that was unpacked or converted. It is there for as long as this is.
pub(crate) struct Temporary {
    pub(crate) folder: PathBuf,
    /// The author's name for each file that has another here.
    pub(crate) own_names: HashMap<String, String>,
    pub(crate) _scratch: Arc<Scratch>,
}

impl Files {
    pub(crate) fn open(&self, file: &str) -> io::Result<Box<dyn Read>> {
        Ok(match self {
            Self::Embedded(folder) => {
                let found = folder.get_file(folder.path().join(file));
                Box::new(found.ok_or(io::ErrorKind::NotFound)?.contents())
            }
            Self::Folder(folder) => Box::new(File::open(folder.join(file))?),
            Self::Temporary(it) => Box::new(File::open(it.folder.join(file))?),
            Self::Held(hold, within) => {
                let (path, flags) =
                    (Path::new(within).join(file), OFlags::RDONLY | OFlags::CLOEXEC);
                Box::new(File::from(openat(&hold.folder, path, flags, Mode::empty())?))
            }
        })
    }

    /// Tells the versions of a stored problem apart, while both are held.
    pub(crate) fn version(&self) -> Option<u64> {
        let Self::Held(hold, _) = self else { return None };
        Some(hold.folder.metadata().ok()?.ino())
    }

    /// What its author calls `file`.
    pub(crate) fn own_name<'a>(&'a self, file: &'a str) -> &'a str {
        let Self::Temporary(temporary) = self else { return file };
        temporary.own_names.get(file).map_or(file, String::as_str)
    }

    pub(crate) fn read(&self, file: &str) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.open(file)?.read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// A file in any encoding that the engine knows, with plain line ends.
pub(crate) fn decode(bytes: Vec<u8>) -> Result<String, ParseError> {
    let text = doska::text::decode_owned(bytes)?;
    Ok(if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text })
}

/// One version of a stored problem. Its files stay, whatever takes its name meanwhile.
pub(crate) struct Hold {
    folder: File,
    shelf: PathBuf,
}

impl Hold {
    pub(crate) fn shelf(&self) -> &Path {
        &self.shelf
    }

    pub(crate) fn new(path: &Path) -> io::Result<Self> {
        loop {
            let folder = File::open(path)?;
            // Where a file system has no locks, nothing is swept while it cannot be locked either.
            let _ = folder.lock_shared();
            if folder.metadata()?.ino() == path.metadata()?.ino() {
                return Ok(Self { folder, shelf: path.parent().unwrap_or(path).to_owned() });
            }
        }
    }
}

impl Drop for Hold {
    fn drop(&mut self) {
        let _ = self.folder.unlock();
        sweep(&self.shelf);
    }
}

/// Takes a stored problem's folder off the shelf. It is deleted once nobody holds it.
pub(crate) fn retire(folder: &Path) -> io::Result<()> {
    let shelf = folder.parent().unwrap_or(folder);
    fs::rename(folder, shelf.join(format!("{RETIRED}{}", folder.metadata()?.ino())))?;
    sweep(shelf);
    Ok(())
}

/// Deletes the retired folders that nobody holds.
fn sweep(shelf: &Path) {
    for entry in fs::read_dir(shelf).into_iter().flatten().flatten() {
        if entry.file_name().as_encoded_bytes().starts_with(RETIRED.as_bytes())
            && let Ok(folder) = File::open(entry.path())
            && folder.try_lock().is_ok()
        {
            let _ = fs::remove_dir_all(entry.path());
        }
    }
}

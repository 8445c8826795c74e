//! What is built only once: a toolchain's own parts, and each solution.

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::{fs, io};

use serde::{Deserialize, Serialize};

use crate::JudgeError;
use crate::cache::Key;
use crate::language::{Preparation, Toolchain};

/// The file that a native compiler makes.
const PROGRAM: &str = "solution";
/// A larger build is made again, rather than crowd the cache.
const MAX_KEPT: usize = 32 << 20;

/// How a build went.
#[derive(Serialize, Deserialize)]
pub(super) struct Kept {
    pub(super) attempt: usize,
    pub(super) is_function: bool,
    pub(super) is_program: bool,
    pub(super) warnings: Vec<String>,
}

/// An entry is this as a line of JSON, and then the files themselves.
type Header = (Kept, Vec<(String, usize)>);

impl Kept {
    /// Keeps the files at the top of `folder`, if it can.
    pub(super) fn save(&self, key: &Key, folder: &Path) -> Option<()> {
        let (mut names, mut contents) = (Vec::new(), Vec::new());
        for entry in fs::read_dir(folder).ok()? {
            let entry = entry.ok()?;
            let about = entry.metadata().ok()?;
            if about.is_file() {
                (contents.len() + about.len() as usize <= MAX_KEPT).then_some(())?;
                let bytes = fs::read(entry.path()).ok()?;
                names.push((entry.file_name().into_string().ok()?, bytes.len()));
                contents.extend(bytes);
            }
        }
        key.write(&[serde_json::to_vec(&(self, names)).ok()?, contents].join(&b'\n'));
        Some(())
    }

    pub(super) fn restore(key: &Key, folder: &Path) -> io::Result<Option<Self>> {
        let bytes = key.read().unwrap_or_default();
        let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
        let header = parts.next().and_then(|line| serde_json::from_slice::<Header>(line).ok());
        let Some(((kept, names), mut contents)) = header.zip(parts.next()) else { return Ok(None) };
        let files =
            names.iter().map_while(|(name, size)| Some((name, contents.split_off(..*size)?)));
        write_files(folder, files)?;
        allow_running(folder)?;
        Ok(Some(kept))
    }
}

/// The folder that holds the outcome of `preparation`. With no cache, it is made under `scratch`.
pub(super) fn prepare(
    toolchain: &Toolchain,
    preparation: &Preparation,
    scratch: &Path,
) -> Result<PathBuf, JudgeError> {
    let make = |folder: &Path, is_kept: bool| {
        write_files(folder, preparation.files.iter().map(|(name, text)| (name, text.as_bytes())))?;
        toolchain.ask(&format!("is_kept={is_kept}\n{}", preparation.script), Some(folder)).map(drop)
    };
    let key = Key::new(toolchain.language.id(), [toolchain.identity(), format!("{preparation:?}")]);
    if let Some(folder) = key.folder(|folder| make(folder, true))? {
        return Ok(folder);
    }
    let folder = scratch.join(format!(".{}", key.name()));
    if !folder.exists() {
        fs::create_dir(&folder)?;
        make(&folder, false)?;
    }
    Ok(folder)
}

pub(super) fn write_files<'a>(
    folder: &Path,
    files: impl IntoIterator<Item = (&'a String, &'a [u8])>,
) -> io::Result<()> {
    files.into_iter().try_for_each(|(name, contents)| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder))?;
        fs::write(path, contents)
    })
}

/// A confined linker may not change modes. Nor may it make links, so the file is of its making.
pub(super) fn allow_running(folder: &Path) -> io::Result<()> {
    match fs::set_permissions(folder.join(PROGRAM), PermissionsExt::from_mode(0o700)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        outcome => outcome,
    }
}

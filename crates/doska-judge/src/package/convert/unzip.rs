//! Unpacking a zip, within a package's limits and nowhere but in its place.

use std::borrow::Cow;
use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{self, BufReader, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::{OpenOptionsExt, symlink};
use std::path::Path;

use zip::ZipArchive;

use crate::package::bounds::Tally;
use crate::package::error::{PackageError, Result};
use crate::{Scratch, scratch_folder};

const MAX_LINK_BYTES: u64 = 1 << 10;

pub(super) fn unpack(file: &Path, shown: &Path) -> Result<Scratch> {
    // Opening a pipe would wait for ever.
    if !file.is_file() {
        return Err(PackageError::at(shown, text!(zip_not_one)));
    }
    let file = File::open(file).map_err(PackageError::reading(shown))?;
    let mut archive = ZipArchive::new(BufReader::new(file))
        .map_err(|_| PackageError::at(shown, text!(zip_not_one)))?;
    let names = checked_names(&archive, shown)?;

    let scratch = scratch_folder().map_err(PackageError::writing(&std::env::temp_dir()))?;
    let mut links = Vec::new();
    for (index, name) in names.iter().enumerate() {
        let (target, place) = (scratch.path().join(name), shown.join(name));
        let damaged = |error: io::Error| PackageError::at(&place, text!(zip_damaged, error));
        let mut entry = archive.by_index(index).map_err(|error| damaged(error.into()))?;
        let is_folder = entry.is_dir() || name.ends_with('/') || name.is_empty();
        let folder = if is_folder { &target } else { target.parent().unwrap_or(&target) };
        fs::create_dir_all(folder).map_err(unwritable(&place))?;
        if entry.is_symlink() {
            let mut destination = Vec::new();
            entry.take(MAX_LINK_BYTES).read_to_end(&mut destination).map_err(damaged)?;
            links.push((destination, target, place));
        } else if !is_folder {
            let mode = 0o644 | (entry.unix_mode().unwrap_or(0) & 0o111);
            let copy = File::options().write(true).create_new(true).mode(mode).open(&target);
            let mut copy = copy.map_err(unwritable(&place))?;
            let (mut left, mut buffer) = (entry.size(), vec![0; 64 << 10]);
            while let count @ 1.. = entry.read(&mut buffer).map_err(damaged)? {
                let understated = || PackageError::at(&place, text!(zip_understated));
                left = left.checked_sub(count as u64).ok_or_else(understated)?;
                copy.write_all(&buffer[..count]).map_err(unwritable(&place))?;
            }
        }
    }
    // Last, so that nothing is written through one. Where each leads is checked when it is read.
    for (destination, link, place) in links {
        let made = symlink(OsStr::from_bytes(&destination), link);
        made.map_err(|error| PackageError::at(&place, text!(zip_damaged, error)))?;
    }
    Ok(scratch)
}

/// Refuses an archive by its table of contents, before anything is unpacked.
fn checked_names(archive: &ZipArchive<BufReader<File>>, shown: &Path) -> Result<Vec<String>> {
    let (mut names, mut tally) = (Vec::new(), Tally::default());
    for index in 0..archive.len() {
        let entry = archive.by_index_data(index);
        let entry = entry.map_err(|error| PackageError::at(shown, text!(zip_damaged, error)))?;
        let name = decoded(entry.name_raw()).replace('\\', "/");
        let climbs = name.starts_with('/') || name.split('/').any(|part| part == "..");
        if climbs || name.contains(char::is_control) {
            return Err(PackageError::at(shown, text!(zip_bad_name, name = name.escape_debug())));
        }
        let refused = |cause| PackageError::at(&shown.join(&name), cause);
        if entry.encrypted() {
            return Err(refused(text!(zip_encrypted)));
        }
        tally.add(&name, entry.size()).map_err(refused)?;
        names.push(name);
    }
    Ok(names)
}

/// Russian Windows writes names in its DOS code page.
fn decoded(name: &[u8]) -> Cow<'_, str> {
    str::from_utf8(name)
        .map_or_else(|_| encoding_rs::IBM866.decode_without_bom_handling(name).0, Cow::from)
}

/// Two entries of one name are the archive's fault, and a full disk is not.
fn unwritable(place: &Path) -> impl Fn(io::Error) -> PackageError {
    use io::ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory, NotFound};
    move |error| match error.kind() {
        AlreadyExists | InvalidFilename | IsADirectory | NotADirectory | NotFound => {
            PackageError::at(place, text!(zip_damaged, error))
        }
        _ => PackageError::writing(place)(error),
    }
}

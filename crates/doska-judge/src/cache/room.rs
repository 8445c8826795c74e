//! Keeping the cache to its size.

use std::fs::{self, File};
use std::io;
use std::os::unix::fs::FileExt;
use std::path::Path;
use std::time::Duration;

use super::Cache;
use crate::sandbox::Fill;

pub(super) const MEGABYTES: u32 = 1024;

/// Holds the size of all entries, so that they are measured only when some have to go.
const LEDGER: &str = ".size";
/// A folder that was used this recently may hold a program that is still being judged.
pub(super) const IN_USE: Duration = Duration::from_secs(30 * 60);
/// What even a small file takes of a disk.
const BLOCK: u64 = 4 << 10;
/// Room for the largest entry and for the compiler that makes it.
const SPARE_DISK: u64 = 512 << 20;

impl Cache {
    pub(super) fn ledger(&self) -> io::Result<File> {
        let mut options = File::options();
        options.read(true).write(true).create(true).truncate(false).open(self.root.join(LEDGER))
    }

    /// On a disk that is nearly full or runs no programs, a cache would only be in the way.
    pub(super) fn can_hold_programs(&self) -> bool {
        let Ok(disk) = rustix::fs::statvfs(&self.root) else { return false };
        #[cfg(target_os = "linux")]
        if disk.f_flag.contains(rustix::fs::StatVfsMountFlags::NOEXEC) {
            return false;
        }
        disk.f_bavail.saturating_mul(disk.f_frsize) >= SPARE_DISK
    }

    /// Counts a new entry, and makes room if the cache is now over its size.
    pub(super) fn count_in(&self, entry: Fill) -> io::Result<()> {
        let ledger = self.ledger()?;
        ledger.lock()?;
        let mut known = [0; 8];
        let before = ledger.read_exact_at(&mut known, 0).map(|()| u64::from_le_bytes(known));
        let total = match before.map(|before| before.saturating_add(on_disk(entry))) {
            Ok(total) if total <= self.size => total,
            _ => self.make_room()?,
        };
        ledger.write_all_at(&total.to_le_bytes(), 0)
    }

    /// Removes the least recently used until a quarter is free. Returns the size of the rest.
    fn make_room(&self) -> io::Result<u64> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(&self.root)?.flatten().filter(|it| it.file_name() != LEDGER) {
            let Ok(about) = entry.metadata() else { continue };
            let (path, used) = (entry.path(), about.modified()?);
            let fill = if about.is_dir() {
                Fill::of(&path)
            } else {
                Fill { bytes: about.len(), files: 1 }
            };
            let is_draft = entry.file_name().as_encoded_bytes().starts_with(b".");
            let is_fresh = used.elapsed().unwrap_or_else(|ahead| ahead.duration()) < IN_USE;
            entries.push((used, path, on_disk(fill), is_fresh && (is_draft || about.is_dir())));
        }
        entries.sort();
        let mut total = entries.iter().map(|(_, _, size, _)| size).sum();
        for (_, path, size, is_in_use) in entries {
            if total > self.size / 4 * 3 && !is_in_use {
                remove(&path);
                total -= size;
            }
        }
        Ok(total)
    }
}

fn on_disk(fill: Fill) -> u64 {
    fill.bytes + fill.files * BLOCK
}

pub(super) fn remove(entry: &Path) {
    let _ = fs::remove_file(entry).or_else(|_| fs::remove_dir_all(entry));
}

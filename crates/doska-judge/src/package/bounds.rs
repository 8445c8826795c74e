//! How large a package may be, in a folder, in a zip or as it is generated.

use crate::Text;

const MAX_PACKAGE_BYTES: u64 = 1 << 30;
/// A test is held in memory while it is judged.
pub(super) const MAX_FILE_BYTES: u64 = 256 << 20;
const MAX_ENTRIES: usize = 20_000;
const MAX_DEPTH: usize = 16;

/// The files and folders so far.
#[derive(Default)]
pub(super) struct Tally {
    entries: usize,
    bytes: u64,
}

impl Tally {
    /// The error says which limit this one passes.
    pub(super) fn add(&mut self, path: &str, bytes: u64) -> Result<(), Text> {
        self.entries += 1;
        self.bytes = self.bytes.saturating_add(bytes);
        Err(if path.split('/').count() > MAX_DEPTH {
            text!(package_too_deep, limit = MAX_DEPTH)
        } else if self.entries > MAX_ENTRIES {
            text!(package_too_many_files, limit = MAX_ENTRIES)
        } else if bytes > MAX_FILE_BYTES {
            text!(package_file_too_large, limit = MAX_FILE_BYTES >> 20)
        } else if self.bytes > MAX_PACKAGE_BYTES {
            text!(package_too_large, limit = MAX_PACKAGE_BYTES >> 20)
        } else {
            return Ok(());
        })
    }
}

/// What tools leave in a folder.
pub(super) fn is_hidden(name: &str) -> bool {
    name.starts_with('.') || ["__pycache__", "__MACOSX"].contains(&name)
}

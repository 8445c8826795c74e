//! Systems other than Linux: resource limits and the clock, and nothing more.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::Pid;

use super::watch::Usage;
use super::{Layer, Role};

pub(super) fn missing_layers() -> Vec<Layer> {
    vec![Layer::Files, Layer::SystemCalls, Layer::Memory]
}

pub(super) struct Guards;

impl Guards {
    pub(super) fn prepare(_: Role, _readable: &[PathBuf], _scratch: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn enter(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn usage(_: Pid) -> Option<Usage> {
    None
}

pub(super) fn time_in_queue(_: Pid) -> Duration {
    Duration::ZERO
}

/// Whether `ru_maxrss` is above `limit`. macOS gives it in bytes and the BSDs in kilobytes.
pub(super) fn peaked_above(max_resident: u64, limit: u64) -> bool {
    limit < if cfg!(target_os = "macos") { max_resident } else { max_resident << 10 }
}

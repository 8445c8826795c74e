//! Linux: Landlock for files, seccomp for the rest, and `/proc` to watch.

#[allow(unsafe_code)]
mod enter;
mod files;
mod filter;
mod meter;
mod system_calls;

use std::ffi::CString;
use std::fs::File;
use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use rustix::fs::{MemfdFlags, SealFlags, fcntl_add_seals, memfd_create};
use rustix::process::{Pid, PidfdFlags, getpid, pidfd_open};

pub(super) use enter::start;
pub(super) use meter::{is_busy, nameless_bytes, peaked_above, usage};

use super::system::c_string;
use super::{Isolation, Layer, Role};
use filter::Filter;

pub(super) fn missing_layers() -> Vec<Layer> {
    let present = [
        (Layer::Files, files::is_supported()),
        (
            Layer::SystemCalls,
            system_calls::filter(Role::Solution).is_some() && enter::has_seccomp(),
        ),
        (Layer::Memory, usage(getpid()).is_some()),
    ];
    present.into_iter().filter(|(_, present)| !present).map(|(layer, _)| layer).collect()
}

pub(super) fn exit_notice(pid: Pid) -> Option<OwnedFd> {
    pidfd_open(pid, PidfdFlags::empty()).ok()
}

/// A file of this size that needs no disk, and cannot grow.
pub(super) fn memory_file(size: u64) -> Option<File> {
    let flags = MemfdFlags::CLOEXEC | MemfdFlags::ALLOW_SEALING;
    let file = File::from(memfd_create(c"input", flags).ok()?);
    file.set_len(size).ok()?;
    fcntl_add_seals(&file, SealFlags::GROW).ok().and(Some(file))
}

/// A command's guards, ready to be switched on without allocating.
pub(super) struct Guards {
    judge: Pid,
    ruleset: Option<OwnedFd>,
    /// Readable paths under `/proc/self`, which only the child can open.
    own_files: Vec<CString>,
    filter: Option<Filter>,
}

impl Guards {
    /// A layer that the system has and that cannot be set up is an error, never a silent gap.
    pub(super) fn prepare(role: Role, readable: &[PathBuf], scratch: &Path) -> io::Result<Self> {
        let has = |layer| !Isolation::detect().missing.contains(&layer);
        let (own, shared): (Vec<_>, Vec<_>) =
            readable.iter().partition(|path| path.starts_with("/proc/self"));
        Ok(Self {
            judge: getpid(),
            ruleset: has(Layer::Files)
                .then(|| files::ruleset(role, &shared, scratch))
                .transpose()?,
            own_files: own.iter().map(c_string).collect::<io::Result<_>>()?,
            filter: system_calls::filter(role).filter(|_| has(Layer::SystemCalls)).cloned(),
        })
    }

    /// A child that adds its own files to the rules leaves them there.
    pub(super) fn are_reusable(&self) -> bool {
        self.own_files.is_empty()
    }
}

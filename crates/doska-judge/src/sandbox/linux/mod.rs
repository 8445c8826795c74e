//! Linux: Landlock for files, seccomp for the rest, and `/proc` to watch.

#[allow(unsafe_code)]
mod enter;
mod files;
mod meter;
mod system_calls;

use std::io;
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use rustix::process::{Pid, getpid};
use seccompiler::BpfProgram;

pub(super) use meter::{peaked_above, time_in_queue, usage};

use super::{Isolation, Layer, Role};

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

/// The guards of one process, ready to be switched on without allocating.
pub(super) struct Guards {
    judge: Pid,
    ruleset: Option<OwnedFd>,
    filter: Option<BpfProgram>,
}

impl Guards {
    /// A layer that the system has and that cannot be set up is an error, never a silent gap.
    pub(super) fn prepare(role: Role, readable: &[PathBuf], scratch: &Path) -> io::Result<Self> {
        let has = |layer| !Isolation::detect().missing.contains(&layer);
        Ok(Self {
            judge: getpid(),
            ruleset: has(Layer::Files)
                .then(|| files::ruleset(role, readable, scratch))
                .transpose()?,
            filter: system_calls::filter(role).filter(|_| has(Layer::SystemCalls)).cloned(),
        })
    }
}

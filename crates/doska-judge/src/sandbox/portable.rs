//! Systems other than Linux: resource limits and the clock, and nothing more.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};

use rustix::io::{fcntl_dupfd_cloexec, write};
use rustix::process::Pid;

use super::system::{FIRST_PRIVATE_FD, checked, reap};
use super::watch::Usage;
use super::{Layer, Role};

pub(super) fn missing_layers() -> Vec<Layer> {
    vec![Layer::Files, Layer::SystemCalls, Layer::Memory]
}

/// Runs `child` in a new process. It returns only if it could not `exec`.
pub(super) fn start(child: &mut dyn FnMut() -> io::Error) -> io::Result<Pid> {
    let (mut failures, writer) = io::pipe()?;
    let report = fcntl_dupfd_cloexec(&writer, FIRST_PRIVATE_FD)?;
    // SAFETY: the child only makes system calls on what was prepared: no allocation and no lock.
    let id = unsafe { libc::fork() };
    checked(id)?;
    let Some(pid) = Pid::from_raw(id) else {
        let _ = write(&report, &child().raw_os_error().unwrap_or(libc::EINVAL).to_ne_bytes());
        // SAFETY: it ends the child without running anything of ours.
        unsafe { libc::_exit(1) }
    };
    drop((writer, report));
    let mut code = [0; 4];
    match failures.read_exact(&mut code) {
        Ok(()) => reap(pid).and(Err(io::Error::from_raw_os_error(i32::from_ne_bytes(code)))),
        Err(_) => Ok(pid),
    }
}

pub(super) fn exit_notice(_: Pid) -> Option<OwnedFd> {
    None
}

pub(super) fn memory_file(_size: u64) -> Option<File> {
    None
}

pub(super) struct Guards;

impl Guards {
    pub(super) fn prepare(_: Role, _readable: &[PathBuf], _scratch: &Path) -> io::Result<Self> {
        Ok(Self)
    }

    pub(super) fn enter(&mut self) -> io::Result<()> {
        Ok(())
    }

    pub(super) fn are_reusable(&self) -> bool {
        true
    }
}

pub(super) fn usage(_: Pid) -> Option<Usage> {
    None
}

pub(super) fn is_busy(_: Pid) -> bool {
    false
}

pub(super) fn nameless_bytes(_: Pid, _folder: &Path) -> u64 {
    0
}

/// Whether `ru_maxrss` is above `limit`. macOS gives it in bytes and the BSDs in kilobytes.
pub(super) fn peaked_above(max_resident: u64, limit: u64) -> bool {
    limit < if cfg!(target_os = "macos") { max_resident } else { max_resident << 10 }
}

//! The system calls that switch the guards on. They run between `fork` and `exec`, where
//! nothing may allocate or take a lock.

use std::io;
use std::os::fd::AsRawFd;

use rustix::process::{Signal, getpid, getppid, set_parent_process_death_signal};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};

use super::{Guards, system_calls};
use crate::sandbox::system::{FIRST_PRIVATE_FD, checked};

impl Guards {
    pub(in crate::sandbox) fn enter(&mut self) -> io::Result<()> {
        set_no_new_privs(true)?;
        give_up_root()?;
        set_parent_process_death_signal(Some(Signal::KILL))?;
        if getppid() != Some(self.judge) {
            // The judge died before the signal was asked for.
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        close_inherited_files_on_exec();
        if let Some(ruleset) = &self.ruleset {
            // SAFETY: the call takes a descriptor that we own, and flags.
            checked(unsafe {
                libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0)
            })?;
        }
        if let Some(filter) = &mut self.filter {
            system_calls::bind_to(filter, getpid());
            seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
        }
        Ok(())
    }
}

/// Root could raise its own limits. It keeps only the right to read a toolchain that belongs to
/// another user, which Landlock still bounds.
fn give_up_root() -> io::Result<()> {
    let mut sets = capabilities(None)?;
    sets.permitted &= CapabilitySet::DAC_READ_SEARCH;
    sets.effective &= CapabilitySet::DAC_READ_SEARCH;
    sets.inheritable = CapabilitySet::empty();
    Ok(set_capabilities(None, sets)?)
}

/// Whoever started us may have left files open. Every kernel with Landlock has this call.
fn close_inherited_files_on_exec() {
    // SAFETY: the call takes integers, and only sets a flag on each descriptor.
    unsafe {
        libc::syscall(libc::SYS_close_range, FIRST_PRIVATE_FD, u32::MAX, libc::CLOSE_RANGE_CLOEXEC);
    }
}

pub(super) fn has_seccomp() -> bool {
    let no_filter = std::ptr::null::<libc::sock_fprog>();
    // SAFETY: the kernel checks the pointer. It complains of it only if it has filters at all.
    let result =
        unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, 0, no_filter) };
    checked(result).is_err_and(|error| error.raw_os_error() == Some(libc::EFAULT))
}

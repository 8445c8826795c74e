//! Starting a child, and the system calls that switch its guards on. Until `exec` it runs in our
//! memory, where it must not allocate or take a lock.

use std::ffi::{CStr, c_int, c_void};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};

use rustix::fs::{FileType, Mode, OFlags, fstat, open};
use rustix::process::{Pid, Signal, getpid, getppid, set_parent_process_death_signal};
use rustix::thread::{CapabilitySet, capabilities, set_capabilities, set_no_new_privs};

use super::Guards;
use crate::sandbox::system::{FIRST_PRIVATE_FD, checked, reap};

const CHILD_STACK: usize = 64 << 10;

/// Runs `child` in a new process. It returns only if it could not `exec`.
///
/// As with `posix_spawn`, the child borrows our memory while this thread waits. A `fork` would copy
/// the page tables, at a cost that grows with all that the judge holds.
pub(in crate::sandbox) fn start(child: &mut dyn FnMut() -> io::Error) -> io::Result<Pid> {
    type Call<'a> = (&'a mut dyn FnMut() -> io::Error, Option<io::Error>);
    extern "C" fn run(call: *mut c_void) -> c_int {
        // SAFETY: this is the pointer given below, and its owner is suspended.
        let (child, failure) = unsafe { &mut *call.cast::<Call<'_>>() };
        *failure = Some(child());
        1
    }
    let mut call: Call<'_> = (child, None);
    let mut stack = Vec::<u128>::with_capacity(CHILD_STACK / size_of::<u128>());
    let top = stack.spare_capacity_mut().as_mut_ptr_range().end;
    let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
    // SAFETY: the call returns only when the child has no more use for `stack` and `call`.
    let id = unsafe { libc::clone(run, top.cast(), flags, (&raw mut call).cast()) };
    checked(id)?;
    let pid = Pid::from_raw(id).expect("only the child is given 0");
    match call.1 {
        Some(failure) => reap(pid).and(Err(failure)),
        None => Ok(pid),
    }
}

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
            self.own_files.iter().try_for_each(|path| allow_reading(ruleset, path))?;
            // SAFETY: the call takes a descriptor that we own, and flags.
            checked(unsafe {
                libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0)
            })?;
        }
        if let Some(filter) = &mut self.filter {
            let code = filter.bound_to(getpid());
            let program = libc::sock_fprog { len: code.len() as u16, filter: code.as_mut_ptr() };
            // SAFETY: the kernel copies the program, which is as long as it says.
            checked(unsafe {
                libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, 0, &program)
            })?;
        }
        Ok(())
    }
}

/// The `landlock` crate would allocate. A path that does not exist is skipped.
fn allow_reading(ruleset: &OwnedFd, path: &CStr) -> io::Result<()> {
    #[repr(C, packed)]
    struct PathBeneath(u64, RawFd);
    const PATH_BENEATH: c_int = 1;
    const READ_FILE: u64 = 1 << 2;
    const READ_DIR: u64 = 1 << 3;

    let Ok(file) = open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty()) else { return Ok(()) };
    let is_folder = FileType::from_raw_mode(fstat(&file)?.st_mode).is_dir();
    let rule = PathBeneath(READ_FILE | if is_folder { READ_DIR } else { 0 }, file.as_raw_fd());
    // SAFETY: the rule has the layout of `landlock_path_beneath_attr`, and outlives the call.
    checked(unsafe {
        libc::syscall(libc::SYS_landlock_add_rule, ruleset.as_raw_fd(), PATH_BENEATH, &rule, 0)
    })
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

//! The calls that Rust's library does not wrap: work between `fork` and `exec`, and `wait4`.

use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus};
use std::time::Duration;

use rustix::io::fcntl_dupfd_cloexec;
use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};

use super::Role;
use super::platform::Guards;
use crate::problem::Limits;

/// Where a harness reads requests and writes replies, clear of the solution's own streams.
const CHANNEL_FDS: [RawFd; 2] = [3, 4];
pub(super) const FIRST_PRIVATE_FD: RawFd = 5;

/// Below the usual memory limit, so that endless recursion is reported as what it is.
const STACK: u64 = 128 << 20;
/// Thread stacks and allocators reserve far more than they touch, and only touched pages count.
const SPARE_ADDRESS_SPACE: u64 = 4 << 30;
const SOLUTION_FILE_SIZE: u64 = 32 << 20;
const COMPILER_FILE_SIZE: u64 = 256 << 20;
const OPEN_FILES: u64 = 256;

/// All that a child does to itself before it runs the program.
pub(super) struct Setup {
    pub(super) resources: Vec<(Resource, Rlimit)>,
    pub(super) guards: Guards,
    pub(super) channel: [OwnedFd; 2],
}

pub(super) fn resource_limits(
    role: Role,
    limits: &Limits,
    caps_address_space: bool,
) -> Vec<(Resource, Rlimit)> {
    let within = |resource, soft: u64, hard: Option<u64>| {
        let inherited = getrlimit(resource).maximum;
        let maximum = hard.into_iter().chain(inherited).min();
        (resource, Rlimit { current: Some(soft.min(maximum.unwrap_or(soft))), maximum })
    };
    let fixed = |resource, value| within(resource, value, Some(value));
    let seconds = limits.cpu.as_secs() + 1;
    let file_size = if role == Role::Compiler { COMPILER_FILE_SIZE } else { SOLUTION_FILE_SIZE };
    let mut resources = vec![
        within(Resource::Cpu, seconds, Some(seconds + 1)),
        fixed(Resource::Fsize, file_size),
        fixed(Resource::Nofile, OPEN_FILES),
        fixed(Resource::Core, 0),
    ];
    if role != Role::Compiler {
        // Contest code often raises this itself, and must not fail for trying.
        resources.push(within(Resource::Stack, STACK, None));
    }
    // macOS refuses any limit below the hundreds of gigabytes that every process maps.
    if caps_address_space && cfg!(target_os = "linux") {
        // A compiler's children are not watched, so this is all that holds them.
        let spare = if role == Role::Compiler { limits.memory / 2 } else { SPARE_ADDRESS_SPACE };
        resources.push(fixed(Resource::As, limits.memory + spare));
    }
    resources
}

/// Starts `command` as the leader of a new process group.
pub(super) fn spawn(mut command: Command, mut setup: Setup) -> io::Result<Child> {
    // Out of the way of the descriptors that they are about to be copied to.
    for end in &mut setup.channel {
        *end = fcntl_dupfd_cloexec(&*end, FIRST_PRIVATE_FD)?;
    }
    // SAFETY: `enter` only makes system calls on what was prepared: no allocation and no lock.
    unsafe { command.pre_exec(move || setup.enter()) };
    command.process_group(0).spawn()
}

impl Setup {
    fn enter(&mut self) -> io::Result<()> {
        for &(resource, limit) in &self.resources {
            setrlimit(resource, limit)?;
        }
        self.guards.enter()?;
        for (end, number) in self.channel.iter().zip(CHANNEL_FDS) {
            // SAFETY: this child is about to `exec`, and will not use what had that number.
            checked(unsafe { libc::dup2(end.as_raw_fd(), number) })?;
        }
        Ok(())
    }
}

pub(super) struct Reaped {
    pub(super) status: ExitStatus,
    pub(super) cpu: Duration,
    /// `ru_maxrss`, in the system's own unit.
    pub(super) max_resident: u64,
}

/// Waits for a child of ours to end.
pub(super) fn reap(pid: Pid) -> io::Result<Reaped> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values of the right type.
    let mut wait = || checked(unsafe { libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut usage) });
    while let Err(error) = wait() {
        if error.kind() != io::ErrorKind::Interrupted {
            return Err(error);
        }
    }
    let duration = |time: libc::timeval| {
        Duration::from_secs(time.tv_sec as u64) + Duration::from_micros(time.tv_usec as u64)
    };
    Ok(Reaped {
        status: ExitStatus::from_raw(status),
        cpu: duration(usage.ru_utime) + duration(usage.ru_stime),
        max_resident: usage.ru_maxrss as u64,
    })
}

/// Turns the -1 of a failed system call into its error.
pub(super) fn checked(result: impl Into<i64>) -> io::Result<()> {
    if result.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

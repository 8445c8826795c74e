//! The calls that Rust's library does not wrap: a child's way to `exec`, and `wait4`.

use std::convert::Infallible;
use std::ffi::{CString, OsStr, c_char};
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;
use std::{io, mem, ptr};

use rustix::io::fcntl_dupfd_cloexec;
use rustix::process::{Pid, Resource, Rlimit, chdir, setpgid, setrlimit};

use super::platform::{self, Guards};

/// After the standard streams, 3 and 4 carry a harness's requests and replies.
pub(super) const FIRST_PRIVATE_FD: RawFd = 5;
const LAST_SIGNAL: i32 = 64;
const FOR_GROUPS: [i32; 4] = [libc::SIGHUP, libc::SIGINT, libc::SIGTERM, libc::SIGTSTP];

/// All that a child does to itself before it runs the program. It serves any number of children.
pub(super) struct Setup {
    /// The program, and its first arguments.
    pub(super) command: Vec<CString>,
    pub(super) environment: Vec<CString>,
    pub(super) folder: CString,
    pub(super) resources: Vec<(Resource, Rlimit)>,
    pub(super) guards: Guards,
}

impl Setup {
    /// Starts the program as the leader of a new process group, with `files` as descriptors 0 to 4.
    pub(super) fn spawn(
        &mut self,
        arguments: &[CString],
        files: &mut [OwnedFd],
    ) -> io::Result<Pid> {
        // Out of the way of the descriptors that they are about to be copied to.
        for file in files.iter_mut().filter(|file| file.as_raw_fd() < FIRST_PRIVATE_FD) {
            *file = fcntl_dupfd_cloexec(&*file, FIRST_PRIVATE_FD)?;
        }
        let arguments = pointers(self.command.iter().chain(arguments));
        let environment = pointers(&self.environment);
        // None of our handlers may run in the child.
        let before = block_signals(&signal_set(libc::sigfillset));
        let started = platform::start(&mut || {
            let Err(error) = self.enter(files, &arguments, &environment);
            error
        });
        block_signals(&before);
        started
    }

    /// Runs in the child, which may share our memory: it must not allocate or take a lock.
    fn enter(
        &mut self,
        files: &[OwnedFd],
        arguments: &[*const c_char],
        environment: &[*const c_char],
    ) -> io::Result<Infallible> {
        setpgid(None, None)?;
        // Ignoring a signal drops one that came for the judge's group while we were still in it.
        let dropped = FOR_GROUPS.map(|signal| (signal, libc::SIG_IGN));
        let restored = (1..=LAST_SIGNAL).map(|signal| (signal, libc::SIG_DFL));
        for (signal, action) in dropped.into_iter().chain(restored) {
            // SAFETY: neither action runs any code. For a number that is no signal, the call fails.
            unsafe { libc::signal(signal, action) };
        }
        chdir(&*self.folder)?;
        self.guards.enter()?;
        for (number, file) in (0..).zip(files) {
            // SAFETY: this child is about to `exec`, and will not use what had that number.
            checked(unsafe { libc::dup2(file.as_raw_fd(), number) })?;
        }
        for &(resource, limit) in &self.resources {
            setrlimit(resource, limit)?;
        }
        block_signals(&signal_set(libc::sigemptyset));
        // SAFETY: both lists hold live strings, and end in a null pointer.
        unsafe { libc::execve(arguments[0], arguments.as_ptr(), environment.as_ptr()) };
        Err(io::Error::last_os_error())
    }
}

pub(super) fn c_string(text: impl AsRef<OsStr>) -> io::Result<CString> {
    Ok(CString::new(text.as_ref().as_bytes())?)
}

fn pointers<'a>(strings: impl IntoIterator<Item = &'a CString>) -> Vec<*const c_char> {
    strings.into_iter().map(|string| string.as_ptr()).chain([ptr::null()]).collect()
}

fn signal_set(fill: unsafe extern "C" fn(*mut libc::sigset_t) -> i32) -> libc::sigset_t {
    // SAFETY: a set is plain integers, and `fill` is one of the two calls that write a whole one.
    unsafe {
        let mut set = mem::zeroed();
        fill(&mut set);
        set
    }
}

/// Blocks these signals alone in this thread, and returns those that were blocked.
fn block_signals(set: &libc::sigset_t) -> libc::sigset_t {
    let mut before = *set;
    // SAFETY: both pointers are to live sets.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, set, &mut before) };
    before
}

/// As under `nohup`.
pub(crate) fn ignores_hang_up() -> bool {
    // SAFETY: an action is plain integers, and with no new one the call only reads.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(libc::SIGHUP, ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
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
    let mut usage: libc::rusage = unsafe { mem::zeroed() };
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

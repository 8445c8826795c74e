//! Timing other programs: the `doska` command and the peers.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) struct Usage {
    /// User and system seconds, with those of the children that it waited for.
    pub(crate) cpu: f64,
    /// Those of the process alone.
    #[cfg(target_os = "linux")]
    pub(crate) own_cpu: f64,
    /// Empty unless the command's standard output was set to a pipe.
    pub(crate) stdout: String,
}

/// The release build of the command.
pub(crate) fn doska() -> Command {
    Command::new(path_from("DOSKA_BIN"))
}

/// The last release of the command.
pub(crate) fn released_doska() -> Command {
    Command::new(path_from("DOSKA_RELEASED_BIN"))
}

/// The benchmark's own program.
pub(crate) fn itself() -> Command {
    Command::new(std::env::current_exe().expect("the benchmark's path"))
}

/// A program of the Python environment that holds the peers.
pub(crate) fn peer_program(name: &str) -> Command {
    Command::new(path_from("DOSKA_PEERS").join("bin").join(name))
}

/// A script of the `peers` folder, with its output captured.
pub(crate) fn peer_script(name: &str) -> Command {
    let mut python = peer_program("python");
    python.arg(Path::new(env!("CARGO_MANIFEST_DIR")).join("peers").join(name));
    python.stdout(std::process::Stdio::piped());
    python
}

fn path_from(variable: &str) -> PathBuf {
    let path = std::env::var_os(variable);
    path.unwrap_or_else(|| panic!("{variable} is not set; run scripts/bench")).into()
}

/// Runs a command that must succeed.
pub(crate) fn usage(command: &mut Command) -> Usage {
    let cpu_before = children_cpu();
    let mut child = command.spawn().unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let mut stdout = String::new();
    if let Some(mut pipe) = child.stdout.take() {
        pipe.read_to_string(&mut stdout).expect("the output is text");
    }
    #[cfg(target_os = "linux")]
    let own_cpu = cpu_at_exit(&child);
    let status = child.wait().expect("the child is ours");
    assert!(status.success(), "{command:?}: {status}\n{stdout}");
    Usage {
        cpu: children_cpu() - cpu_before,
        #[cfg(target_os = "linux")]
        own_cpu,
        stdout,
    }
}

/// A child's clock can be read until the child is reaped.
#[cfg(target_os = "linux")]
#[allow(unsafe_code)]
fn cpu_at_exit(child: &std::process::Child) -> f64 {
    use rustix::process::{Pid, WaitId, WaitIdOptions, waitid};

    let pid = Pid::from_child(child);
    waitid(WaitId::Pid(pid), WaitIdOptions::EXITED | WaitIdOptions::NOWAIT).expect("our child");
    let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
    // SAFETY: both pointers are to live values of the right type.
    let is_read = unsafe {
        libc::clock_getcpuclockid(pid.as_raw_pid(), &mut clock) == 0
            && libc::clock_gettime(clock, &mut time) == 0
    };
    assert!(is_read, "a child has a clock");
    time.tv_sec as f64 + time.tv_nsec as f64 * 1e-9
}

/// A command's peak resident megabytes, with its output thrown away.
///
/// A small go-between starts it, because a child inherits the peak of its parent.
pub(crate) fn peak_megabytes(command: &Command) -> f64 {
    let mut go_between = peer_script("peak_memory.py");
    go_between.arg(command.get_program()).args(command.get_args());
    go_between.envs(command.get_envs().filter_map(|(name, value)| Some((name, value?))));
    usage(&mut go_between).stdout.trim().parse().expect("a number of megabytes")
}

#[allow(unsafe_code)]
pub(crate) fn children_cpu() -> f64 {
    // SAFETY: `rusage` is plain integers, and the pointer is to a live one.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 * 1e-6;
    seconds(usage.ru_utime) + seconds(usage.ru_stime)
}

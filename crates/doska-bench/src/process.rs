//! Timing other programs: the `doska` command and the peers.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::process::Command;

pub(crate) struct Usage {
    /// User and system seconds, with those of the children that it waited for.
    pub(crate) cpu: f64,
    /// Empty unless the command's standard output was set to a pipe.
    pub(crate) stdout: String,
}

/// The release build of the command.
pub(crate) fn doska() -> Command {
    Command::new(path_from("DOSKA_BIN"))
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
    let status = child.wait().expect("the child is ours");
    assert!(status.success(), "{command:?}: {status}\n{stdout}");
    Usage { cpu: children_cpu() - cpu_before, stdout }
}

/// A command's peak resident megabytes, with its output thrown away.
///
/// A small go-between starts it, because a child inherits the peak of its parent.
pub(crate) fn peak_megabytes(command: &Command) -> f64 {
    let mut go_between = peer_script("peak_memory.py");
    go_between.arg(command.get_program()).args(command.get_args());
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

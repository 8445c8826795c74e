//! Telling a fault of the machine from a fault of the program.
//!
//! A program can print anything, so its complaint alone proves nothing. We believe it when we run
//! short of the same thing ourselves.

use std::fs::File;
use std::hint::black_box;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::RwLock;
use std::thread;

use doska::{Lang, Message};
use doska_words::say;
use rustix::process::{Resource, getrlimit};

use super::launcher::Terms;
use super::{Ending, Excess, Finished, Role};
use crate::JudgeError;
use crate::problem::Limits;

/// With less room than this, nothing is started.
const LEAST_BYTES: u64 = 1 << 20;
const LEAST_FILES: u64 = 16;
/// More threads and open files than a runtime needs for itself.
const PLENTY: usize = 64;
/// Address space for a runtime's code and stacks; and for one that reserves freely, as Java does.
const RUNTIME_SPACE: u64 = 256 << 20;
const RESERVED_SPACE: u64 = 4 << 30;

const OF_DISK: &[&str] = &["no space left", "disk full", "not enough space"];
const OF_QUOTA: &[&str] = &["quota exceeded"];
const OF_FILE_SIZE: &[&str] = &["file too large", "file size limit exceeded"];
const OF_MEMORY: &[&str] = &["memory", "alloc", "reserve", "failed to map", "mmap"];
const OF_PROCESSES: &[&str] = &["temporarily unavailable", "thread"];
const OF_DESCRIPTORS: &[&str] = &["too many open files", "error 24"];
const OF_KILLED_CHILD: &[&str] =
    &["killed signal terminated program", "terminated with signal 9", "signal: killed"];

/// What the machine ran short of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortage {
    /// Room in this folder.
    Disk(PathBuf),
    Memory,
    Processes,
    Descriptors,
    /// A processor to run on.
    Time,
    /// Something else killed the process, as the kernel does when memory runs out.
    Killed,
    /// The judge was started under a `ulimit` with this flag, which is below the problem's limit.
    Inherited(char),
}

impl Message for Shortage {
    fn message(&self, lang: Lang) -> String {
        match self {
            Self::Disk(folder) => say!(lang, machine_disk, folder = folder.display()),
            Self::Memory => say!(lang, machine_memory),
            Self::Processes => say!(lang, machine_processes),
            Self::Descriptors => say!(lang, machine_descriptors),
            Self::Time => say!(lang, machine_time),
            Self::Killed => say!(lang, machine_killed),
            Self::Inherited(flag) => say!(lang, machine_ulimit, flag),
        }
    }
}

impl From<Shortage> for JudgeError {
    fn from(shortage: Shortage) -> Self {
        Self::Machine(shortage)
    }
}

pub(crate) fn check_disk(scratch: &Path) -> Result<(), Shortage> {
    if has_room(scratch, LEAST_BYTES) { Ok(()) } else { Err(no_room(scratch)) }
}

/// Whether a process that failed did so for want of something that it had a right to.
pub(super) fn check_failure(
    finished: &Finished,
    Terms { command, scratch }: &Terms,
    limits: &Limits,
) -> Result<(), Shortage> {
    let is_below = |resource, wanted| getrlimit(resource).maximum.is_some_and(|it| it < wanted);
    let small_files = || is_below(Resource::Fsize, command.role.file_size(limits));
    let answered = finished.replies.is_empty() || finished.replies.starts_with(b"answer");
    match finished.ending {
        Ending::Exit(0) if answered => return Ok(()),
        Ending::Stopped(Excess::Scratch) if small_files() => return Err(Shortage::Inherited('f')),
        Ending::Stopped(_) => return Ok(()),
        Ending::Signal(libc::SIGKILL) if is_below(Resource::Cpu, limits.cpu.as_secs() + 1) => {
            return Err(Shortage::Inherited('t'));
        }
        Ending::Signal(libc::SIGKILL) => return Err(Shortage::Killed),
        Ending::Exit(_) | Ending::Signal(_) => {}
    }
    let words = finished.last_words();
    let speaks = |of: &[&str]| of.iter().any(|sign| words.contains(sign));
    let crashed = matches!(finished.ending, Ending::Signal(_));
    let reserves = !command.caps_address_space && is_below(Resource::As, u64::MAX);
    let memory = limits.memory + if reserves { RESERVED_SPACE } else { RUNTIME_SPACE };
    // What it had written may be gone by now.
    let room = command.role.quota(limits).bytes;
    Err(if speaks(OF_DISK) && !has_room(scratch, room) || speaks(OF_QUOTA) && !can_write(scratch) {
        no_room(scratch)
    } else if speaks(OF_FILE_SIZE) && small_files() {
        Shortage::Inherited('f')
    } else if speaks(OF_KILLED_CHILD) && command.role == Role::Compiler {
        Shortage::Killed
    } else if speaks(OF_DESCRIPTORS) && !can_open_files() {
        Shortage::Descriptors
    } else if (crashed || speaks(OF_MEMORY) || speaks(OF_PROCESSES)) && !can_reserve(memory) {
        Shortage::Memory
    } else if speaks(OF_PROCESSES) && !can_start_threads() {
        Shortage::Processes
    } else {
        return Ok(());
    })
}

fn no_room(scratch: &Path) -> Shortage {
    Shortage::Disk(scratch.parent().unwrap_or(scratch).to_owned())
}

/// A file system that keeps no count gives a total of 0.
fn has_room(folder: &Path, bytes: u64) -> bool {
    let Ok(disk) = rustix::fs::statvfs(folder) else { return true };
    (disk.f_blocks == 0 || disk.f_bavail.saturating_mul(disk.f_frsize) >= bytes)
        && (disk.f_files == 0 || disk.f_favail >= LEAST_FILES)
}

/// A user's quota shows only when it is met.
fn can_write(folder: &Path) -> bool {
    let fill = |mut file| io::copy(&mut io::repeat(0).take(32 << 20), &mut file);
    tempfile::tempfile_in(folder).and_then(fill).is_ok()
}

fn can_open_files() -> bool {
    (0..PLENTY).map(|_| File::open("/dev/null")).collect::<io::Result<Vec<_>>>().is_ok()
}

fn can_reserve(bytes: u64) -> bool {
    let mut untouched = Vec::<u8>::new();
    let reserved = untouched.try_reserve_exact(bytes as usize);
    black_box(untouched);
    reserved.is_ok()
}

fn can_start_threads() -> bool {
    let gate = RwLock::new(());
    thread::scope(|scope| {
        let _closed = gate.write();
        let waiter = || thread::Builder::new().stack_size(64 << 10);
        (0..PLENTY).all(|_| waiter().spawn_scoped(scope, || drop(gate.read())).is_ok())
    })
}

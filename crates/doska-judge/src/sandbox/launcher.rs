//! Starting one command many times.
//!
//! Making a folder and the rules for it costs about as much as starting a small program. So they
//! are made once, and only the process is new each time.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::os::fd::OwnedFd;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::pipes::{Drain, Feed};
use super::platform::{self, Guards};
use super::system::{Setup, c_string};
use super::{Confined, Fill, Finished, Process, Scratch, resources, scratch_folder, shortage};
use crate::JudgeError;
use crate::problem::Limits;

/// What one run is given.
#[derive(Clone, Copy, Debug, Default)]
pub struct Job<'a> {
    /// They follow the command's own.
    pub arguments: &'a [&'a str],
    pub stdin: &'a [u8],
    /// To be put in its scratch folder, which it runs in, by their plain names.
    pub files: &'a [(&'a str, &'a [u8])],
}

/// Runs a command again and again, each time in a new process and an empty folder.
pub struct Launcher {
    prepared: Prepared,
    limits: Limits,
    scratch: Scratch,
}

impl Launcher {
    pub(crate) fn new(command: &Confined, limits: &Limits) -> Result<Self, JudgeError> {
        let scratch = scratch_folder()?;
        let prepared = Prepared::new(command, scratch.path(), limits)?;
        Ok(Self { prepared, limits: *limits, scratch })
    }

    pub fn run(&mut self, job: &Job<'_>, cancel: &AtomicBool) -> Result<Finished, JudgeError> {
        self.start(job)?.finish(&self.limits, cancel)
    }

    /// A file that the last run left in its folder.
    pub fn file(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        read_file(self.scratch.path(), name, u64::MAX)
    }

    /// The last process must have ended.
    pub(crate) fn start(&mut self, job: &Job<'_>) -> Result<Process, JudgeError> {
        self.scratch.empty()?;
        if !self.prepared.setup.guards.are_reusable() {
            let command = &self.prepared.terms.command;
            self.prepared = Prepared::new(command, self.scratch.path(), &self.limits)?;
        }
        self.prepared.start(job)
    }
}

/// What a running process was started with.
pub(super) struct Terms {
    pub(super) command: Confined,
    pub(super) scratch: PathBuf,
}

pub(super) struct Prepared {
    terms: Arc<Terms>,
    setup: Setup,
}

impl Prepared {
    pub(super) fn new(
        command: &Confined,
        scratch: &Path,
        limits: &Limits,
    ) -> Result<Self, JudgeError> {
        shortage::check_disk(scratch)?;
        let mut environment = command.environment.clone();
        for name in ["HOME", "TMPDIR"] {
            environment.entry(name.into()).or_insert_with(|| scratch.into());
        }
        let assignment = |(name, value): (OsString, _)| c_string([name, value].join("=".as_ref()));
        let words = [command.program.as_os_str()].into_iter();
        let words = words.chain(command.arguments.iter().map(OsString::as_os_str));
        let setup = Setup {
            command: words.map(c_string).collect::<io::Result<_>>()?,
            environment: environment.into_iter().map(assignment).collect::<io::Result<_>>()?,
            folder: c_string(scratch)?,
            resources: resources::limits_of(command, limits),
            guards: Guards::prepare(command.role, &command.readable, scratch)?,
        };
        let terms = Terms { command: command.clone(), scratch: scratch.to_owned() };
        Ok(Self { terms: Arc::new(terms), setup })
    }

    pub(super) fn start(&mut self, job: &Job<'_>) -> Result<Process, JudgeError> {
        let given = self.give_files(job)?;
        let arguments: Vec<_> = job.arguments.iter().map(c_string).collect::<io::Result<_>>()?;
        let [stdout, stderr, requests, replies] =
            [io::pipe()?, io::pipe()?, io::pipe()?, io::pipe()?];
        let stdin = self.input_file(job.stdin)?;
        let mut theirs: [OwnedFd; 5] =
            [stdin.into(), stdout.1.into(), stderr.1.into(), requests.0.into(), replies.1.into()];
        let feed = Feed::new(requests.1)?;
        let drains = [Drain::new(stdout.0)?, Drain::new(stderr.0)?, Drain::new(replies.0)?];
        let mut patience = 0..1000;
        let _starting = crate::interrupt::starting();
        let pid = loop {
            match self.setup.spawn(&arguments, &mut theirs) {
                // Another thread's child, not yet at its `exec`, has our copy of the program open.
                Err(error)
                    if error.kind() == ErrorKind::ExecutableFileBusy
                        && patience.next().is_some() =>
                {
                    std::thread::sleep(Duration::from_millis(1));
                }
                started => break started?,
            }
        };
        Ok(Process::new(pid, self.terms.clone(), given, feed, drains))
    }

    fn give_files(&self, job: &Job<'_>) -> io::Result<Fill> {
        let input = self.terms.command.input_file.as_deref().map(|name| (name, job.stdin));
        let mut given = Fill::default();
        for (name, contents) in job.files.iter().copied().chain(input) {
            fs::write(inside(&self.terms.scratch, name)?, contents)?;
            given = Fill { bytes: given.bytes + contents.len() as u64, files: given.files + 1 };
        }
        Ok(given)
    }

    fn input_file(&self, input: &[u8]) -> io::Result<File> {
        let in_memory = platform::memory_file(input.len() as u64);
        let file = in_memory.map_or_else(|| tempfile::tempfile_in(&self.terms.scratch), Ok)?;
        file.write_all_at(input, 0)?;
        Ok(file)
    }
}

fn inside(folder: &Path, name: &str) -> io::Result<PathBuf> {
    let is_plain = Path::new(name).file_name().is_some_and(|plain| plain == name);
    is_plain.then(|| folder.join(name)).ok_or_else(|| ErrorKind::InvalidFilename.into())
}

/// The first `most` bytes of a file that a confined process may have written.
pub(super) fn read_file(folder: &Path, name: &str, most: u64) -> io::Result<Option<Vec<u8>>> {
    let path = inside(folder, name)?;
    // Where isolation is partial, this could be a link or a pipe.
    if !fs::symlink_metadata(&path).is_ok_and(|about| about.is_file()) {
        return Ok(None);
    }
    let mut bytes = Vec::new();
    match File::open(path) {
        Ok(file) => file.take(most).read_to_end(&mut bytes).and(Ok(Some(bytes))),
        // It chose the file's mode.
        Err(error) if error.kind() == ErrorKind::PermissionDenied => Ok(None),
        Err(error) => Err(error),
    }
}

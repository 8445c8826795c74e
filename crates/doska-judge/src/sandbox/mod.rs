//! Running code that we do not trust. `docs/isolation.md` says what is promised.
//!
//! Everything is prepared in this process and switched on in the child just before `exec`, so there
//! is no helper program to find: installed by pip, our own executable is the Python interpreter.

mod finished;
mod isolation;
mod launcher;
mod pipes;
#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod platform;
#[cfg(not(target_os = "linux"))]
#[path = "portable.rs"]
#[allow(unsafe_code)]
mod platform;
mod process;
mod resources;
mod scratch;
mod shortage;
#[allow(unsafe_code)]
mod system;
#[cfg(test)]
mod tests;
mod watch;

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub use finished::{Ending, Finished};
pub use isolation::{Isolation, Layer};
pub use launcher::{Job, Launcher};
pub(crate) use process::Process;
pub(crate) use resources::scratch_note;
pub(crate) use scratch::Fill;
pub use scratch::{Scratch, scratch_folder};
pub use shortage::Shortage;
pub(crate) use shortage::check_disk;
pub(crate) use system::ignores_hang_up;
pub use watch::Excess;
pub(crate) use watch::Watch;

use crate::JudgeError;
use crate::problem::Limits;
use launcher::Prepared;

/// What a confined program is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// One process, with any number of threads.
    Solution,
    /// A solution that may also make a pair of sockets which lead only to each other. Java 17 does
    /// so before it reads a file through a channel, as `Scanner` and `Files` do.
    Validator,
    /// May also start programs of its toolchain, and make folders in its scratch folder.
    Compiler,
}

#[cfg(target_os = "linux")]
impl Role {
    const ALL: [Self; 3] = [Self::Solution, Self::Validator, Self::Compiler];
}

/// A command, and all that it may read.
#[derive(Clone, Debug)]
pub(crate) struct Confined {
    role: Role,
    program: PathBuf,
    arguments: Vec<OsString>,
    environment: BTreeMap<OsString, OsString>,
    readable: Vec<PathBuf>,
    caps_address_space: bool,
    spare_memory: u64,
    input_file: Option<String>,
    output_file: Option<String>,
}

impl Confined {
    pub(crate) fn new(role: Role, program: &Path) -> Self {
        Self {
            role,
            program: program.to_owned(),
            arguments: Vec::new(),
            environment: BTreeMap::new(),
            readable: vec![program.to_owned()],
            caps_address_space: true,
            spare_memory: 0,
            input_file: None,
            output_file: None,
        }
    }

    pub(crate) fn args(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub(crate) fn env(mut self, name: impl Into<OsString>, value: impl Into<OsString>) -> Self {
        self.environment.insert(name.into(), value.into());
        self
    }

    /// Lets it read and run what is under `paths`. Those that do not exist are skipped.
    /// `/proc/self` means the confined process.
    pub(crate) fn reads(mut self, paths: impl IntoIterator<Item = impl Into<PathBuf>>) -> Self {
        self.readable.extend(paths.into_iter().map(Into::into));
        self
    }

    pub(crate) fn with_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// For a Java machine, which reserves gigabytes that it never touches.
    pub(crate) fn with_any_address_space(mut self) -> Self {
        self.caps_address_space = false;
        self
    }

    /// Memory that does not count against the limit.
    pub(crate) fn with_spare_memory(mut self, bytes: u64) -> Self {
        self.spare_memory = bytes;
        self
    }

    /// Its input is also in the file `input`. What it writes to `output`, if anything, stands for
    /// its standard output. Both are plain names in its scratch folder.
    pub(crate) fn with_files(self, input: Option<&str>, output: Option<&str>) -> Self {
        Self {
            input_file: input.map(str::to_owned),
            output_file: output.map(str::to_owned),
            ..self
        }
    }

    pub(crate) fn files(&self) -> (Option<&str>, Option<&str>) {
        (self.input_file.as_deref(), self.output_file.as_deref())
    }

    /// Starts it in `scratch`, the only folder that it may write.
    ///
    /// The system enforces `limits` only loosely, as a backstop: the caller keeps a [`Watch`].
    /// The process is killed when the calling thread ends.
    pub(crate) fn spawn(&self, scratch: &Path, limits: &Limits) -> Result<Process, JudgeError> {
        self.spawn_with_input(scratch, limits, b"")
    }

    /// Standard input is a file, as on other judges: contest code asks for its size, or maps it.
    pub(crate) fn spawn_with_input(
        &self,
        scratch: &Path,
        limits: &Limits,
        stdin: &[u8],
    ) -> Result<Process, JudgeError> {
        Prepared::new(self, scratch, limits)?.start(&Job { stdin, ..Job::default() })
    }
}

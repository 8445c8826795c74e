//! Running code that we do not trust. `docs/isolation.md` says what is promised.
//!
//! Everything is prepared in this process and switched on between `fork` and `exec`, so there is
//! no launcher to find: installed by pip, our own executable is the Python interpreter.

mod isolation;
mod pipes;
#[cfg(target_os = "linux")]
#[path = "linux/mod.rs"]
mod platform;
#[cfg(not(target_os = "linux"))]
#[path = "portable.rs"]
mod platform;
mod process;
#[allow(unsafe_code)]
mod system;
mod watch;

use std::ffi::OsString;
use std::io;
use std::os::unix::fs::{FileExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub use isolation::{Isolation, Layer};
pub(crate) use process::Process;
pub use process::{Ending, Finished};
pub use watch::Excess;
pub(crate) use watch::Watch;

use crate::problem::Limits;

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

/// A command, and all that it may read.
#[derive(Clone, Debug)]
pub(crate) struct Confined {
    role: Role,
    program: PathBuf,
    arguments: Vec<OsString>,
    environment: Vec<(&'static str, OsString)>,
    readable: Vec<PathBuf>,
    caps_address_space: bool,
    spare_memory: u64,
}

impl Confined {
    pub(crate) fn new(role: Role, program: &Path) -> Self {
        Self {
            role,
            program: program.to_owned(),
            arguments: Vec::new(),
            environment: Vec::new(),
            readable: vec![program.to_owned()],
            caps_address_space: true,
            spare_memory: 0,
        }
    }

    pub(crate) fn arg(self, argument: impl Into<OsString>) -> Self {
        self.args([argument])
    }

    pub(crate) fn args(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub(crate) fn env(mut self, name: &'static str, value: impl Into<OsString>) -> Self {
        self.environment.push((name, value.into()));
        self
    }

    /// Lets it read and run what is under `paths`. Those that do not exist are skipped.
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

    /// Starts it in `scratch`, the only folder that it may write.
    ///
    /// The system enforces `limits` only loosely, as a backstop: the caller keeps a [`Watch`].
    /// The process is killed when the calling thread ends.
    pub(crate) fn spawn(&self, scratch: &Path, limits: &Limits) -> io::Result<Process> {
        self.spawn_with_input(scratch, limits, b"")
    }

    /// Standard input is a file, as on other judges: contest code asks for its size, or maps it.
    pub(crate) fn spawn_with_input(
        &self,
        scratch: &Path,
        limits: &Limits,
        input: &[u8],
    ) -> io::Result<Process> {
        let mut command = Command::new(&self.program);
        command.args(&self.arguments).current_dir(scratch).env_clear();
        command.env("HOME", scratch).env("TMPDIR", scratch);
        command.envs(self.environment.iter().cloned());
        command.stdin(input_file(scratch, input)?).stdout(Stdio::piped()).stderr(Stdio::piped());

        let (their_requests, requests) = io::pipe()?;
        let (replies, their_replies) = io::pipe()?;
        let setup = system::Setup {
            resources: system::resource_limits(self.role, limits, self.caps_address_space),
            guards: platform::Guards::prepare(self.role, &self.readable, scratch)?,
            channel: [their_requests.into(), their_replies.into()],
        };
        Process::new(system::spawn(command, setup)?, requests, replies, self.spare_memory)
    }
}

/// It lies in `scratch`, so that the process may open it again as `/dev/stdin`.
fn input_file(scratch: &Path, input: &[u8]) -> io::Result<Stdio> {
    if input.is_empty() {
        return Ok(Stdio::null());
    }
    // Under a new name, since an earlier process may have had the folder.
    let file = tempfile::Builder::new().prefix(".stdin-").tempfile_in(scratch)?;
    let (file, _) = file.keep()?;
    file.write_all_at(input, 0)?;
    Ok(file.into())
}

/// A new private folder that is removed when dropped.
pub fn scratch_folder() -> io::Result<tempfile::TempDir> {
    tempfile::Builder::new()
        .prefix("doska-")
        .permissions(std::fs::Permissions::from_mode(0o700))
        .tempdir()
}

//! A learner's folder, with a history and a cache of its own.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use crate::process::{self, Usage};

pub(super) struct Desk(tempfile::TempDir);

/// An accepted Run or Submit.
pub(super) struct Judged {
    pub(super) usage: Usage,
    /// The fixed tests and the extra round.
    pub(super) inputs: u64,
}

impl Desk {
    pub(super) fn new() -> Self {
        Self(tempfile::tempdir().expect("a scratch folder"))
    }

    pub(super) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap_or(&path)).expect("a scratch folder");
        fs::write(&path, contents).expect("a scratch file");
        path
    }

    /// One of our right solutions to `snakes`, with `edits` more empty lines, so that it is built
    /// anew.
    pub(super) fn solution(&self, name: &str, edits: usize) -> PathBuf {
        let ours = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers/snakes").join(name);
        self.write(name, fs::read_to_string(ours).expect("a solution") + &"\n".repeat(edits))
    }

    /// `program`, at work here.
    pub(super) fn seat(&self, mut program: Command) -> Command {
        program.current_dir(self.0.path()).stdout(Stdio::piped());
        program.env("DOSKA_HOME", self.0.path().join("home")).env_remove("DOSKA_CACHE");
        program
    }

    pub(super) fn doska(&self) -> Command {
        self.seat(process::doska())
    }

    pub(super) fn run(&self, problem: &str, file: &Path) -> Judged {
        accepted(self.doska().args(["run", problem]).arg(file))
    }

    pub(super) fn submit(&self, problem: &str, file: &Path) -> Judged {
        accepted(self.doska().args(["submit", problem]).arg(file))
    }
}

/// Any other verdict ends the command with a code that fails the benchmark.
pub(super) fn accepted(command: &mut Command) -> Judged {
    let usage = process::usage(command.arg("--json"));
    let report: Value = serde_json::from_str(&usage.stdout).expect("a report");
    let inputs = ["passed", "extra"].iter().filter_map(|count| report[count].as_u64()).sum();
    Judged { usage, inputs }
}

pub(super) fn least(runs: usize, seconds: impl FnMut(usize) -> f64) -> f64 {
    (0..runs).map(seconds).fold(f64::INFINITY, f64::min)
}

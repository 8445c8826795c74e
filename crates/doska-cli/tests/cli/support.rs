//! A scratch folder to run the command in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub struct Desk(tempfile::TempDir);

#[derive(Debug)]
pub struct Ran {
    pub code: i32,
    pub stdout: String,
    pub stderr: String,
}

/// Runs `doska` with arguments split at spaces, in a folder of its own.
pub fn doska(args: &str, stdin: impl AsRef<[u8]>) -> Ran {
    Desk::new().doska(args, stdin)
}

impl Desk {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// Runs `doska` with arguments split at spaces.
    pub fn doska(&self, args: &str, stdin: impl AsRef<[u8]>) -> Ran {
        finish(self.command(env!("CARGO_BIN_EXE_doska")).args(args.split_whitespace()), stdin)
    }

    /// Runs a shell line with `doska` on the PATH.
    pub fn shell(&self, line: &str) -> Ran {
        let folder = Path::new(env!("CARGO_BIN_EXE_doska")).parent().unwrap();
        let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
        finish(self.command("sh").env("PATH", path).args(["-c", line]), "")
    }

    /// A program that runs in this folder, in English, with its own history.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env("DOSKA_HOME", self.path("home")).env("LC_ALL", "C");
        command
    }
}

pub fn finish(command: &mut Command, stdin: impl AsRef<[u8]>) -> Ran {
    let piped = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = piped.spawn().unwrap();
    let (mut pipe, stdin) = (child.stdin.take().unwrap(), stdin.as_ref());
    let output = std::thread::scope(|scope| {
        // The command may refuse the input before it has read all of it.
        scope.spawn(move || pipe.write_all(stdin));
        child.wait_with_output().unwrap()
    });
    Ran {
        code: output.status.code().expect("the command was killed by a signal"),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Ran {
    /// Standard output, after asserting exit code 0.
    #[track_caller]
    pub fn answer(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.stdout
    }

    /// Standard error, after asserting exit code 2 and no answer.
    #[track_caller]
    pub fn refusal(self) -> String {
        assert_eq!((self.code, self.stdout.as_str()), (2, ""), "{self:?}");
        self.stderr
    }
}

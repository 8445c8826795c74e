//! Gets CodeMirror and Pyodide: from `prebuilt` in a package, or else from npm, under `OUT_DIR`.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, io, thread};

/// What the bundle is made from. `bundle/build.js` leaves a copy of them in the same order beside
/// its output, which tells a fresh bundle from a stale one.
const INPUTS: [&str; 4] =
    ["package.json", "package-lock.json", "bundle/build.js", "bundle/editor.js"];

/// `skip` builds the plain page without asking npm; `require` fails the build rather than do so.
const SWITCH: &str = "DOSKA_WEB_BUNDLE";

/// A network that swallows packets must not hang the build.
const STEP_LIMIT: Duration = Duration::from_secs(240);

/// The folder that holds the bundle, or `None` if the page must do without.
pub fn find_or_build(source: &Path, out: &Path) -> io::Result<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed={SWITCH}");
    let switch = env::var(SWITCH).unwrap_or_default();
    if switch == "skip" {
        return Ok(None);
    }

    let mut inputs = Vec::new();
    for input in INPUTS {
        println!("cargo::rerun-if-changed={input}");
        inputs.extend(fs::read(source.join(input))?);
    }
    let is_fresh = |folder: &Path| fs::read(folder.join("inputs.txt")).is_ok_and(|i| i == inputs);
    let (prebuilt, built) = (source.join("prebuilt"), out.join("bundle"));
    if is_fresh(&prebuilt) {
        println!("cargo::rerun-if-changed=prebuilt");
        return Ok(Some(prebuilt));
    }
    if is_fresh(&built) {
        return Ok(Some(built));
    }

    match build(source, &out.join("npm"), &built) {
        Ok(()) => Ok(Some(built)),
        Err(error) if switch == "require" => Err(error),
        Err(error) => {
            println!("cargo::rerun-if-env-changed=PATH");
            println!(
                "cargo::warning=the practice page will have a plain text box, and run Python on \
                 the server: {error}. With npm and a network, run `cargo clean --release -p \
                 doska-web` and build again."
            );
            Ok(None)
        }
    }
}

fn build(source: &Path, work: &Path, target: &Path) -> io::Result<()> {
    fs::create_dir_all(work.join("bundle"))?;
    for input in INPUTS {
        fs::copy(source.join(input), work.join(input))?;
    }
    let mut install = Command::new("npm");
    install.args(["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"]);
    install.args(["--no-update-notifier", "--prefer-offline"]);
    install.args(["--fetch-retries=0", "--fetch-timeout=20000"]);
    run(&mut install, work)?;
    run(Command::new("node").arg("bundle/build.js").arg(target), work)?;
    fs::remove_dir_all(work)
}

fn run(command: &mut Command, work: &Path) -> io::Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    let log_path = work.join("log.txt");
    let log = fs::File::create(&log_path)?;
    let mut child = command
        .current_dir(work)
        .stdin(Stdio::null())
        .stdout(log.try_clone()?)
        .stderr(log)
        .spawn()
        .map_err(|error| io::Error::other(format!("{program} did not start ({error})")))?;

    let deadline = Instant::now() + STEP_LIMIT;
    while child.try_wait()?.is_none() && Instant::now() < deadline {
        thread::sleep(Duration::from_millis(50));
    }
    child.kill()?;
    if child.wait()?.success() {
        Ok(())
    } else {
        Err(io::Error::other(format!("{program} failed (see {})", log_path.display())))
    }
}

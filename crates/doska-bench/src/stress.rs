//! `doska stress` beside `oj generate-input` and a shell loop, with the same three programs.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use crate::process;
use crate::table::Table;

const OJ_INPUTS: u32 = 100;
const LOOP_INPUTS: u32 = 500;
const LOOP: &str = "for seed in $(seq $0); do
    ./generate $seed > in && ./scan < in > got && ./brute < in > expected && cmp got expected || exit
done";

pub(crate) fn run(table: &mut Table) {
    let folder = tempfile::tempdir().expect("a scratch folder");
    let folder = folder.path();

    let [generate, scan, brute] = programs("py").map(|it| format!("python3 '{}'", it.display()));
    let mut oj = process::peer_script("oj_hack.py");
    oj.args([&OJ_INPUTS.to_string(), "generate-input", &generate]);
    oj.args(["--hack-actual", &scan, "--hack-expected", &brute]).current_dir(folder);
    let oj = process::usage(oj.stderr(Stdio::null())).cpu / f64::from(OJ_INPUTS);
    let work = "Stress, an input of three Python programs";
    table.speed(work, per_input(folder, "py"), ("oj generate-input", oj), Some(10.0));

    for source in programs("cpp") {
        let name = source.file_stem().expect("a file's name");
        process::usage(
            Command::new("g++").args(["-O2", "-o"]).arg(name).arg(&source).current_dir(folder),
        );
    }
    let mut shell = Command::new("bash");
    shell.args(["-c", LOOP, &LOOP_INPUTS.to_string()]).current_dir(folder);
    let shell = process::usage(&mut shell).cpu / f64::from(LOOP_INPUTS);
    let work = "Stress, an input of three C++ programs";
    table.speed(work, per_input(folder, "cpp"), ("a shell loop", shell), Some(2.0));
}

fn programs(extension: &str) -> [PathBuf; 3] {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("peers/stress");
    ["generate", "scan", "brute"].map(|name| folder.join(name).with_extension(extension))
}

/// The processor time of a whole run over its inputs. A short run before it builds the programs.
fn per_input(folder: &Path, extension: &str) -> f64 {
    let [generate, scan, brute] = programs(extension);
    let [_, usage] = ["0.1", "5"].map(|seconds| {
        let mut doska = process::doska();
        doska
            .arg("stress")
            .arg(&scan)
            .arg("--against")
            .arg(&brute)
            .arg("--generator")
            .arg(&generate);
        doska.args(["--seconds", seconds, "--json"]).env("DOSKA_HOME", folder);
        process::usage(doska.stdout(Stdio::piped()))
    });
    let report: serde_json::Value = serde_json::from_str(&usage.stdout).expect("a report");
    usage.cpu / report["tried"].as_f64().expect("a count")
}

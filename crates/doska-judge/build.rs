//! Lists the files that go into exported packages, so that the command carries them.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    doska_words::build::catalogue();
    println!("cargo::rerun-if-changed=languages");
    println!("cargo::rerun-if-changed=problems");
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("cargo sets it"));
    let problems = folder("CARGO_MANIFEST_DIR").join("problems");
    let mut files = Vec::new();
    for problem in fs::read_dir(&problems)? {
        let problem = problem?.path();
        for part in ["export", "solutions"] {
            collect(&problem.join(part), &mut files)?;
        }
    }
    files.sort();
    let entry = |file: &PathBuf| {
        let name = file.strip_prefix(&problems).expect("it was found there");
        // A target folder may outlive this copy of the source, so the list must not name it.
        let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/problems/\", {name:?})");
        format!("({name:?}, include_str!({path})),\n")
    };
    let entries: String = files.iter().map(entry).collect();
    fs::write(folder("OUT_DIR").join("kept_files.rs"), format!("&[\n{entries}]\n"))
}

fn collect(path: &Path, files: &mut Vec<PathBuf>) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    if name.starts_with('.') || name == "__pycache__" {
        return Ok(());
    }
    if path.is_dir() {
        fs::read_dir(path)?.try_for_each(|entry| collect(&entry?.path(), files))?;
    } else if path.is_file() {
        files.push(path.to_owned());
    }
    Ok(())
}

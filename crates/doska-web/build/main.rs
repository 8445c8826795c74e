//! Lists the page's files for `src/assets.rs` to embed: ours, and the third-party bundle if it
//! can be had.

mod bundle;
mod words;

use std::fmt::Write as _;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    doska_words::build::catalogue();
    let source = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").expect("set by cargo"));
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("set by cargo"));
    println!("cargo::rerun-if-changed=assets");

    let mut files = Vec::new();
    list(&source.join("assets"), "", &mut files)?;
    let scripts = files.iter().filter(|(name, _)| name.ends_with(".js"));
    let scripts = scripts.map(|(name, path)| Ok((name.clone(), fs::read_to_string(path)?)));
    words::write(&source.join("words"), &scripts.collect::<io::Result<Vec<_>>>()?, &out)?;
    if let Some(folder) = bundle::find_or_build(&source, &out)? {
        list(&folder.join("vendor"), "vendor/", &mut files)?;
    }
    files.sort();

    let mut table = String::from("&[\n");
    for (name, path) in &files {
        let mut hasher = DefaultHasher::new();
        fs::read(path)?.hash(&mut hasher);
        let etag = format!("W/\"{:016x}\"", hasher.finish());
        let (name, gzipped) = name.strip_suffix(".gz").map_or((&**name, false), |n| (n, true));
        let fields = format!("name: {name:?}, etag: {etag:?}, gzipped: {gzipped}");
        // A target folder may outlive this copy of the source, so the table must not name it.
        let path = match path.strip_prefix(&source) {
            Ok(inside) => format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {inside:?})"),
            Err(_) => format!("{path:?}"),
        };
        writeln!(table, "Asset {{ {fields}, bytes: include_bytes!({path}) }},")
            .expect("a string takes any text");
    }
    fs::write(out.join("assets.rs"), table + "]")
}

/// Collects the files under `folder`, each with its name in an address.
fn list(folder: &Path, prefix: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if entry.path().is_dir() {
            list(&entry.path(), &format!("{name}/"), files)?;
        } else {
            files.push((name, entry.path()));
        }
    }
    Ok(())
}

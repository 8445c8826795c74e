//! Messages stay in the catalogues, so that the code can be read without Russian.

use std::fs;
use std::path::{Path, PathBuf};

/// The files that list Russian letters or words in order to recognise them in input.
const RECOGNISERS: [&str; 11] = [
    "doska/src/othello/read/fields.rs",
    "doska/src/snakes/read/names.rs",
    "doska/src/snakes/read/pairs.rs",
    "doska/src/text/chars.rs",
    "doska/src/text/pieces.rs",
    "doska/src/text/size.rs",
    "doska-judge/src/package/convert/tests_folder.rs",
    "doska-judge/src/package/markup/header.rs",
    "doska-judge/src/package/name.rs",
    "doska-judge/src/store/learners.rs",
    "doska-web/src/search.rs",
];

const TEST_FILES: [&str; 3] = ["tests", "testing", "samples"];

fn sources(path: PathBuf) -> Vec<PathBuf> {
    if TEST_FILES.iter().any(|name| path.file_stem().is_some_and(|stem| stem == *name)) {
        return Vec::new();
    }
    match fs::read_dir(&path) {
        Ok(entries) => entries.flat_map(|entry| sources(entry.unwrap().path())).collect(),
        Err(_) if path.extension().is_some_and(|it| it == "rs" || it == "js") => vec![path],
        Err(_) => Vec::new(),
    }
}

/// The numbers of the lines with Russian in them, outside tests and the examples in comments.
fn russian_lines(source: &str) -> Vec<usize> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap_or_default();
    let is_russian = |line: &str| line.contains(|c| matches!(c, 'А'..='я'));
    let lines = code.lines().zip(1..).filter(|(line, _)| !line.trim_start().starts_with("//"));
    lines.filter(|(line, _)| is_russian(line)).map(|(_, number)| number).collect()
}

#[test]
fn no_russian_stands_in_the_source() {
    assert_eq!(russian_lines("// да\nf(\"да\");\n#[cfg(test)]\nmod tests { \"да\" }"), [2]);
    let crates = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let folders = fs::read_dir(crates).unwrap().map(|entry| entry.unwrap().path().join("src"));
    let files: Vec<_> =
        folders.chain([crates.join("doska-web/assets")]).flat_map(sources).collect();
    assert!(files.iter().any(|file| file.ends_with("doska/src/lib.rs")));
    let mut found = Vec::new();
    for file in files.iter().filter(|file| !RECOGNISERS.iter().any(|it| file.ends_with(it))) {
        let lines = russian_lines(&fs::read_to_string(file).unwrap());
        found.extend(lines.iter().map(|line| format!("{}:{line}", file.display())));
    }
    assert!(found.is_empty(), "move these into words/*/*.ftl:\n{}", found.join("\n"));
}

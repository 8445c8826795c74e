//! The `console` blocks of the READMEs and the manual are run, so that they cannot drift.
//!
//! The output is exact, standard error included; a line `...` skips any lines.
//! The blocks of one page share a folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Desk;
use crate::transcript::{Example, examples};

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = [root.join("docs"), root].into_iter().flat_map(fs::read_dir).flatten();
    files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

fn fits(expected: &[String], got: &[&str]) -> bool {
    match expected {
        [] => got.is_empty(),
        [skip, rest @ ..] if skip == "..." => (0..=got.len()).any(|n| fits(rest, &got[n..])),
        [line, rest @ ..] => {
            got.first().is_some_and(|first| first.trim_end() == line.trim_end())
                && fits(rest, &got[1..])
        }
    }
}

#[test]
fn examples_print_what_the_docs_show() {
    let mut drifted = Vec::new();
    for path in pages() {
        let desk = Desk::new();
        for Example { command, output } in examples(&fs::read_to_string(&path).unwrap()) {
            let got = desk.shell(&format!("exec 2>&1\n{command}")).stdout;
            if !fits(&output, &got.lines().collect::<Vec<_>>()) {
                drifted.push(format!("{}\n$ {command}\n{got}", path.display()));
            }
        }
    }
    assert!(drifted.is_empty(), "these print something else:\n\n{}", drifted.join("\n"));
}

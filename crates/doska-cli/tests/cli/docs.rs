//! The `console` blocks of the READMEs and the manual are run, so that they cannot drift.
//!
//! A line that starts with `$ ` is a command, continued by lines that start with `> `.
//! What follows is its exact output, standard error included; a line `...` skips any lines.
//! The blocks of one page share a folder.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Desk;

struct Example {
    command: String,
    output: Vec<String>,
}

fn pages() -> Vec<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let files = [root.join("docs"), root].into_iter().flat_map(fs::read_dir).flatten();
    files
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|extension| extension == "md"))
        .collect()
}

fn examples(page: &str) -> Vec<Example> {
    let mut examples: Vec<Example> = Vec::new();
    for block in page.split("```console\n").skip(1) {
        for line in block.lines().take_while(|line| *line != "```") {
            if let Some(command) = line.strip_prefix("$ ") {
                examples.push(Example { command: command.to_owned(), output: Vec::new() });
                continue;
            }
            let example = examples.last_mut().expect("a console block starts with a command");
            match line.strip_prefix("> ").filter(|_| example.output.is_empty()) {
                Some(more) => example.command += &format!("\n{more}"),
                None => example.output.push(line.to_owned()),
            }
        }
    }
    examples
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

//! The files that `doska stress` reads and writes.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use doska::Lang;
use doska_judge::stress::{self, Code};
use doska_judge::{Language, MAX_SOURCE_BYTES, Source, package};
use doska_words::say;

use super::super::judging::{read_text, refused};
use super::super::packages;
use crate::failure::Failure;

const MAX_INPUT_BYTES: usize = 16 << 20;
/// Room for `testlib.h`, and for a library of one's own.
const MAX_HEADER_BYTES: usize = 4 << 20;

/// A program, in the language that its name tells unless one is given.
pub(super) fn code(path: &Path, language: Option<Language>, lang: Lang) -> Result<Code, Failure> {
    let name = path.display().to_string();
    let language = language.or_else(|| Language::of_file(path));
    let language =
        language.ok_or_else(|| Failure::BadInput(say!(lang, stress_not_a_source, name)))?;
    let text = read_text(path, MAX_SOURCE_BYTES, lang)?;
    let (mut wanted, mut others) = (included(&text), Vec::new());
    while let Some(file) = wanted.pop() {
        let beside = path.with_file_name(&file);
        if beside.is_file() && beside != path && others.iter().all(|(known, _)| *known != file) {
            let text = read_text(&beside, MAX_HEADER_BYTES, lang)?;
            wanted.extend(included(&text));
            others.push((file, text.into_bytes()));
        } else if file == "testlib.h" && !beside.is_file() && text.contains("\"testlib.h\"") {
            return Err(Failure::BadInput(say!(lang, stress_no_testlib, name)));
        }
    }
    let source = Source::new(language, text).map_err(|error| refused(&error, lang))?;
    Ok(Code { name, source, others })
}

/// The plain names of the files that `#include` and `import` lines may ask for.
fn included(text: &str) -> Vec<String> {
    let of_line = |line: &str| {
        let mut words = line
            .split(|c: char| c.is_whitespace() || "#<>\",;".contains(c))
            .filter(|it| !it.is_empty());
        match words.next() {
            Some("include") => {
                words.take(1).filter(|it| it.contains(".h")).map(str::to_owned).collect()
            }
            Some("from") => words.take(1).map(|it| format!("{it}.py")).collect(),
            Some("import") => words.map(|it| format!("{it}.py")).collect(),
            _ => Vec::new(),
        }
    };
    text.lines().flat_map(of_line).filter(|name| !name.contains('/')).collect()
}

/// The inputs in files and in folders of tests, and the time limit of the last folder.
pub(super) fn inputs(
    paths: &[PathBuf],
    lang: Lang,
) -> Result<(Vec<String>, Option<Duration>), Failure> {
    let (mut inputs, mut time_limit) = (Vec::new(), None);
    for path in paths {
        if path.is_dir() {
            let problem = package::at_path(path).map_err(packages::failed(lang))?;
            for index in 0..problem.test_count() {
                inputs.push(problem.test(index).map_err(|error| refused(&error, lang))?.input);
            }
            time_limit = Some(problem.limits().cpu);
        } else {
            inputs.push(read_text(path, MAX_INPUT_BYTES, lang)?);
        }
    }
    let with_line_feeds = |text: &String| {
        text.lines().flat_map(|line| line.split('\r')).flat_map(|line| [line, "\n"]).collect()
    };
    Ok((inputs.iter().map(with_line_feeds).collect(), time_limit))
}

/// Writes `NAME-N.in` and `NAME-N.ans` beside the solution, with the first `N` that is free.
pub(super) fn save(
    solution: &Path,
    failure: &stress::Failure,
    lang: Lang,
) -> Result<PathBuf, Failure> {
    let stem = solution.file_stem().unwrap_or_default().to_string_lossy();
    let mut number = 0;
    loop {
        number += 1;
        let [input, answer, other] =
            ["in", "ans", "out"].map(|it| solution.with_file_name(format!("{stem}-{number}.{it}")));
        if other.exists() {
            continue;
        }
        let written = write_new(&input, &failure.input).and_then(|()| {
            write_new(&answer, &failure.expected).inspect_err(|_| _ = fs::remove_file(&input))
        });
        match written {
            Ok(()) => return Ok(input),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            Err(why) => {
                return Err(Failure::Failed(say!(
                    lang,
                    unwritable_file,
                    path = input.display(),
                    why
                )));
            }
        }
    }
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    fs::File::create_new(path)?
        .write_all(text.as_bytes())
        .inspect_err(|_| _ = fs::remove_file(path))
}

/// As one word of a command, which no shell expands and no command takes for a flag.
pub(super) fn for_shell(path: &Path) -> String {
    let path = path.to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into_owned() };
    shlex::Quoter::new().allow_nul(true).quote(&path).map_or(path.clone(), String::from)
}

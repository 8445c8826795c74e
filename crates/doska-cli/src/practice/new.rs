//! `doska new`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use doska::Lang;
use doska_judge::Language;
use doska_words::say;
use serde_json::json;

use super::{LanguageArg, find_problem, terminal};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output::printable;

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: String,

    file: Option<PathBuf>,

    #[command(flatten)]
    language: LanguageArg,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let problem = find_problem(&args.problem, lang)?;
    let id = problem.id();
    let is_stdout = args.file.as_deref() == Some(Path::new("-"));
    let language = match args.file.as_deref().filter(|_| !is_stdout) {
        Some(file) => args.language.of(file, lang)?,
        None => args.language.given().unwrap_or(Language::PYTHON),
    };
    let code = &language.starter(problem.signature().map(|it| &**it), lang);
    if is_stdout {
        terminal::print(&printable(code))?;
        return Ok(Exit::Answered);
    }

    // A problem at a path goes by its folder's name.
    let name = if id.contains('/') || id.starts_with('.') { problem.key() } else { id };
    let name = name.rsplit('/').next().unwrap_or(id);
    let path = args.file.unwrap_or_else(|| format!("{name}.{}", language.extension()).into());
    create(&path, code, lang)?;
    let file = path.to_string_lossy();
    if context.json {
        terminal::print_json([json!({"file": file, "language": language})])?;
    } else {
        terminal::print(&printable(&(say!(lang, starter_written, file, id) + "\n")))?;
    }
    Ok(Exit::Answered)
}

fn create(path: &Path, code: &str, lang: Lang) -> Result<(), Failure> {
    let written = File::create_new(path).and_then(|mut file| {
        // The file is ours, so half of one can be taken away again.
        file.write_all(code.as_bytes()).inspect_err(|_| drop(fs::remove_file(path)))
    });
    let path = path.display();
    written.map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Failure::BadInput(say!(lang, starter_exists, path)),
        _ => Failure::Failed(say!(lang, unwritable_file, path, why = error)),
    })
}

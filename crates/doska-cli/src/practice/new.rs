//! `doska new`.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};

use doska::{Lang, tr};
use doska_judge::Language;
use serde_json::json;

use super::{LanguageArg, find_problem, terminal};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output::printable;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  doska new snakes\n  doska new othello Solution.java")]
pub(crate) struct Args {
    /// A name from `doska problems`
    problem: String,

    /// The file to make, or - to print the code. It is never overwritten [default: PROBLEM.py]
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
        None => args.language.given().unwrap_or(Language::Python),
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
        terminal::print(&printable(&tr!(
            lang,
            "Wrote {file}. Try it with `doska run {id} {file}`.\n",
            "Создан файл {file}. Проверьте его командой `doska run {id} {file}`.\n"
        )))?;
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
        ErrorKind::AlreadyExists => Failure::BadInput(tr!(
            lang,
            "{path} already exists and was left as it is; give another name",
            "файл {path} уже есть и оставлен без изменений; укажите другое имя"
        )),
        _ => Failure::Failed(tr!(
            lang,
            "cannot write {path}: {error}",
            "не удалось записать {path}: {error}"
        )),
    })
}

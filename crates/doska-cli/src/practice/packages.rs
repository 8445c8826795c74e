//! `doska add` and `doska export`.

use std::path::PathBuf;

use doska::internal::plural;
use doska::{Lang, Message, tr};
use doska_judge::package::{self, PackageError};
use doska_judge::{Text, store};
use serde_json::json;

use super::{find_problem, store_failed, terminal};
use crate::context::Context;
use crate::failure::{Exit, Failure, warn};
use crate::output::printable;

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  doska add course/sum\n  doska add . --name sum --replace")]
pub(crate) struct AddArgs {
    /// A folder with problem.yaml, a statement and data/
    dir: PathBuf,

    /// The problem's name [default: the folder's]
    #[arg(long)]
    name: Option<String>,

    /// Update a problem that was added under this name. Its history stays
    #[arg(long)]
    replace: bool,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  doska export knight-walls contest/walls")]
pub(crate) struct ExportArgs {
    /// A name from `doska problems`
    problem: String,

    /// The package's folder, new or empty. Other judges want only a-z and 0-9 in its name
    dir: PathBuf,
}

pub(super) fn add(args: AddArgs, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let home = store::home().map_err(store_failed(lang))?;
    let addition = super::waiting::judge(lang, |judge| {
        package::add(&home, &args.dir, args.name.as_deref(), args.replace, &judge)
    });
    let package::Addition { problem, replaced, warnings } = addition.map_err(failed(lang))?;
    warn_of(&warnings, lang);
    if replaced {
        super::mended::judge_failed(&problem, lang);
    }
    let (id, title) = (problem.id(), problem.title(lang));
    let (tests, samples) = (problem.test_count(), problem.sample_count());
    if context.json {
        let answer = json!({"id": id, "title": title, "tests": tests, "samples": samples, "replaced": replaced});
        terminal::print_json([answer])?;
        return Ok(Exit::Answered);
    }
    let done = if replaced {
        lang.pick("Updated", "Обновлена")
    } else {
        lang.pick("Added", "Добавлена")
    };
    let contents = contents(tests, samples, lang);
    terminal::print(&printable(&tr!(
        lang,
        "{done} {id} ({title}): {contents}. Read it with `doska show {id}`.\n",
        "{done} задача {id} ({title}): {contents}. Условие покажет `doska show {id}`.\n"
    )))?;
    Ok(Exit::Answered)
}

pub(super) fn export(args: ExportArgs, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let home = store::home().map_err(store_failed(lang))?;
    let problem = find_problem(&args.problem, lang)?;
    let exported = package::export(&home, &*problem, &args.dir);
    let package::Exported { samples, tests, warnings } = exported.map_err(failed(lang))?;
    warn_of(&warnings, lang);
    let (id, folder) = (problem.id(), args.dir.to_string_lossy());
    if context.json {
        let answer = json!({"id": id, "folder": folder, "tests": tests, "samples": samples});
        terminal::print_json([answer])?;
        return Ok(Exit::Answered);
    }
    let contents = contents(tests, samples, lang);
    terminal::print(&printable(&tr!(
        lang,
        "Wrote {id} to {folder}: {contents}.\n",
        "Задача {id} записана в {folder}: {contents}.\n"
    )))?;
    Ok(Exit::Answered)
}

fn contents(tests: usize, samples: usize, lang: Lang) -> String {
    let secret = plural(
        lang,
        (tests - samples) as u64,
        ["secret test", "secret tests"],
        ["скрытый тест", "скрытых теста", "скрытых тестов"],
    );
    let samples =
        plural(lang, samples as u64, ["sample", "samples"], ["пример", "примера", "примеров"]);
    tr!(lang, "{samples} and {secret}", "{samples} и {secret}")
}

fn warn_of(warnings: &[Text], lang: Lang) {
    warnings.iter().for_each(|warning| warn(lang, warning.get(lang)));
}

pub(super) fn failed(lang: Lang) -> impl Fn(PackageError) -> Failure {
    move |error| {
        let failure = if error.is_bad_input() { Failure::BadInput } else { Failure::Failed };
        failure(error.message(lang))
    }
}

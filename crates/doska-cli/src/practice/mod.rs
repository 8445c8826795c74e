//! The practice commands.

mod history;
mod json;
mod judging;
mod languages;
mod list;
mod markdown;
mod mended;
mod new;
mod packages;
mod receive;
mod report;
mod score;
mod show;
mod stress;
mod terminal;
mod verify;
mod waiting;

use std::path::Path;
use std::sync::Arc;

use doska::{Lang, Message};
use doska_judge::problem::Problem;
use doska_judge::store::{self, LearnerId, Standings, Store, StoreError};
use doska_judge::{Catalogue, Language, package};
use doska_words::say;

use crate::context::Context;
use crate::failure::{Exit, Failure, warn};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Problems,
    Languages,
    Show(show::Args),
    New(new::Args),
    Run(judging::RunArgs),
    Submit(judging::SubmitArgs),
    Stress(stress::Args),
    Receive(receive::Args),
    History(history::Args),
    Add(packages::AddArgs),
    Remove(packages::RemoveArgs),
    Export(packages::ExportArgs),
    Verify(verify::Args),
}

pub(crate) fn run(command: Command, context: &Context) -> Result<Exit, Failure> {
    match command {
        Command::Problems => list::run(context),
        Command::Languages => languages::run(context),
        Command::Show(args) => show::run(args, context),
        Command::New(args) => new::run(args, context),
        Command::Run(args) => judging::run(args, context),
        Command::Submit(args) => judging::submit(args, context),
        Command::Stress(args) => stress::run(args, context),
        Command::Receive(args) => receive::run(args, context),
        Command::History(args) => history::run(args, context),
        Command::Add(args) => packages::add(args, context),
        Command::Remove(args) => packages::remove(args, context),
        Command::Export(args) => packages::export(args, context),
        Command::Verify(args) => verify::run(args, context),
    }
}

fn catalogue(lang: Lang) -> Result<Catalogue, Failure> {
    Ok(Catalogue::open(&store::home().map_err(store_failed(lang))?))
}

/// By its name or its path. `sum/` is the known problem, if there is one, and `./sum` the folder.
fn find_problem(id: &str, lang: Lang) -> Result<Arc<Problem>, Failure> {
    let (catalogue, path) = (catalogue(lang)?, Path::new(id));
    let is_folder = matches!(id.split('/').next(), Some("" | "." | "..")) && path.exists();
    let known = catalogue.find_typed(id).filter(|_| !is_folder);
    if known.is_none() && (is_folder || id.contains('/')) {
        return package::at_path(path).map(Arc::new).map_err(packages::failed(lang));
    }
    known.ok_or_else(|| {
        let known: Vec<_> = catalogue.problems().iter().map(|problem| problem.id()).collect();
        let known = known.join(", ");
        Failure::BadInput(say!(lang, no_such_problem, id, known))
    })
}

/// The history, if anything was ever submitted.
fn existing_store(lang: Lang) -> Result<Option<Store>, Failure> {
    store::home().and_then(|home| Store::open_existing(&home)).map_err(store_failed(lang))
}

/// The owner's progress, for a command that can do without it.
fn own_standings(lang: Lang) -> Standings {
    let store = store::home().and_then(|home| Store::open_existing(&home));
    let found = store.and_then(|it| it.map(|store| store.standings(LearnerId::OWNER)).transpose());
    found.inspect_err(|error| warn(lang, &error.message(lang))).ok().flatten().unwrap_or_default()
}

fn store_failed(lang: Lang) -> impl Fn(StoreError) -> Failure {
    move |error| Failure::Failed(error.message(lang))
}

/// `--language`, for a file whose name does not tell.
#[derive(clap::Args)]
struct LanguageArg {
    #[arg(long, value_parser = Vec::from_iter(Language::ids()))]
    language: Option<String>,
}

impl LanguageArg {
    fn given(&self) -> Option<Language> {
        self.language.as_deref().and_then(Language::from_id)
    }

    fn of(&self, file: &Path, lang: Lang) -> Result<Language, Failure> {
        self.given().or_else(|| Language::of_file(file)).ok_or_else(|| {
            let file = file.display();
            let endings = Language::all().into_iter().map(|it| format!(".{}", it.extension()));
            let endings = Vec::from_iter(endings).join(", ");
            Failure::BadInput(say!(lang, unknown_language, file, endings))
        })
    }
}

//! `doska run` and `doska submit`.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use doska::{Lang, Message};
use doska_judge::store::{self, LearnerId, Store};
use doska_judge::{JudgeError, MAX_SOURCE_BYTES, Report, Source};
use doska_words::say;

use super::{LanguageArg, find_problem, json, list, report, store_failed, terminal, waiting};
use crate::context::Context;
use crate::failure::{Exit, Failure, warn};
use crate::{input, picture};

const MAX_OWN_INPUT_BYTES: usize = 16 << 20;

#[derive(clap::Args)]
pub(crate) struct RunArgs {
    #[command(flatten)]
    solution: Solution,

    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
}

#[derive(clap::Args)]
pub(crate) struct SubmitArgs {
    #[command(flatten)]
    solution: Solution,
}

#[derive(clap::Args)]
struct Solution {
    problem: String,

    file: PathBuf,

    #[command(flatten)]
    language: LanguageArg,

    #[arg(long, value_name = "OUT.svg|OUT.png")]
    picture: Option<picture::Target>,
}

pub(super) fn run(
    RunArgs { solution, input }: RunArgs,
    context: &Context,
) -> Result<Exit, Failure> {
    let lang = context.lang;
    let problem = find_problem(&solution.problem, lang)?;
    let source = solution.read(lang)?;
    let input = input.map(|path| read_text(&path, MAX_OWN_INPUT_BYTES, lang)).transpose()?;
    let report = waiting::judge(lang, |judge| match &input {
        Some(input) => judge.run_input(&problem, &source, input),
        None => judge.run(&problem, &source),
    });
    let report = report.map_err(|error| refused(&error, lang))?;
    let printed = if context.json {
        terminal::print_json([json::ran(&report, lang)])
    } else {
        terminal::print(&report::of_run(&report, lang))
    };
    solution.conclude(&report, printed, lang)
}

pub(super) fn submit(
    SubmitArgs { solution }: SubmitArgs,
    context: &Context,
) -> Result<Exit, Failure> {
    let lang = context.lang;
    let problem = find_problem(&solution.problem, lang)?;
    let source = solution.read(lang)?;
    let store = store::home().and_then(|home| Store::open(&home)).map_err(store_failed(lang))?;
    // Kept before it is judged or told, and told even if it could not be kept.
    let received = store.receive(LearnerId::OWNER, &problem, &source);
    let judged = waiting::judge(lang, |judge| judge.submit(&problem, &source));
    let kept = received.and_then(|id| store.conclude(id, &judged).map(|()| id));
    let report = judged.map_err(|error| match kept {
        Ok(id) => {
            let mut fault = error.message(lang);
            // The rest is what a checker said, which may quote a secret test.
            if problem.is_added() && problem.signature().is_none() {
                fault.truncate(fault.find('\n').unwrap_or(fault.len()));
            }
            Failure::Failed(say!(lang, was_not_judged, id, fault))
        }
        Err(_) => refused(&error, lang),
    })?;
    let printed = if context.json {
        terminal::print_json([json::submitted(&report, kept.as_ref().ok().copied(), lang)])
    } else if report.verdict.is_accepted() && kept.is_ok() {
        terminal::print(&(report::of_submit(&report, lang) + &list::offer_after(&problem, lang)))
    } else {
        terminal::print(&report::of_submit(&report, lang))
    };
    kept.map_err(store_failed(lang))?;
    solution.conclude(&report, printed, lang)
}

impl Solution {
    fn read(&self, lang: Lang) -> Result<Source, Failure> {
        let language = self.language.of(&self.file, lang)?;
        let text = read_text(&self.file, MAX_SOURCE_BYTES, lang)?;
        Source::new(language, text).map_err(|error| refused(&error, lang))
    }

    fn conclude(
        &self,
        report: &Report,
        printed: io::Result<()>,
        lang: Lang,
    ) -> Result<Exit, Failure> {
        unless_reader_left(printed)?;
        if let Some(target) = &self.picture {
            match report.failure().or(report.cases.first()).and_then(|case| case.svg.as_ref()) {
                Some(svg) => target.save(svg.get(lang), lang)?,
                None => warn(lang, &say!(lang, no_board_to_draw)),
            }
        }
        Ok(if report.verdict.is_accepted() { Exit::Answered } else { Exit::Wrong })
    }
}

/// A reader that left early, as `head` does, changes no verdict.
pub(super) fn unless_reader_left(printed: io::Result<()>) -> io::Result<()> {
    printed.or_else(
        |error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) },
    )
}

pub(super) fn read_text(path: &Path, max_bytes: usize, lang: Lang) -> Result<String, Failure> {
    let (name, file) = input::open(Some(path), lang)?;
    let mut bytes = Vec::new();
    let read = file.take(max_bytes as u64 + 1).read_to_end(&mut bytes);
    if read.map_err(|error| input::unreadable(&name, &error, lang))? > max_bytes {
        let limit = max_bytes >> 10;
        return Err(Failure::BadInput(say!(lang, file_over_limit, name, limit)));
    }
    let text = doska::text::decode_owned(bytes);
    text.map_err(|error| Failure::BadInput(format!("{name}: {}", error.cause(lang))))
}

pub(super) fn refused(error: &JudgeError, lang: Lang) -> Failure {
    let failure = if error.is_bad_input() { Failure::BadInput } else { Failure::Failed };
    failure(error.message(lang))
}

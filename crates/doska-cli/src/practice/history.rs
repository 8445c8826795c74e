//! `doska history`.

use std::io::{self, IsTerminal, Write};

use anstyle::Style;
use doska::{Lang, Message, tr};
use doska_judge::store::{LearnerId, Store, Submission, Summary};
use doska_judge::{Language, Verdict};
use serde::Serialize;

use super::terminal::{self, BOLD, verdict_style};
use super::{existing_store, find_problem, json, report, store_failed};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output::{self, printable};

#[derive(clap::Args)]
#[command(after_help = "Examples:\n  doska history snakes\n  doska history --source 3 > snakes.py")]
#[group(multiple = false)]
pub(crate) struct Args {
    /// List only this problem's submissions
    problem: Option<String>,

    /// Print the source of the submission with this number
    #[arg(long, value_name = "NUMBER")]
    source: Option<i64>,

    /// Print again what the judge said of the submission with this number
    #[arg(long, value_name = "NUMBER")]
    report: Option<i64>,
}

#[derive(Serialize)]
struct Entry {
    id: i64,
    time: String,
    problem: String,
    language: Language,
    verdict: Verdict,
    passed: u32,
    total: u32,
    source: String,
}

impl From<Submission> for Entry {
    fn from(Submission { summary, source, .. }: Submission) -> Self {
        let Summary { id, time, problem, language, verdict, passed, total, .. } = summary;
        Self { id, time, problem, language, verdict, passed, total, source }
    }
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let store = existing_store(lang)?;
    let Some(id) = args.source.or(args.report) else {
        return list(store.as_ref(), args.problem.as_deref(), context);
    };
    let submission = fetch(store.as_ref(), id, lang)?;
    match (args.report.is_some(), context.json) {
        (true, true) => {
            terminal::print_json([json::submitted(&submission.report, Some(id), lang)])?
        }
        (true, false) => terminal::print(&report::of_submit(&submission.report, lang))?,
        (false, true) => terminal::print_json([Entry::from(submission)])?,
        (false, false) if io::stdout().is_terminal() => {
            terminal::print(&printable(&submission.source))?
        }
        // Into a file, it must be exactly what was submitted.
        (false, false) => output::stdout()?.get_mut().write_all(submission.source.as_bytes())?,
    }
    Ok(Exit::Answered)
}

fn fetch(store: Option<&Store>, id: i64, lang: Lang) -> Result<Submission, Failure> {
    let found = store.map(|store| store.submission(id)).transpose().map_err(store_failed(lang))?;
    found.flatten().filter(|it| it.summary.learner == LearnerId::OWNER).ok_or_else(|| {
        Failure::BadInput(tr!(
            lang,
            "you have no submission {id}; `doska history` lists the numbers",
            "у вас нет отправки {id}; номера покажет `doska history`"
        ))
    })
}

fn list(store: Option<&Store>, problem: Option<&str>, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    // A problem that was removed still has its history.
    let known = problem.and_then(|typed| find_problem(typed, lang).ok());
    let problem = known.as_ref().map(|known| known.id()).or(problem);
    let found = store.map(|store| store.submissions(LearnerId::OWNER, problem)).transpose();
    let mut summaries = found.map_err(store_failed(lang))?.unwrap_or_default();
    // The newest comes last, next to the prompt.
    summaries.reverse();
    if let Some(id) = problem.filter(|_| summaries.is_empty()) {
        find_problem(id, lang)?;
    }
    if context.json {
        for summary in summaries {
            terminal::print_json([Entry::from(fetch(store, summary.id, lang)?)])?;
        }
    } else if summaries.is_empty() {
        eprintln!("{}", lang.pick("No submissions yet.", "Отправок пока нет."));
    } else {
        let heading = lang.pick(
            ["No.", "When", "Problem", "Language", "Tests", "Verdict"],
            ["№", "Когда", "Задача", "Язык", "Тесты", "Вердикт"],
        );
        let rows = summaries.into_iter().map(|summary| row(summary, lang));
        terminal::print(&terminal::table(heading, rows.collect()))?;
    }
    Ok(Exit::Answered)
}

fn row(summary: Summary, lang: Lang) -> [(Style, String); 6] {
    let (plain, verdict) = (Style::new(), summary.verdict);
    [
        (BOLD, summary.id.to_string()),
        (plain, summary.local_time),
        (plain, summary.problem),
        (plain, summary.language.name().to_owned()),
        (plain, format!("{}/{}", summary.passed, summary.total)),
        (verdict_style(verdict), format!("{:3} {}", verdict.code(), verdict.message(lang))),
    ]
}

//! `doska add`, `doska remove` and `doska export`.

use std::path::PathBuf;

use doska::{Lang, Message};
use doska_judge::package::{self, Addition, PackageError, Terms, convert};
use doska_judge::{Text, points, store};
use doska_words::say;
use serde_json::json;

use super::{find_problem, mended, store_failed, terminal, waiting};
use crate::context::Context;
use crate::failure::{Exit, Failure, warn};
use crate::output::printable;

#[derive(clap::Args)]
pub(crate) struct AddArgs {
    #[arg(value_name = "PATH")]
    dir: PathBuf,

    #[arg(long)]
    name: Option<String>,

    #[arg(long)]
    replace: bool,

    #[arg(long)]
    each: bool,

    #[arg(long, value_parser = ["full"])]
    feedback: Option<String>,
}

#[derive(clap::Args)]
pub(crate) struct RemoveArgs {
    problem: String,
}

#[derive(clap::Args)]
pub(crate) struct ExportArgs {
    problem: String,

    dir: PathBuf,
}

pub(super) fn add(args: AddArgs, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let home = store::home().map_err(store_failed(lang))?;
    let findings = convert::find(&args.dir, args.each).map_err(failed(lang))?;
    warn_of(&findings.warnings, lang);
    let all = findings.problems;
    let total = all.len();
    if total > 1 && args.name.is_some() {
        return Err(Failure::BadInput(say!(lang, add_one_name, total)));
    }
    let terms = Terms {
        name: args.name.as_deref(),
        may_replace: args.replace,
        has_full_feedback: args.feedback.is_some(),
    };
    let mut refusals = Vec::new();
    for found in &all {
        let addition = waiting::titled(lang, |judge, title| {
            title(found.name());
            package::add(&home, found, terms, &judge)
        });
        match addition {
            Ok(addition) => announce(&addition, context)?,
            // One bad problem does not stop the rest of a contest.
            Err(error) => refusals.push(failed(lang)(error).report(lang)),
        }
    }
    if total > 1 && !context.json {
        let added = total - refusals.len();
        terminal::print(&(say!(lang, add_summary, added, total) + "\n"))?;
    }
    Ok(refusals.into_iter().max_by_key(|&exit| exit as u8).unwrap_or(Exit::Answered))
}

fn announce(addition: &Addition, context: &Context) -> Result<(), Failure> {
    let Addition { problem, replaced, reasons, warnings } = addition;
    let lang = context.lang;
    warn_of(warnings, lang);
    let (id, title) = (problem.id(), problem.title(lang));
    let (tests, samples) = (problem.test_count(), problem.sample_count());
    let (seconds, megabytes) = (problem.limits().cpu.as_secs_f64(), problem.limits().memory >> 20);
    if context.json {
        let mut answer = json!({
            "id": id, "title": title, "tests": tests, "samples": samples, "replaced": replaced,
            "time_limit": seconds, "memory_limit": megabytes,
        });
        if let Some(most) = problem.max_score() {
            answer["max_score"] = most.into();
        }
        terminal::print_json([answer])?;
    } else {
        let contents = contents(tests, samples, lang);
        let [time, memory] = reasons.each_ref().map(|reason| reason.get(lang));
        let mut lines = vec![
            match replaced {
                true => say!(lang, add_updated, id, title, contents),
                false => say!(lang, add_added, id, title, contents),
            },
            say!(lang, add_limits, seconds, time, megabytes, memory),
        ];
        let most = problem.max_score().filter(|it| *it > 0.0);
        lines.extend(most.map(|it| say!(lang, add_points, most = points(it))));
        terminal::print(&printable(&(lines.join("\n  ") + "\n")))?;
    }
    if *replaced {
        mended::judge_failed(problem, lang);
    }
    Ok(())
}

pub(super) fn remove(args: RemoveArgs, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let home = store::home().map_err(store_failed(lang))?;
    let id = package::remove(&home, &args.problem).map_err(failed(lang))?;
    if context.json {
        terminal::print_json([json!({"id": id})])?;
    } else {
        terminal::print(&printable(&(say!(lang, remove_done, id) + "\n")))?;
    }
    Ok(Exit::Answered)
}

pub(super) fn export(args: ExportArgs, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let home = store::home().map_err(store_failed(lang))?;
    let problem = find_problem(&args.problem, lang)?;
    let exported = package::export(&home, &problem, &args.dir);
    let package::Exported { samples, tests, warnings } = exported.map_err(failed(lang))?;
    warn_of(&warnings, lang);
    let (id, folder) = (problem.id(), args.dir.to_string_lossy());
    if context.json {
        let answer = json!({"id": id, "folder": folder, "tests": tests, "samples": samples});
        terminal::print_json([answer])?;
        return Ok(Exit::Answered);
    }
    let contents = contents(tests, samples, lang);
    terminal::print(&printable(&(say!(lang, export_done, id, folder, contents) + "\n")))?;
    Ok(Exit::Answered)
}

fn contents(tests: usize, samples: usize, lang: Lang) -> String {
    say!(lang, package_contents, samples, secret = tests - samples)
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

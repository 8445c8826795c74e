//! `doska verify`.

use doska::{Lang, Message};
use doska_words::say;
use serde_json::json;

use super::{find_problem, terminal, waiting};
use crate::context::Context;
use crate::failure::{Exit, Failure, warn};
use crate::output::printable;

#[derive(clap::Args)]
pub(crate) struct Args {
    problem: String,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let problem = find_problem(&args.problem, lang)?;
    let found = waiting::titled(lang, |judge, title| judge.verify(&problem, title));
    let found = found.map_err(|error| Failure::Failed(error.message(lang)))?;
    found.warnings.iter().for_each(|warning| warn(lang, warning.get(lang)));
    let is_sound = found.faults.is_empty();
    if context.json {
        let faults = found.faults.iter().map(|fault| {
            let file = problem.file_of(fault);
            json!({"file": file.to_string_lossy(), "line": fault.line, "message": fault.message(lang)})
        });
        let (faults, tests) = (Vec::from_iter(faults), problem.test_count());
        let answer =
            json!({"ok": is_sound, "faults": faults, "tests": tests, "solutions": found.solutions});
        terminal::print_json([answer])?;
    } else {
        let mut lines = Vec::from_iter(found.faults.iter().map(|fault| fault.message(lang)));
        lines.push(summary(found.faults.len(), problem.test_count(), found.solutions, lang));
        terminal::print(&printable(&(lines.join("\n\n") + "\n")))?;
    }
    Ok(if is_sound { Exit::Answered } else { Exit::Wrong })
}

fn summary(faults: usize, tests: usize, solutions: usize, lang: Lang) -> String {
    match faults {
        0 => say!(lang, verify_sound, tests, solutions),
        _ => say!(lang, verify_faults, faults),
    }
}

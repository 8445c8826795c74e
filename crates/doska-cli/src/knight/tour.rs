//! `doska knight tour`.

use std::io::{self, IsTerminal, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use doska::knight::{Method, Options, Outcome, Scene, Stop};
use doska::{Lang, Message};
use doska_words::say;

use super::board::BoardArgs;
use super::drawing::PictureArgs;
use super::{progress, story};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(conflicts_with = "size")]
    file: Option<PathBuf>,

    #[arg(long)]
    closed: bool,

    #[arg(long)]
    path: bool,

    #[arg(long)]
    explain: bool,

    #[arg(long, value_enum, ignore_case = true, default_value_t = MethodName::Auto)]
    method: MethodName,

    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    #[arg(long, value_name = "SECONDS", default_value = "60", allow_hyphen_values = true)]
    time_limit: String,

    #[arg(long, value_name = "N")]
    attempts: Option<NonZero<u64>>,

    #[command(flatten)]
    drawing: PictureArgs,

    #[command(flatten)]
    board: BoardArgs,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum MethodName {
    Auto,
    Warnsdorff,
}

impl Args {
    fn options(&self, lang: Lang) -> Result<Options, Failure> {
        if self.attempts.is_some() && self.method != MethodName::Warnsdorff {
            return Err(Failure::BadInput(say!(lang, tour_attempts_need_rule)));
        }
        let mut options = Options::default();
        options.closed = self.closed;
        options.method = match self.method {
            MethodName::Auto => Method::Auto,
            MethodName::Warnsdorff => Method::Warnsdorff,
        };
        options.seed = self.seed;
        options.time_limit = time_limit(&self.time_limit, lang)?;
        options.max_attempts = self.attempts.map(NonZero::get);
        Ok(options)
    }
}

fn time_limit(value: &str, lang: Lang) -> Result<Option<Duration>, Failure> {
    match value.trim().parse::<f64>() {
        // What is too long for a `Duration` is no limit at all.
        Ok(seconds) if seconds >= 0.0 => Ok(Duration::try_from_secs_f64(seconds.abs()).ok()),
        _ => Err(Failure::BadInput(say!(lang, tour_bad_time_limit, value = format!("{value:?}")))),
    }
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let options = args.options(lang)?;
    let board = args.board.load(args.file.as_deref(), lang)?;
    args.drawing.admit(&board, lang)?;
    let outcome = match progress::solve(&board, options, lang) {
        Outcome::Impossible(reason) => Outcome::Impossible(reason.shortened(&board)),
        Outcome::Undecided(stop) if stop.cause == Stop::TooLarge => {
            return Err(Failure::BadInput(say!(lang, tour_too_large, why = stop.message(lang))));
        }
        Outcome::Undecided(stop) if stop.cause == Stop::OutOfMemory => {
            return Err(Failure::Failed(stop.message(lang)));
        }
        outcome => outcome,
    };
    args.drawing.save(&board, Scene::Outcome(&outcome), args.closed, lang)?;
    if args.explain
        && let Outcome::Impossible(reason) = outcome
    {
        return story::print(&board, reason, args.closed, context);
    }
    let exit = print(&outcome, args.closed, args.path, context)?;
    if matches!(outcome, Outcome::Impossible(_)) && !context.json && io::stderr().is_terminal() {
        let _ = writeln!(io::stderr(), "{}", say!(lang, tour_try_explain));
    }
    Ok(exit)
}

/// Prints the answer, and on standard error what the search has to report.
pub(super) fn print(
    outcome: &Outcome,
    closed: bool,
    as_path: bool,
    context: &Context,
) -> Result<Exit, Failure> {
    let mut out = output::stdout()?;
    match outcome {
        _ if context.json => outcome.write_json(closed, context.lang, &mut out)?,
        Outcome::Found(tour) if as_path => tour.write_path(&mut out)?,
        Outcome::Found(tour) => tour.write_grid(&mut out)?,
        Outcome::Impossible(reason) => writeln!(out, "No tour: {}", reason.message(context.lang))?,
        Outcome::Undecided(_) => {}
    }
    out.flush()?;
    if let Some(report) = report(outcome, context.lang).filter(|_| !context.json) {
        // With standard error gone there is nobody left to tell.
        let _ = writeln!(io::stderr(), "{report}");
    }
    Ok(if matches!(outcome, Outcome::Undecided(_)) { Exit::Undecided } else { Exit::Answered })
}

fn report(outcome: &Outcome, lang: Lang) -> Option<String> {
    match outcome {
        Outcome::Found(tour) => tour.attempts().map(|attempt| say!(lang, tour_found_on, attempt)),
        Outcome::Impossible(_) => None,
        Outcome::Undecided(undecided) => {
            let by_rule = undecided.method == Method::Warnsdorff;
            Some(say!(lang, tour_undecided, why = undecided.message(lang), by_rule))
        }
    }
}

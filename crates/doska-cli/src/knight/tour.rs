//! `doska knight tour`.

use std::io::{self, Write};
use std::num::NonZero;
use std::path::PathBuf;
use std::time::Duration;

use doska::knight::{Method, Options, Outcome, Scene, Stop};
use doska::{Lang, Message, tr};

use super::board::BoardArgs;
use super::drawing::PictureArgs;
use super::progress;
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output;

const EXAMPLES: &str = r"Examples:
  doska knight tour --size 8x8 --start a1
  doska knight tour --size 3x1000 --start 1,500 --closed --path
  printf 'K..\n.X.\n...\n' | doska knight tour";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(crate) struct Args {
    /// Rows of . (free), X or # (wall) and one K (start) [default: standard input]
    #[arg(conflicts_with = "size")]
    file: Option<PathBuf>,

    /// End one move from the start
    #[arg(long)]
    closed: bool,

    /// Print a line ROW,COL per move instead of the board of move numbers
    #[arg(long)]
    path: bool,

    /// How to look for the tour
    #[arg(long, value_enum, ignore_case = true, default_value_t = MethodName::Auto)]
    method: MethodName,

    /// Steers a search; the same input and seed give the same tour
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,

    /// Stop a search as undecided after this long; inf for never
    #[arg(long, value_name = "SECONDS", default_value = "60", allow_hyphen_values = true)]
    time_limit: String,

    /// With --method warnsdorff, give up after this many walks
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
            return Err(Failure::BadInput(tr!(
                lang,
                "--attempts needs --method warnsdorff",
                "--attempts работает только с --method warnsdorff"
            )));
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
        _ => Err(Failure::BadInput(tr!(
            lang,
            "--time-limit: expected seconds, like 10 or 0.5, but found {value:?}",
            "--time-limit: нужно число секунд, например 10 или 0.5, а указано {value:?}"
        ))),
    }
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let options = args.options(lang)?;
    let board = args.board.load(args.file.as_deref(), lang)?;
    args.drawing.admit(&board, lang)?;
    let outcome = progress::solve(&board, options, lang);
    if let Outcome::Undecided(refusal) = &outcome
        && refusal.cause == Stop::TooLarge
    {
        let hint = lang.pick("leave out --method", "уберите --method");
        return Err(Failure::BadInput(format!("{}; {hint}", refusal.message(lang))));
    }
    args.drawing.save(&board, Scene::Outcome(&outcome), args.closed, lang)?;
    print(&outcome, args.closed, args.path, context)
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
        Outcome::Found(tour) => tour.attempts().map(|attempt| {
            tr!(
                lang,
                "Warnsdorff's rule found this tour on attempt {attempt}",
                "Правило Варнсдорфа нашло этот обход с попытки № {attempt}"
            )
        }),
        Outcome::Impossible(_) => None,
        Outcome::Undecided(undecided) => {
            let hint = match undecided.method {
                Method::Warnsdorff => lang.pick(
                    "Leave out --method for an exact answer",
                    "Без --method ответ будет точным",
                ),
                _ => lang.pick("Try a longer --time-limit", "Попробуйте увеличить --time-limit"),
            };
            let why = undecided.message(lang);
            Some(tr!(lang, "Undecided: {why}. {hint}.", "Не решено: {why}. {hint}."))
        }
    }
}

//! `doska othello perft`.

use std::io::Write;
use std::num::{IntErrorKind, NonZeroUsize, ParseIntError};
use std::sync::Arc;

use doska::othello::{self, PerftOptions, Position};
use doska::{Lang, Message};
use doska_words::say;
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;

use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output;

/// A shallower count is over before a progress bar could be read.
const SLOW_DEPTH: u32 = 12;
const BAR_STEPS: u64 = 10_000;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(value_parser = depth, allow_negative_numbers = true)]
    depth: u32,
    #[arg(long, value_name = "N", value_parser = clap::builder::RangedU64ValueParser::<usize>::new().range(1..))]
    threads: Option<usize>,
}

#[derive(Serialize)]
struct Answer {
    depth: u32,
    count: u128,
}

/// A number too large to hold is past the engine's limit like any other.
fn depth(text: &str) -> Result<u32, String> {
    text.parse().or_else(|error: ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => Ok(u32::MAX),
        _ => Err(say!(Lang::En, usage_depth)),
    })
}

pub(super) fn run(Args { depth, threads }: Args, context: &Context) -> Result<Exit, Failure> {
    let mut options = PerftOptions::default();
    options.threads = threads.and_then(NonZeroUsize::new);
    let bar = if depth >= SLOW_DEPTH { progress_bar() } else { ProgressBar::hidden() };
    let shown = bar.clone();
    options.progress =
        Some(Arc::new(move |share| shown.set_position((share * BAR_STEPS as f64) as u64)));
    let count = othello::perft(&Position::initial(), depth, &options);
    bar.finish_and_clear();
    let count = count.map_err(|error| Failure::BadInput(error.message(context.lang)))?;

    let mut out = output::stdout()?;
    if context.json {
        output::json_line(&mut out, &Answer { depth, count })?;
    } else {
        writeln!(out, "{count}")?;
    }
    out.flush()?;
    Ok(Exit::Answered)
}

/// It draws on standard error, and only if that is a terminal.
fn progress_bar() -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:40} {percent}%  {elapsed} / ~{duration}");
    let bar = ProgressBar::new(BAR_STEPS).with_style(style.expect("the template is valid"));
    bar.tick();
    bar
}

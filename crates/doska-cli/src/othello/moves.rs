//! `doska othello moves`.

use std::io::Write;
use std::path::PathBuf;

use doska::othello::{self, ReadOptions, Scene, SquareSet};
use serde::Serialize;

use super::flag;
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::input::Input;
use crate::{output, picture};

#[derive(clap::Args)]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[arg(long, alias = "colour", value_name = "B|W")]
    color: Option<String>,
    #[arg(long, value_name = "OUT.svg|OUT.png")]
    picture: Option<picture::Target>,
}

#[derive(Serialize)]
struct Answer {
    moves: SquareSet,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let mut options = ReadOptions::default();
    options.color = flag("--color", args.color.as_deref(), context.lang)?;
    let input = Input::read(args.file.as_deref(), context.lang)?;
    let positions = input.parse(|text| othello::read_positions(text, &options))?;
    if let (Some(target), Some(first)) = (&args.picture, positions.first()) {
        let svg = othello::svg(&first.board(), Scene::Moves(first.turn()), context.lang);
        target.save_first(&svg, positions.len(), context.lang)?;
    }

    let mut out = output::stdout()?;
    for moves in othello::moves_batch(&positions) {
        if context.json {
            output::json_line(&mut out, &Answer { moves })?;
        } else if moves.is_empty() {
            writeln!(out, "none")?;
        } else {
            writeln!(out, "{moves}")?;
        }
    }
    out.flush()?;
    Ok(Exit::Answered)
}

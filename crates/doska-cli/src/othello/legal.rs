//! `doska othello legal`.

use std::io::Write;
use std::path::PathBuf;

use doska::othello::{self, Direction, Line, LineEnd, Query, ReadOptions, Scene, SquareSet};
use doska::{Lang, Message};
use serde::Serialize;

use super::flag;
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::input::Input;
use crate::{output, picture};

#[derive(clap::Args)]
pub(crate) struct Args {
    file: Option<PathBuf>,
    #[arg(long = "move", value_name = "SQUARE", allow_hyphen_values = true)]
    square: Option<String>,
    #[arg(long, alias = "colour", value_name = "B|W")]
    color: Option<String>,
    #[arg(long)]
    explain: bool,
    #[arg(long, value_name = "OUT.svg|OUT.png")]
    picture: Option<picture::Target>,
}

#[derive(Serialize)]
struct Answer {
    legal: bool,
    flips: SquareSet,
    #[serde(flatten)]
    explanation: Option<ExplanationJson>,
}

#[derive(Serialize)]
struct ExplanationJson {
    lines: Vec<LineJson>,
    message: String,
}

#[derive(Serialize)]
struct LineJson {
    direction: Direction,
    run: SquareSet,
    end: &'static str,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let mut options = ReadOptions::default();
    options.square = flag("--move", args.square.as_deref(), lang)?;
    options.color = flag("--color", args.color.as_deref(), lang)?;
    let input = Input::read(args.file.as_deref(), lang)?;
    let queries = input.parse(|text| othello::read_queries(text, &options))?;
    if let (Some(target), Some(first)) = (&args.picture, queries.first()) {
        let svg = othello::svg(&first.board, Scene::Move(first.square, first.color), lang);
        target.save_first(&svg, queries.len(), lang)?;
    }

    let mut out = output::stdout()?;
    for (index, &query) in queries.iter().enumerate() {
        let Query { board, square, color } = query;
        if context.json {
            output::json_line(&mut out, &answer(query, args.explain, lang))?;
            continue;
        }
        if args.explain && index > 0 {
            writeln!(out)?;
        }
        writeln!(out, "{}", if board.is_legal(square, color) { "True" } else { "False" })?;
        if args.explain {
            let why = board.explain(square, color);
            writeln!(out, "{}\n{}", why.diagram(lang), why.message(lang))?;
        }
    }
    out.flush()?;
    Ok(Exit::Answered)
}

fn answer(Query { board, square, color }: Query, explain: bool, lang: Lang) -> Answer {
    let line = |line: &Line| LineJson {
        direction: line.direction,
        run: line.run,
        end: match line.end {
            LineEnd::Own(_) => "own",
            LineEnd::Empty(_) => "empty",
            LineEnd::Edge => "edge",
        },
    };
    let explanation = explain.then(|| board.explain(square, color)).map(|why| ExplanationJson {
        lines: why.lines().iter().map(line).collect(),
        message: why.message(lang),
    });
    let flips = board.flips(square, color);
    Answer { legal: !flips.is_empty(), flips, explanation }
}

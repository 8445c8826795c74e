//! `doska snakes`.

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use doska::snakes::{self, Board, MAX_ROUTE, MAX_SQUARES, ReadOptions, Solution, Throw};
use doska::{Lang, Message};
use doska_words::say;
use serde_json::json;

use crate::context::Context;
use crate::failure::{Exit, Failure, warn};
use crate::input::Input;
use crate::{output, picture};

#[derive(Subcommand)]
pub(crate) enum Command {
    Solve(SolveArgs),
}

#[derive(Args)]
pub(crate) struct SolveArgs {
    file: Option<PathBuf>,
    #[arg(long)]
    route: bool,
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = clap::value_parser!(u64).range(1..=MAX_SQUARES))]
    squares: Option<u64>,
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    start: Option<u64>,
    #[arg(long, value_name = "N", allow_negative_numbers = true, default_value_t = 6, value_parser = clap::value_parser!(u64).range(1..=u64::MAX))]
    die: u64,
    #[arg(long, value_name = "OUT.svg|OUT.png")]
    picture: Option<picture::Target>,
}

#[derive(Clone, Copy, Default, ValueEnum)]
enum Format {
    #[default]
    Matrix,
    Jumps,
    Boj,
    Hackerrank,
}

pub(crate) fn run(Command::Solve(args): Command, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let boards = read(&args, lang)?;
    let solve = |board: &Board| {
        board.solve().map_err(|error| {
            Failure::BadInput(say!(lang, snakes_route_too_long, error = error.message(lang)))
        })
    };

    // Whatever may be refused comes before the first answer.
    if args.route {
        for board in boards.iter().skip(1).filter(|board| board.fewest_throws() > Some(MAX_ROUTE)) {
            solve(board)?;
        }
    }
    if let Some(target) = &args.picture {
        // A board that is too large to draw is refused without being solved.
        let fits = boards[0].squares() <= snakes::MAX_PICTURE_SQUARES;
        let solution = fits.then(|| solve(&boards[0])).transpose()?;
        let svg = snakes::svg(&boards[0], solution.as_ref(), lang);
        target.save_first(
            &svg.map_err(|error| picture::refused(&error, lang))?,
            boards.len(),
            lang,
        )?;
    }

    let mut out = output::stdout()?;
    for board in &boards {
        match (args.route, context.json) {
            (true, true) => output::json_line(&mut out, &solve(board)?)?,
            (true, false) => write_solution(&mut out, board, &solve(board)?, lang)?,
            (false, true) => {
                output::json_line(&mut out, &json!({"throws": answer(board.fewest_throws())}))?
            }
            (false, false) => writeln!(out, "{}", answer(board.fewest_throws()))?,
        }
    }
    out.flush()?;
    Ok(Exit::Answered)
}

fn read(args: &SolveArgs, lang: Lang) -> Result<Vec<Board>, Failure> {
    let mut options = ReadOptions::default();
    options.squares = args.squares;
    options.start = args.start;
    options.format = match args.format {
        Format::Matrix => snakes::Format::Matrix,
        Format::Jumps => snakes::Format::Jumps,
        Format::Boj => snakes::Format::Boj,
        Format::Hackerrank => snakes::Format::Hackerrank,
    };
    let input = Input::read(args.file.as_deref(), lang)?;
    let (boards, warning) =
        input.parse(|text| Ok((snakes::read(text, &options)?, snakes::warning(text, &options))))?;
    if let Some(warning) = warning {
        warn(lang, &warning.message(lang));
    }
    let boards: Result<_, _> = boards.into_iter().map(|board| board.with_die(args.die)).collect();
    boards.map_err(|error| Failure::BadInput(error.message(lang)))
}

fn answer(throws: Option<u64>) -> i64 {
    throws.map_or(-1, |throws| throws as i64)
}

fn write_solution(
    out: &mut impl Write,
    board: &Board,
    solution: &Solution,
    lang: Lang,
) -> io::Result<()> {
    writeln!(out, "{}", answer(solution.throws()))?;
    let (roll_word, ladder, snake) =
        (say!(lang, snakes_roll), say!(lang, snakes_ladder_to), say!(lang, snakes_snake_to));
    let mut square = board.start();
    for &Throw { roll, lands, ends } in solution.route().unwrap_or_default() {
        write!(out, "{roll_word} {roll}: {square} -> {lands}")?;
        if ends != lands {
            write!(out, ", {} {ends}", if ends > lands { &ladder } else { &snake })?;
        }
        writeln!(out)?;
        square = ends;
    }
    if let Some(ranges) = solution.reachable() {
        write!(out, "{}", say!(lang, snakes_reachable))?;
        let mut separator = ": ";
        for range in ranges {
            write!(out, "{separator}{}", range.start())?;
            if range.end() > range.start() {
                write!(out, "-{}", range.end())?;
            }
            separator = ", ";
        }
        writeln!(out)?;
    }
    Ok(())
}

//! `doska knight at`.

use std::io::Write;

use doska::Lang;
use doska::knight::{self, Board, Options, Outcome, Scene, Square};
use doska_words::say;
use serde_json::json;

use super::drawing::PictureArgs;
use super::{board, tour};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output;

#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("question").required(true))]
pub(crate) struct Args {
    #[arg(long, value_name = "ROWSxCOLS")]
    size: String,
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    start: Option<String>,
    #[arg(long, group = "question", allow_hyphen_values = true)]
    square: Option<String>,
    #[arg(long = "move", value_name = "K", group = "question", allow_hyphen_values = true)]
    number: Option<String>,
    #[arg(long)]
    closed: bool,
    #[command(flatten)]
    drawing: PictureArgs,
}

#[derive(Clone, Copy)]
enum Question {
    NumberOf(Square),
    SquareOf(u64),
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let board = board::rectangle(&args.size, args.start.as_deref(), lang)?;
    let question = match &args.square {
        Some(name) => {
            Question::NumberOf(board::square("--square", name, board.rows(), board.cols(), lang)?)
        }
        None => Question::SquareOf(move_number(&args.number.unwrap_or_default(), &board, lang)?),
    };

    let mut options = Options::default();
    options.closed = args.closed;
    let outcome = knight::solve(&board, &options);
    args.drawing.save(&board, Scene::Outcome(&outcome), args.closed, lang)?;
    let Outcome::Found(tour) = &outcome else {
        return tour::print(&outcome, args.closed, false, context);
    };
    let (number, square) = match question {
        Question::NumberOf(square) => tour.number(square).zip(Some(square)),
        Question::SquareOf(number) => Some(number).zip(tour.square(number)),
    }
    .expect("the question was checked against the board");

    let mut out = output::stdout()?;
    match question {
        _ if context.json => {
            output::json_line(&mut out, &json!({"move": number, "square": square}))?
        }
        Question::NumberOf(_) => writeln!(out, "{number}")?,
        Question::SquareOf(_) => writeln!(out, "{square}")?,
    }
    out.flush()?;
    Ok(Exit::Answered)
}

fn move_number(value: &str, board: &Board, lang: Lang) -> Result<u64, Failure> {
    let last = board.free_squares();
    value.trim().parse().ok().filter(|number| (1..=last).contains(number)).ok_or_else(|| {
        Failure::BadInput(say!(lang, knight_no_such_move, last, found = format!("{value:?}")))
    })
}

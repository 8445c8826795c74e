//! `doska knight at`.

use std::io::Write;

use doska::knight::{self, Board, Options, Outcome, Scene, Square};
use doska::{Lang, tr};
use serde_json::json;

use super::drawing::PictureArgs;
use super::{board, tour};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output;

const EXAMPLES: &str = "Examples:
  doska knight at --size 8x8 --start a1 --square h8
  doska knight at --size 1000000000x1000000000 --start 0,0 --move 123456789012345678";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("question").required(true))]
pub(crate) struct Args {
    /// The board; each side up to 1000000000
    #[arg(long, value_name = "ROWSxCOLS")]
    size: String,

    /// The knight's square, like 7,0 or a1 [default: 0,0]
    #[arg(long, value_name = "SQUARE", allow_hyphen_values = true)]
    start: Option<String>,

    /// Print the number of the move that lands on this square
    #[arg(long, group = "question", allow_hyphen_values = true)]
    square: Option<String>,

    /// Print the square of this move; the start is move 1
    #[arg(long = "move", value_name = "K", group = "question", allow_hyphen_values = true)]
    number: Option<String>,

    /// Look in the tour that ends one move from the start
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
        Failure::BadInput(tr!(
            lang,
            "--move: expected a move from 1 to {last}, but found {value:?}",
            "--move: нужен номер хода от 1 до {last}, а указано {value:?}"
        ))
    })
}

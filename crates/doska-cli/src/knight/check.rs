//! `doska knight check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use doska::internal::plural;
use doska::knight::{self, Answer, Board, Flaw, Scene, Square};
use doska::{Lang, Message, tr};
use serde::Serialize;

use super::board::BoardArgs;
use super::drawing::PictureArgs;
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::input::Input;
use crate::output;

const USAGE: &str = "doska knight check [OPTIONS] <BOARD> [ANSWER]
       doska knight check [OPTIONS] --size <ROWSxCOLS> [ANSWER]";

const EXAMPLES: &str = "Examples:
  doska knight check board.txt answer.txt
  doska knight tour --size 8x8 --start a1 | doska knight check --size 8x8 --start a1";

#[derive(clap::Args)]
#[command(override_usage = USAGE, after_help = EXAMPLES)]
pub(crate) struct Args {
    /// The board's file, unless --size gives the board
    #[arg(value_name = "BOARD", required_unless_present = "size")]
    first: Option<PathBuf>,

    /// A grid of move numbers, a path, or the JSON of `tour` [default: standard input]
    #[arg(value_name = "ANSWER", conflicts_with = "size")]
    second: Option<PathBuf>,

    /// Ask about tours that end one move from the start, as "closed": true in the JSON does
    #[arg(long)]
    closed: bool,

    #[command(flatten)]
    drawing: PictureArgs,

    #[command(flatten)]
    board: BoardArgs,
}

/// The answer of `--json`.
#[derive(Serialize)]
struct Verdict {
    valid: bool,
    /// What the answer claims: `"tour"` or `"none"`.
    status: &'static str,
    closed: bool,
    message: String,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    number: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<Square>,
}

pub(super) fn run(args: Args, context: &Context) -> Result<Exit, Failure> {
    let lang = context.lang;
    let (board_file, answer_file) = match args.board.size {
        Some(_) => (None, args.first.as_deref()),
        None => (args.first.as_deref(), args.second.as_deref()),
    };
    let is_stdin = |file: &Path| file.as_os_str() == "-";
    if board_file.is_some_and(is_stdin) && answer_file.is_none_or(is_stdin) {
        return Err(Failure::BadInput(tr!(
            lang,
            "the board and the answer cannot both come from standard input",
            "доску и ответ нельзя одновременно читать со стандартного ввода"
        )));
    }
    let board = args.board.load(board_file, lang)?;
    let (answer, claims_closed) =
        Input::read(answer_file, lang)?.parse(|text| knight::read_answer(text, &board))?;
    let verdict = judge(&board, &answer, args.closed || claims_closed, lang);
    args.drawing.save(&board, Scene::Answer(&answer), verdict.closed, lang)?;

    let mut out = output::stdout()?;
    if context.json {
        output::json_line(&mut out, &verdict)?;
    } else {
        let word = if verdict.valid { "Correct" } else { "Wrong" };
        writeln!(out, "{word}: {}", output::printable(&verdict.message))?;
    }
    out.flush()?;
    Ok(if verdict.valid { Exit::Answered } else { Exit::Wrong })
}

fn judge(board: &Board, answer: &Answer, closed: bool, lang: Lang) -> Verdict {
    let flaw = knight::check(board, answer, closed).err();
    let is_proof = matches!(answer, Answer::NoTour(_) | Answer::Unproven(_));
    let nouns = ["клетки", "клеток", "клеток"];
    let squares = plural(lang, board.free_squares(), ["square", "squares"], nouns);
    let message = match (&flaw, is_proof, closed) {
        (Some(flaw), ..) => flaw.message(lang),
        (None, false, false) => tr!(lang, "a tour of {squares}", "обход из {squares}"),
        (None, false, true) => {
            tr!(lang, "a closed tour of {squares}", "замкнутый обход из {squares}")
        }
        (None, true, false) => {
            tr!(lang, "the proof shows that there is no tour", "доказано, что обхода нет")
        }
        (None, true, true) => tr!(
            lang,
            "the proof shows that there is no closed tour",
            "доказано, что замкнутого обхода нет"
        ),
    };
    Verdict {
        valid: flaw.is_none(),
        status: if is_proof { "none" } else { "tour" },
        closed,
        message,
        number: flaw.as_ref().and_then(Flaw::number),
        square: flaw.as_ref().and_then(Flaw::square),
    }
}

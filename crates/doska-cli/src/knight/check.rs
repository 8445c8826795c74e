//! `doska knight check`.

use std::io::Write;
use std::path::{Path, PathBuf};

use doska::knight::{self, Answer, Board, Flaw, Scene, Square};
use doska::{Lang, Message};
use doska_words::say;
use serde::Serialize;

use super::board::BoardArgs;
use super::drawing::PictureArgs;
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::input::Input;
use crate::output;

const USAGE: &str = "doska knight check [OPTIONS] <BOARD> [ANSWER]
       doska knight check [OPTIONS] --size <ROWSxCOLS> [ANSWER]";

#[derive(clap::Args)]
#[command(override_usage = USAGE)]
pub(crate) struct Args {
    #[arg(value_name = "BOARD", required_unless_present = "size")]
    first: Option<PathBuf>,
    #[arg(value_name = "ANSWER", conflicts_with = "size")]
    second: Option<PathBuf>,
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
        return Err(Failure::BadInput(say!(lang, knight_both_on_stdin)));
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
    let squares = board.free_squares();
    let message = match (&flaw, is_proof, closed) {
        (Some(flaw), ..) => flaw.message(lang),
        (None, false, false) => say!(lang, knight_checked_tour, squares),
        (None, false, true) => say!(lang, knight_checked_closed_tour, squares),
        (None, true, false) => say!(lang, knight_checked_proof),
        (None, true, true) => say!(lang, knight_checked_closed_proof),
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

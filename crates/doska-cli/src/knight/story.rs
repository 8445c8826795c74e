//! `doska knight tour --explain`: a proof of "no tour", step by step.

use std::io::{self, Write};

use doska::Message;
use doska::knight::{Board, Outcome, Reason, Square};
use doska_words::say;

use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::output;

/// The longest side of a board that is printed above its story.
const MAX_SIDE: u32 = 30;

pub(super) fn print(
    board: &Board,
    reason: Reason,
    closed: bool,
    context: &Context,
) -> Result<Exit, Failure> {
    let lang = context.lang;
    let story = reason.story(board, lang).map_err(|flaw| Failure::Failed(flaw.message(lang)))?;
    let mut out = output::stdout()?;
    if context.json {
        // As text, since a tree of a long proof's values would be many times its size.
        let mut answer = Vec::new();
        Outcome::Impossible(reason).write_json(closed, lang, &mut answer)?;
        out.write_all(answer.strip_suffix(b"}\n").expect("an answer is one object on one line"))?;
        writeln!(out, r#","story":{}}}"#, serde_json::json!(story))?;
    } else {
        writeln!(out, "No tour: {}\n", reason.message(lang))?;
        if board.rows().max(board.cols()) <= MAX_SIDE {
            draw(board, &mut out)?;
            writeln!(out, "\n{}\n", say!(lang, tour_board_key))?;
        }
        for (number, step) in (1..).zip(&story) {
            let indent = if step.is_within_case { "  " } else { "" };
            writeln!(out, "{number:2}. {indent}{}", step.text)?;
        }
    }
    out.flush()?;
    Ok(Exit::Answered)
}

/// The board with the numbers of its rows and columns, by which the steps name the squares.
fn draw(board: &Board, out: &mut impl Write) -> io::Result<()> {
    let numbers: String = (0..board.cols()).map(|col| format!("{col:3}")).collect();
    writeln!(out, "  {numbers}")?;
    for row in 0..board.rows() {
        let cell = |col| match Square::new(row, col) {
            square if square == board.start() => "  K",
            square if !board.is_free(square) => "  X",
            _ if (row + col) % 2 == 0 => "  .",
            _ => "  o",
        };
        writeln!(out, "{row:2}{}", (0..board.cols()).map(cell).collect::<String>())?;
    }
    Ok(())
}

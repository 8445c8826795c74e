//! A shortest route, or the squares that can be reached.

use doska::snakes::{self, Board, Format, ReadOptions};
use doska::{Lang, tr};
use doska_judge::Text;
use serde_json::{Value, json};

use super::{Question, invalid};
use crate::refusal::Refusal;
use crate::view::playground::MAX_SQUARES;

const FORMATS: [(&str, Format); 4] = [
    ("matrix", Format::Matrix),
    ("jumps", Format::Jumps),
    ("boj", Format::Boj),
    ("hackerrank", Format::Hackerrank),
];

pub(super) fn answer(question: &Question, _: Lang) -> Result<Value, Refusal> {
    let mut boards = read(question)?;
    let count = boards.len();
    let mut board = boards.swap_remove(0);
    if let Some(faces) = question.number("die")? {
        // No roll is longer than the largest board.
        board = board.with_die(faces.min(MAX_SQUARES)).map_err(invalid)?;
    }
    let squares = board.squares();
    if squares > MAX_SQUARES {
        return Err(Refusal::TooLarge(Text::new(|lang| {
            tr!(
                lang,
                "this board has {squares} squares, and the playground takes up to {MAX_SQUARES}; \
                 doska snakes solve takes larger ones",
                "клеток на этой доске {squares}, а песочница принимает до {MAX_SQUARES}; доску \
                 побольше решит команда doska snakes solve"
            )
        })));
    }
    let jumps: Vec<_> = board.jumps().collect();
    Ok(json!({
        "board": {"squares": squares, "start": board.start(), "die": board.die(), "jumps": jumps},
        "boards": count,
        "answer": board.solve().map_err(invalid)?,
    }))
}

fn read(question: &Question) -> Result<Vec<Board>, Refusal> {
    let mut options = ReadOptions::default();
    options.format = question.choice("format", &FORMATS)?;
    options.squares = question.number("squares")?;
    options.start = question.number("start")?;
    // An empty file is a mistake, but a board with its last jump taken off is not.
    if options.format == Format::Jumps && question.board.trim().is_empty() {
        let (squares, start) = (options.squares.unwrap_or(100), options.start.unwrap_or(1));
        return Ok(vec![Board::from_jumps(squares, start, []).map_err(invalid)?]);
    }
    snakes::read(&question.board, &options).map_err(invalid)
}

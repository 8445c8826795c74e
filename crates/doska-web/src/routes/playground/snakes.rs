//! A shortest route, or the squares that can be reached.

use doska::snakes::{self, Board, Format, ReadOptions};
use doska::{Lang, Message};
use doska_judge::Text;
use doska_words::say;
use serde_json::{Value, json};

use super::{Question, Reply, invalid};
use crate::refusal::Refusal;
use crate::view::playground::{MAX_SQUARES, answers};

const FORMATS: [(&str, Format); 4] = [
    ("matrix", Format::Matrix),
    ("jumps", Format::Jumps),
    ("boj", Format::Boj),
    ("hackerrank", Format::Hackerrank),
];

pub(super) fn answer(question: &Question, lang: Lang) -> Result<Reply, Refusal> {
    let mut readings = read(question)?;
    let (mut boards, options) = readings.remove(0);
    let count = boards.len();
    let mut board = boards.swap_remove(0);
    if let Some(faces) = question.number("die")? {
        // No roll is longer than the largest board.
        board = board.with_die(faces.min(MAX_SQUARES)).map_err(invalid)?;
    }
    let squares = board.squares();
    if squares > MAX_SQUARES {
        let why = Text::new(|lang| say!(lang, snakes_too_large, squares, most = MAX_SQUARES));
        return Err(Refusal::TooLarge(why));
    }
    let (jumps, solution) = (board.jumps().collect::<Vec<_>>(), board.solve().map_err(invalid)?);
    let taken = name_of(options.format);
    let other = readings.iter().map(|it| name_of(it.1.format)).find(|&name| name != taken);
    let doubt = other.map(|other| say!(lang, snakes_two_formats, taken, other));
    Ok(Reply {
        board: json!({"squares": squares, "start": board.start(), "die": board.die(), "jumps": jumps}),
        boards: count,
        text: as_text(&board),
        warning: snakes::warning(&question.board, &options).map(|it| it.message(lang)).or(doubt),
        film: snakes::film(&board, &solution, lang).map_err(invalid)?,
        words: answers::snakes(&board, &solution, lang),
        answer: json!(solution),
    })
}

/// One reading or more, the likeliest first. The flags beside a pasted text may be `leftover` from
/// the board before. They are tried first, and then the formats, from the strictest. A matrix is
/// always read by itself.
fn read(question: &Question) -> Result<Vec<(Vec<Board>, ReadOptions)>, Refusal> {
    let text = question.board.as_str();
    let mut given = ReadOptions::default();
    given.format = question.choice("format", &FORMATS)?;
    given.squares = question.number("squares")?;
    given.start = question.number("start")?;
    // An empty file is a mistake, but a board with its last jump taken off is not.
    if given.format == Format::Jumps && text.trim().is_empty() {
        let board = Board::from_jumps(given.squares.unwrap_or(100), given.start.unwrap_or(1), []);
        return Ok(vec![(vec![board.map_err(invalid)?], given)]);
    }
    let are_leftover = question.text("leftover").is_some();
    let by_itself = |format| {
        let mut options = ReadOptions::default();
        (options.format, options.start) = (format, given.start.filter(|_| !are_leftover));
        options
    };
    let read = |options: ReadOptions| snakes::read(text, &options).map(|it| (it, options));
    let mut numbers = text.split(|letter: char| !letter.is_ascii_digit() && letter != '-');
    let is_matrix = question.text("pasted").is_some() && numbers.any(|number| number == "-1");
    if is_matrix || are_leftover {
        let matrix = read(by_itself(Format::Matrix));
        if is_matrix || matrix.is_ok() {
            return Ok(vec![matrix.map_err(invalid)?]);
        }
    }
    let others = FORMATS.iter().rev().filter(|it| are_leftover && it.1 != Format::Matrix);
    let others = Vec::from_iter(others.flat_map(|it| read(by_itself(it.1))));
    match read(given.clone()) {
        Err(error) if others.is_empty() => Err(invalid(error)),
        first => Ok(first.into_iter().chain(others).collect()),
    }
}

fn name_of(format: Format) -> &'static str {
    FORMATS.iter().find(|it| it.1 == format).map_or("", |it| it.0)
}

/// A matrix, as the problem takes it, if the board is one.
fn as_text(board: &Board) -> Value {
    let (squares, start, side) = (board.squares(), board.start(), board.squares().isqrt());
    if side * side != squares || start != 1 {
        let lines: Vec<_> = board.jumps().map(|(from, to)| format!("{from} {to}")).collect();
        let (text, squares, start) = (lines.join("\n"), squares.to_string(), start.to_string());
        return json!({"board": text, "format": "jumps", "squares": squares, "start": start});
    }
    let row = |level: u64| {
        let cell = |along| board.jump(level * side + along).map_or(-1, |to| to as i64).to_string();
        let mut cells: Vec<_> = (1..=side).map(cell).collect();
        if level % 2 == 1 {
            cells.reverse();
        }
        format!("[{}]", cells.join(","))
    };
    let text =
        format!("board=[{}]", (0..side).rev().map(row).collect::<Vec<_>>().join(",\n       "));
    json!({"board": text, "format": "matrix", "squares": "", "start": ""})
}

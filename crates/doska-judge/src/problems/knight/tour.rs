//! The answer to both knight problems: ours from the engine, and the check of a learner's.

use std::time::Duration;

use doska::internal::plural;
use doska::knight::{Answer, Board, Options, Outcome, ReadOptions, Scene};
use doska::{Lang, Message, tr};

use super::field::Field;
use crate::problem::{Check, Evidence};
use crate::signature::{Param, Signature, Span, Type};

/// Far more than the engine needs on any board within the constraints.
const ENGINE_TIME: Duration = Duration::from_secs(5);

pub(crate) fn signature() -> Signature {
    Signature::new(
        "knightTour",
        vec![Param {
            is_grid: true,
            sizes: vec![Some(Span(1, 100)); 2],
            ..Param::new("board", Type::parse("string[]").unwrap())
        }],
        Type::parse("int[][]").unwrap(),
    )
}

fn outcome(board: &Board) -> Outcome {
    let mut options = Options::default();
    options.time_limit = Some(ENGINE_TIME);
    doska::knight::solve(board, &options)
}

/// Reads a board with sides of at most `max_side`.
pub(crate) fn read(text: &str, max_side: u32, lang: Lang) -> Result<Field, String> {
    let board = doska::knight::read_board(text, &ReadOptions::default())
        .map_err(|error| error.message(lang))?;
    let (rows, cols) = (board.rows(), board.cols());
    if rows.max(cols) > max_side {
        return Err(tr!(
            lang,
            "the board is {rows}×{cols}, and this problem allows sides of up to {max_side}",
            "доска имеет размер {rows}×{cols}, а в этой задаче сторона не больше {max_side}"
        ));
    }
    Ok(Field::from_engine(&board))
}

/// Refuses a board that has no tour, with the engine's reason.
pub(crate) fn require_tour(field: &Field, lang: Lang) -> Result<(), String> {
    let reason = match field.to_engine().map(|board| outcome(&board)) {
        Some(Outcome::Found(_)) => return Ok(()),
        Some(Outcome::Impossible(reason)) => reason.message(lang),
        _ => tr!(lang, "none was found in time", "найти его за отведённое время не удалось"),
    };
    Err(tr!(
        lang,
        "this problem takes only boards that have a tour: {reason}",
        "в этой задаче нужна доска, у которой есть обход: {reason}"
    ))
}

pub(crate) fn solve(field: &Field) -> Option<String> {
    let mut grid = Vec::new();
    outcome(&field.to_engine()?).tour()?.write_grid(&mut grid).ok()?;
    Some(String::from_utf8(grid).ok()?.trim_end().to_owned())
}

/// The numbers of an answer, or `None` if it holds anything else.
pub(super) fn numbers(output: &str) -> Option<Vec<i64>> {
    output.split_whitespace().map(|word| word.parse().ok()).collect()
}

pub(crate) fn check(field: &Field, output: &str, lang: Lang) -> Check {
    let Some(board) = field.to_engine() else { return Check::Unknown };
    let Some(numbers) = numbers(output) else {
        return Check::Wrong(Some(tr!(
            lang,
            "the answer is not a grid of whole numbers",
            "ответ не является таблицей целых чисел"
        )));
    };
    flaw(field, &board, &numbers, lang).map_or(Check::Right, |flaw| Check::Wrong(Some(flaw)))
}

fn flaw(field: &Field, board: &Board, numbers: &[i64], lang: Lang) -> Option<String> {
    let (found, area) = (numbers.len(), field.area());
    if found != area {
        return Some(tr!(
            lang,
            "the answer needs a number for each square: {area} in all, not {found}",
            "в ответе нужно по числу на каждую клетку: всего {area}, а не {found}"
        ));
    }
    // The engine also takes numbering from 0, and -1 for a wall. The statement does not.
    if let first @ (..=0 | 2..) = numbers[field.start] {
        let start = board.start();
        return Some(tr!(
            lang,
            "the knight starts on {start}, so that square should hold 1, not {first}",
            "конь начинает с {start}, там должна стоять 1, а не {first}"
        ));
    }
    if let Some(wall) = (0..area).find(|&square| !field.is_free[square] && numbers[square] != 0) {
        let ((row, col), number) = (field.place(wall), numbers[wall]);
        return Some(tr!(
            lang,
            "{row},{col} is a wall, so it should hold 0, not {number}",
            "на {row},{col} стенка, там должен стоять 0, а не {number}"
        ));
    }
    let grid = Answer::Grid(numbers.chunks(field.cols).map(Vec::from).collect());
    doska::knight::check(board, &grid, false).err().map(|flaw| flaw.message(lang))
}

pub(crate) fn outline(field: &Field, lang: Lang) -> String {
    let (rows, cols) = (field.rows, field.cols);
    let walls = match (field.area() - field.free_squares()) as u64 {
        0 => String::new(),
        count => {
            let walls = plural(lang, count, ["wall", "walls"], ["стенка", "стенки", "стенок"]);
            tr!(lang, ", with {walls}", ", на ней {walls}")
        }
    };
    tr!(lang, "The board is {rows}×{cols}{walls}.", "Доска {rows}×{cols}{walls}.")
}

/// There is no drawing: the input is one already.
pub(crate) fn illustrate(field: &Field, lang: Lang) -> Evidence {
    let picture = |board: Board| {
        doska::knight::svg(&board, Scene::Outcome(&outcome(&board)), false, lang).ok()
    };
    Evidence {
        svg: field.to_engine().and_then(picture),
        proof: Some(tr!(
            lang,
            "The expected answer is one tour of this board. Any other is accepted too.",
            "Ожидаемый ответ — один из обходов этой доски. Подойдёт и любой другой."
        )),
        ..Evidence::default()
    }
}

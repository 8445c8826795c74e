//! The answer to both knight problems: ours from the engine, and the check of a learner's.

use std::time::Duration;

use doska::knight::{Answer, Board, Options, Outcome, ReadOptions, Scene};

use super::field::Field;
use crate::Text;
use crate::hooks::{Engine, words};
use crate::problem::{Check, Evidence};

/// Far more than the engine needs on any board within the constraints.
const ENGINE_TIME: Duration = Duration::from_secs(5);

/// What the two problems share. Each has a name, constraints, inputs and mistakes of its own.
pub(crate) const HOOKS: Engine = Engine {
    name: "",
    puzzle: "knight",
    shows_names: false,
    read: |text| read(text, u32::MAX).map(|field| field.to_string()),
    generate: Vec::new,
    solve: |input| solve(&field(input)),
    check: |input, output| check(&field(input), output),
    smaller: |_| Vec::new(),
    is_small: |input| field(input).area() <= 64,
    outline: |input| {
        let field = field(input);
        let walls = field.area() - field.free_squares();
        text!(knight_outline, rows = field.rows, cols = field.cols, walls)
    },
    explain: |input| explain(&field(input)),
    models: Vec::new,
    mistake: None,
};

pub(crate) fn field(input: &str) -> Field {
    Field::parse(input).expect("these hooks wrote it")
}

fn outcome(board: &Board) -> Outcome {
    let mut options = Options::default();
    options.time_limit = Some(ENGINE_TIME);
    doska::knight::solve(board, &options)
}

/// Reads a board with sides of at most `most`.
pub(crate) fn read(text: &str, most: u32) -> Result<Field, Text> {
    let board =
        doska::knight::read_board(text, &ReadOptions::default()).map_err(|it| words(&it))?;
    let (rows, cols) = (board.rows(), board.cols());
    if rows.max(cols) > most {
        return Err(text!(knight_too_large, rows, cols, most));
    }
    Ok(Field::from_engine(&board))
}

/// Refuses a board that has no tour, with the engine's reason.
pub(crate) fn require_tour(field: &Field) -> Result<(), Text> {
    let reason = match field.to_engine().map(|board| outcome(&board)) {
        Some(Outcome::Found(_)) => return Ok(()),
        Some(Outcome::Impossible(reason)) => words(&reason),
        _ => text!(knight_undecided),
    };
    Err(Text::new(|lang| doska_words::say!(lang, knight_no_tour, reason = reason.get(lang))))
}

fn solve(field: &Field) -> Option<String> {
    let mut grid = Vec::new();
    outcome(&field.to_engine()?).tour()?.write_grid(&mut grid).ok()?;
    Some(String::from_utf8(grid).ok()?.trim_end().to_owned())
}

/// The numbers of an answer, or `None` if it holds anything else.
pub(super) fn numbers(output: &str) -> Option<Vec<i64>> {
    output.split_whitespace().map(|word| word.parse().ok()).collect()
}

fn check(field: &Field, output: &str) -> Option<Check> {
    let flaw = match numbers(output) {
        Some(numbers) => flaw(field, &field.to_engine()?, &numbers),
        None => Some(text!(knight_not_a_grid)),
    };
    Some(flaw.map_or(Check::Right, |flaw| Check::Wrong(Some(flaw))))
}

fn flaw(field: &Field, board: &Board, numbers: &[i64]) -> Option<Text> {
    if numbers.len() != field.area() {
        return Some(text!(knight_wrong_count, area = field.area(), found = numbers.len()));
    }
    // The engine also takes numbering from 0, and -1 for a wall. The statement does not.
    if let first @ (..=0 | 2..) = numbers[field.start] {
        return Some(text!(knight_wrong_start, start = board.start(), first));
    }
    if let Some(wall) = (0..field.area()).find(|&it| !field.is_free[it] && numbers[it] != 0) {
        let (row, col) = field.place(wall);
        return Some(text!(knight_marked_wall, row, col, number = numbers[wall]));
    }
    let grid = Answer::Grid(numbers.chunks(field.cols).map(Vec::from).collect());
    doska::knight::check(board, &grid, false).err().map(|flaw| words(&flaw))
}

/// There is no drawing: the input is one already.
fn explain(field: &Field) -> Evidence {
    let picture = |board: Board| {
        let outcome = outcome(&board);
        let svg = |lang| doska::knight::svg(&board, Scene::Outcome(&outcome), false, lang);
        Some(Text::new(|lang| svg(lang).unwrap_or_default())).filter(|it| *it != Text::plain(""))
    };
    Evidence {
        drawing: None,
        proof: Some(text!(knight_any_tour)),
        svg: field.to_engine().and_then(picture),
    }
}

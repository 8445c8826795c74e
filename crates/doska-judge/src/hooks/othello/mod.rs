//! `othello`: whether a move captures a line.

mod generate;
mod mistakes;
mod query;
mod shrink;

use doska::othello::{Board, Color, ReadOptions, Scene, Square};

use super::{Engine, check_word, only_one, words, written};
use crate::Text;
use crate::problem::Evidence;
use query::{Cell, Query, places};

pub(super) static HOOKS: Engine = Engine {
    name: "othello",
    puzzle: "othello",
    shows_names: true,
    read,
    generate: || written(generate::extra()),
    solve,
    check: |input, output| check_word(solve(input), output),
    smaller: |input| written(shrink::smaller(&query(input))),
    is_small: |input| query(input).discs().count() <= 8,
    outline: |input| text!(othello_outline, discs = query(input).discs().count()),
    explain: |input| explain(&query(input)).unwrap_or_default(),
    models: mistakes::all,
    mistake: None,
};

fn query(input: &str) -> Query {
    Query::parse(input).expect("these hooks wrote it")
}

fn word(is_legal: bool) -> String {
    if is_legal { "True" } else { "False" }.to_owned()
}

fn engine_query(query: &Query) -> Option<(Board, Square, Color)> {
    let color = if query.is_black { Color::Black } else { Color::White };
    let mut board = Board::default();
    for (square, place) in Square::all().zip(places()) {
        match query.get(place)? {
            Cell::Own => board.set(square, Some(color)),
            Cell::Other => board.set(square, Some(color.opponent())),
            Cell::Empty => {}
        }
    }
    Some((board, Square::new(query.square.0 as u8, query.square.1 as u8)?, color))
}

/// The engine names squares as players do. A solution gets `row` and `col`, so those go on the
/// other two sides.
fn with_indexes(drawing: &str) -> String {
    let mut lines: Vec<_> = drawing.lines().map(str::to_owned).collect();
    for (row, line) in lines[1..=8].iter_mut().enumerate() {
        *line = format!("{line:26}  row {row}");
    }
    lines.insert(9, "   0  1  2  3  4  5  6  7   col".to_owned());
    lines.join("\n")
}

fn read(text: &str) -> Result<String, Text> {
    let doska::othello::Query { board, square, color } =
        only_one(doska::othello::read_queries(text, &ReadOptions::default()))?;
    let (row, col) = (square.row(), square.col());
    if board.get(square).is_some() {
        return Err(text!(othello_taken, row, col));
    }
    let mut query = Query::empty((row.into(), col.into()), color == Color::Black);
    for (square, place) in Square::all().zip(places()) {
        if let Some(disc) = board.get(square) {
            query.set(place, if disc == color { Cell::Own } else { Cell::Other });
        }
    }
    Ok(query.to_string())
}

fn solve(input: &str) -> Option<String> {
    let (board, square, color) = engine_query(&query(input))?;
    Some(word(board.is_legal(square, color)))
}

fn explain(query: &Query) -> Option<Evidence> {
    let (board, square, color) = engine_query(query)?;
    let explanation = board.explain(square, color);
    Some(Evidence {
        drawing: Some(Text::new(|lang| with_indexes(&explanation.diagram(lang)))),
        proof: Some(words(&explanation)),
        svg: Some(Text::new(|lang| doska::othello::svg(&board, Scene::Move(square, color), lang))),
    })
}

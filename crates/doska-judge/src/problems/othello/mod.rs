//! `othello`: whether a move captures a line.

mod generate;
mod mistakes;
mod query;
mod shrink;

use doska::internal::othello::draw_board;
use doska::internal::plural;
use doska::othello::{Board, Color, ReadOptions, Scene, Square};
use doska::{Lang, Message, tr};

use super::folder::{Folder, folder};
use super::mistakes::Model;
use super::rules::{Rules, only_one};
use crate::problem::{Difficulty, Evidence};
use crate::signature::{Param, Signature, Span, Type};
use query::{Cell, Query, places};

pub(super) struct Othello;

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

impl Rules for Othello {
    type Input = Query;

    const FOLDER: Folder = folder!("othello");
    const PUZZLE: &str = "othello";
    const DIFFICULTY: Difficulty = Difficulty::Medium;
    const TOPICS: &[(&str, &str)] = &[("Matrices", "Матрицы"), ("Simulation", "Моделирование")];
    fn signature() -> Signature {
        Signature::new(
            "checkMove",
            vec![
                Param {
                    sizes: vec![Some(Span(8, 8)); 2],
                    ..Param::new("board", Type::parse("char[][]").unwrap())
                },
                Param::new("row", Type::parse("int").unwrap()),
                Param::new("col", Type::parse("int").unwrap()),
                Param::new("color", Type::parse("char").unwrap()),
            ],
            Type::parse("bool").unwrap(),
        )
    }

    fn parse(text: &str) -> Option<Query> {
        Query::parse(text)
    }

    fn read(text: &str, lang: Lang) -> Result<Query, String> {
        let doska::othello::Query { board, square, color } =
            only_one(doska::othello::read_queries(text, &ReadOptions::default()), lang)?;
        let (row, col) = (square.row(), square.col());
        if board.get(square).is_some() {
            return Err(tr!(
                lang,
                "there is a disc on {row},{col}, and in this problem the square is empty",
                "на {row},{col} стоит фишка, а в этой задаче клетка хода пуста"
            ));
        }
        let mut query = Query::empty((row.into(), col.into()), color == Color::Black);
        for (square, place) in Square::all().zip(places()) {
            if let Some(disc) = board.get(square) {
                query.set(place, if disc == color { Cell::Own } else { Cell::Other });
            }
        }
        Ok(query)
    }

    fn show(query: &Query) -> String {
        let (rows, (row, col)) = (query.rows().collect::<Vec<_>>(), query.square);
        format!("board={rows:?}, row={row}, col={col}, color={:?}", query.letter(Cell::Own))
    }

    fn tests() -> Vec<Query> {
        Self::FOLDER.listed().filter_map(Query::parse).collect()
    }

    fn extra_tests() -> Vec<Query> {
        generate::extra()
    }

    fn solve(query: &Query) -> Option<String> {
        let (board, square, color) = engine_query(query)?;
        Some(word(board.is_legal(square, color)))
    }

    fn smaller(query: &Query) -> Vec<Query> {
        shrink::smaller(query)
    }

    fn is_small(query: &Query) -> bool {
        query.discs().count() <= 8
    }

    fn outline(query: &Query, lang: Lang) -> String {
        let discs = query.discs().count() as u64;
        let discs = plural(lang, discs, ["disc", "discs"], ["фишка", "фишки", "фишек"]);
        tr!(lang, "The board has {discs}.", "На доске {discs}.")
    }

    fn illustrate(query: &Query, lang: Lang) -> Evidence {
        let Some((board, square, color)) = engine_query(query) else { return Evidence::default() };
        let explanation = board.explain(square, color);
        Evidence {
            drawing: Some(with_indexes(&draw_board(&explanation, lang))),
            proof: Some(explanation.message(lang)),
            svg: Some(doska::othello::svg(&board, Scene::Move(square, color), lang)),
            ..Evidence::default()
        }
    }

    fn mistakes() -> Vec<Model<Query>> {
        mistakes::all()
    }
}

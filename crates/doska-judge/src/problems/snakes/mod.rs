//! `snakes`: the fewest throws on a board of snakes and ladders.

mod drawing;
mod families;
mod flawed;
mod generate;
mod layout;
mod maze;
mod mistakes;
mod shrink;

use std::ops::RangeInclusive;

use doska::internal::plural;
use doska::snakes::{Board, ReadOptions};
use doska::{Lang, tr};

use super::folder::{Folder, folder};
use super::mistakes::Model;
use super::rules::{Rules, only_one};
use crate::problem::{Difficulty, Evidence};
use crate::signature::{Param, Signature, Span, Type};
use layout::Layout;

const SIDES: RangeInclusive<u64> = 2..=20;

pub(super) struct Snakes;

fn engine_board(layout: &Layout) -> Option<Board> {
    Board::from_rows(&layout.rows()).ok()
}

impl Rules for Snakes {
    type Input = Layout;

    const FOLDER: Folder = folder!("snakes");
    const PUZZLE: &str = "snakes";
    const DIFFICULTY: Difficulty = Difficulty::Medium;
    const TOPICS: &[(&str, &str)] =
        &[("Breadth-first search", "Поиск в ширину"), ("Graphs", "Графы"), ("Matrices", "Матрицы")];
    fn signature() -> Signature {
        Signature::new(
            "snakesAndLadders",
            vec![Param {
                is_square: true,
                sizes: vec![Some(Span(2, 20)); 2],
                ..Param::new("board", Type::parse("int[][]").unwrap())
            }],
            Type::parse("int").unwrap(),
        )
    }

    fn parse(text: &str) -> Option<Layout> {
        Layout::parse(text)
    }

    fn read(text: &str, lang: Lang) -> Result<Layout, String> {
        let board = only_one(doska::snakes::read(text, &ReadOptions::default()), lang)?;
        let side = board.squares().isqrt();
        if !SIDES.contains(&side) {
            let (least, most) = SIDES.into_inner();
            return Err(tr!(
                lang,
                "n is {side}, and this problem allows {least} to {most}",
                "n равно {side}, а в этой задаче оно от {least} до {most}"
            ));
        }
        let jumps = board.jumps().map(|(from, to)| (from as usize, to as usize));
        Ok(Layout::with_jumps(side as usize, jumps))
    }

    fn show(layout: &Layout) -> String {
        format!("board={:?}", layout.rows())
    }

    fn tests() -> Vec<Layout> {
        generate::fixed(Self::FOLDER.listed())
    }

    fn extra_tests() -> Vec<Layout> {
        generate::extra()
    }

    fn solve(layout: &Layout) -> Option<String> {
        let throws = engine_board(layout)?.fewest_throws();
        Some(throws.map_or_else(|| "-1".to_owned(), |throws| throws.to_string()))
    }

    fn smaller(layout: &Layout) -> Vec<Layout> {
        shrink::smaller(layout)
    }

    fn is_small(layout: &Layout) -> bool {
        layout.side() <= 8
    }

    fn outline(layout: &Layout, lang: Lang) -> String {
        let (side, jumps) = (layout.side(), layout.jumps().count() as u64);
        let jumps = plural(lang, jumps, ["jump", "jumps"], ["переход", "перехода", "переходов"]);
        tr!(
            lang,
            "The board is {side}×{side}, with {jumps}.",
            "Доска {side}×{side}, на ней {jumps}."
        )
    }

    fn illustrate(layout: &Layout, lang: Lang) -> Evidence {
        let Some(board) = engine_board(layout) else { return Evidence::default() };
        let Ok(solution) = board.solve() else { return Evidence::default() };
        Evidence {
            drawing: Some(drawing::board(layout, &solution, lang)),
            proof: Some(drawing::proof(&solution, lang)),
            svg: doska::snakes::svg(&board, Some(&solution), lang).ok(),
            ..Evidence::default()
        }
    }

    fn mistakes() -> Vec<Model<Layout>> {
        mistakes::all()
    }
}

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

use doska::snakes::{Board, ReadOptions};

use super::{Engine, check_word, only_one, written};
use crate::Text;
use crate::problem::Evidence;
use layout::Layout;

const SIDES: RangeInclusive<u64> = 2..=20;

pub(super) static HOOKS: Engine = Engine {
    name: "snakes",
    puzzle: "snakes",
    shows_names: true,
    read,
    generate: || written(generate::extra()),
    solve,
    check: |input, output| check_word(solve(input), output),
    smaller: |input| written(shrink::smaller(&layout(input))),
    is_small: |input| input.lines().next().and_then(|side| side.parse().ok()) <= Some(8),
    outline: |input| {
        let layout = layout(input);
        text!(snakes_outline, side = layout.side(), jumps = layout.jumps().count())
    },
    explain: |input| explain(&layout(input)).unwrap_or_default(),
    models: mistakes::all,
    mistake: None,
};

fn layout(input: &str) -> Layout {
    Layout::parse(input).expect("these hooks wrote it")
}

fn read(text: &str) -> Result<String, Text> {
    let board = only_one(doska::snakes::read(text, &ReadOptions::default()))?;
    let side = board.squares().isqrt();
    if !SIDES.contains(&side) {
        return Err(text!(snakes_side, side, least = SIDES.start(), most = SIDES.end()));
    }
    let jumps = board.jumps().map(|(from, to)| (from as usize, to as usize));
    Ok(Layout::with_jumps(side as usize, jumps).to_string())
}

fn solve(input: &str) -> Option<String> {
    let throws = Board::from_rows(&layout(input).rows()).ok()?.fewest_throws();
    Some(throws.map_or_else(|| "-1".to_owned(), |throws| throws.to_string()))
}

fn explain(layout: &Layout) -> Option<Evidence> {
    let board = Board::from_rows(&layout.rows()).ok()?;
    let solution = board.solve().ok()?;
    let svg = |lang| doska::snakes::svg(&board, Some(&solution), lang).unwrap_or_default();
    Some(Evidence {
        drawing: Some(Text::new(|lang| drawing::board(layout, &solution, lang))),
        proof: Some(Text::new(|lang| drawing::proof(&solution, lang))),
        svg: Some(Text::new(svg)),
    })
}

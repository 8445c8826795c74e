//! The board and the route as plain text.

use std::cmp::Ordering;

use doska::Lang;
use doska::snakes::{Solution, Throw};
use doska_words::say;

use super::layout::Layout;

/// The squares with their jumps. Those that the route's throws land on are in brackets.
pub(super) fn board(layout: &Layout, solution: &Solution, lang: Lang) -> String {
    let route = solution.route().unwrap_or_default();
    let cell = |row, col| {
        let square = layout.square_at(row, col);
        let jump = layout.jump(square).map(|to| format!("→{to}")).unwrap_or_default();
        if route.iter().any(|throw| throw.lands == square as u64) {
            format!("[{square}{jump}]")
        } else {
            format!(" {square}{jump} ")
        }
    };
    let side = layout.side();
    let width = |col| (0..side).map(|row| cell(row, col).chars().count()).max().unwrap_or(0);
    let widths: Vec<_> = (0..side).map(width).collect();
    let mut text = String::new();
    for row in 0..side {
        let cells =
            widths.iter().enumerate().map(|(col, &width)| format!("{:width$} ", cell(row, col)));
        text += cells.collect::<String>().trim_end();
        text.push('\n');
    }
    let mut legend = Vec::new();
    if layout.jumps().next().is_some() {
        legend.push(say!(lang, snakes_key_jump));
    }
    if !route.is_empty() {
        legend.push(say!(lang, snakes_key_landing));
    }
    text + " " + &legend.join("   ")
}

/// A shortest route, a throw a line, or all the squares that the piece can reach.
pub(super) fn proof(solution: &Solution, lang: Lang) -> String {
    let Some(route) = solution.route() else {
        let ranges = solution.reachable().unwrap_or_default().iter();
        let ranges = ranges.map(|range| match range.clone().into_inner() {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}–{last}"),
        });
        let squares = ranges.collect::<Vec<_>>().join(", ");
        return say!(lang, snakes_no_route, squares);
    };
    let mut lines = vec![say!(lang, snakes_route)];
    for (number, &Throw { roll, lands, ends }) in (1..).zip(route) {
        let throw = say!(lang, snakes_throw, number, from = lands - roll, roll, lands);
        lines.push(match ends.cmp(&lands) {
            Ordering::Greater => say!(lang, snakes_ladder, throw, ends),
            Ordering::Less => say!(lang, snakes_snake, throw, ends),
            Ordering::Equal => throw,
        });
    }
    lines.join("\n")
}

//! One move, with the lines that it closes and those that it leaves open.

use doska_words::say;

use super::{DISC_RADIUS, centre, disc_paint, discs, on_cloth};
use crate::Lang;
use crate::othello::{Color, Explanation, Line, LineEnd, Square};
use crate::picture::colours::{INK, RED};
use crate::picture::shapes::{circle, cross, dashed, fill, group, path, stroke, through};
use crate::picture::{CELL, Page, Point};

const GOLD: &str = "#ffc62e";

pub(super) fn draw(page: &mut Page, explanation: &Explanation, lang: Lang) {
    let Explanation { board, square, color, .. } = *explanation;
    let open: String = (explanation.lines().iter())
        .filter(|line| !line.run.is_empty() && line.flips().is_empty())
        .map(|line| open_line(centre(square), loose_end(square, line)))
        .collect();
    page.draw(&open);
    if explanation.is_legal() {
        page.draw(&flips(explanation));
        let flipping = circle(Point::ORIGIN, DISC_RADIUS, &disc_paint(color.opponent()))
            + &circle(Point::ORIGIN, 9.0, &disc_paint(color));
        page.explain(on_cloth(&played(Point::ORIGIN, color)), say!(lang, key_the_move));
        page.explain(on_cloth(&flipping), say!(lang, key_flips));
        page.caption(say!(lang, caption_flips, color, square, count = explanation.flips().len()));
    } else {
        page.draw(&refused(centre(square)));
        page.explain(on_cloth(&refused(Point::ORIGIN)), say!(lang, key_the_move));
        page.caption(say!(
            lang,
            caption_illegal,
            color,
            square,
            taken = board.get(square).is_some()
        ));
    }
    if !open.is_empty() {
        let symbol = on_cloth(&open_line(Point::new(-19.0, 0.0), Point::new(17.0, 0.0)));
        page.explain(symbol, say!(lang, key_open_line));
    }
}

/// A legal move, and the lines that it closes.
pub(super) fn flips(explanation: &Explanation) -> String {
    let Explanation { square, color, .. } = *explanation;
    let (mut lines, mut tips) = (String::new(), String::new());
    for line in explanation.lines().iter().filter(|line| !line.run.is_empty()) {
        if let LineEnd::Own(end) = line.end {
            lines += &through([centre(square), centre(end)]);
            tips += &circle(centre(end), 5.0, "");
        }
    }
    path(&lines, &stroke(INK, 6.0))
        + &path(&lines, &stroke(GOLD, 4.0))
        + &group(&(fill(GOLD) + &stroke(INK, 1.0)), &tips)
        + &discs(explanation.flips(), 9.0, color)
        + &played(centre(square), color)
}

fn played(at: Point, color: Color) -> String {
    circle(at, DISC_RADIUS + 1.0, &(fill(GOLD) + &stroke(INK, 1.0)))
        + &circle(at, DISC_RADIUS - 4.0, &disc_paint(color))
}

fn refused(at: Point) -> String {
    circle(at, 13.0, &(fill("#fff") + &stroke(RED, 2.5)))
        + &path(&cross(at, 6.0), &stroke(RED, 3.5))
}

fn open_line(from: Point, to: Point) -> String {
    let bar = (to - from).unit().turned() * 8.0;
    let (line, bar) = (through([from, to]), through([to - bar, to + bar]));
    path(&(line.clone() + &bar), &stroke(INK, 6.0))
        + &path(&line, &dashed(GOLD, 3.4))
        + &path(&bar, &stroke(GOLD, 3.4))
}

/// Where a line that flips nothing gives out: on an empty square, or at the edge.
fn loose_end(from: Square, line: &Line) -> Point {
    let (down, right) = line.direction.offset();
    let beyond_run = if line.end == LineEnd::Edge { 0.5 } else { 1.0 };
    centre(from)
        + Point::new(right.into(), down.into()) * ((line.run.len() as f64 + beyond_run) * CELL)
}

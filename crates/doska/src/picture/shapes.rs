//! Pieces of SVG. `paint` is a string of attributes, such as [`stroke`] and [`fill`] make.

use super::colours::{DARK_SQUARE, INK, LIGHT_SQUARE};
use super::point::tidy;
use super::{CELL, Point};

pub(crate) fn fill(colour: &str) -> String {
    format!(r#" fill="{colour}""#)
}

pub(crate) fn stroke(colour: &str, width: f64) -> String {
    format!(r#" stroke="{colour}" stroke-width="{}""#, tidy(width))
}

pub(crate) fn dashed(colour: &str, width: f64) -> String {
    stroke(colour, width) + &format!(r#" stroke-dasharray="{}""#, Point::new(1.2, 2.2) * width)
}

/// Paint for text that is centred on its point.
pub(crate) fn font(size: f64, colour: &str) -> String {
    format!(r#" font-size="{}" text-anchor="middle""#, tidy(size)) + &fill(colour)
}

pub(crate) const BOLD: &str = r#" font-weight="bold""#;

pub(crate) fn group(paint: &str, content: &str) -> String {
    if content.is_empty() { String::new() } else { format!("<g{paint}>\n{content}</g>\n") }
}

/// Moves a drawing from the origin to a point, and scales it.
pub(crate) fn placed(at: Point, scale: f64, content: &str) -> String {
    group(&format!(r#" transform="translate({at}) scale({scale:.3})""#), content)
}

pub(crate) fn path(data: &str, paint: &str) -> String {
    if data.is_empty() { String::new() } else { format!("<path d=\"{data}\"{paint}/>\n") }
}

/// Path data for straight lines through the points.
pub(crate) fn through(points: impl IntoIterator<Item = Point>) -> String {
    let commands = std::iter::once('M').chain(std::iter::repeat(' '));
    commands.zip(points).map(|(command, point)| format!("{command}{point}")).collect()
}

/// Path data for a diagonal cross.
pub(crate) fn cross(at: Point, radius: f64) -> String {
    let arm = |x: f64| through([at.shifted(-x, -radius), at.shifted(x, radius)]);
    arm(radius) + &arm(-radius)
}

pub(crate) fn circle(at: Point, radius: f64, paint: &str) -> String {
    format!("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"{paint}/>\n", tidy(at.x), tidy(at.y), tidy(radius))
}

pub(crate) fn rectangle(corner: Point, size: Point, paint: &str) -> String {
    path(&format!("M{corner}h{}v{}H{}z", tidy(size.x), tidy(size.y), tidy(corner.x)), paint)
}

/// A whole square of the board, given its centre.
pub(crate) fn square(centre: Point, paint: &str) -> String {
    rectangle(centre.shifted(-CELL / 2.0, -CELL / 2.0), Point::new(CELL, CELL), paint)
}

/// Text whose digits are level with the point. The words are ours, so they need no escaping.
pub(crate) fn text(at: Point, size: f64, words: impl std::fmt::Display) -> String {
    // Renderers disagree about `dominant-baseline`.
    format!("<text x=\"{}\" y=\"{}\">{words}</text>\n", tidy(at.x), tidy(at.y + 0.36 * size))
}

/// Squares of two shades, light at the top left. A dashed line draws each row or column.
pub(crate) fn chequers(rows: u32, cols: u32) -> String {
    let lines: String = if rows <= cols {
        (0..rows).map(|row| format!("M{} {row}.5H{cols}", 1 - row % 2)).collect()
    } else {
        (0..cols).map(|col| format!("M{col}.5 {}V{rows}", 1 - col % 2)).collect()
    };
    rectangle(Point::ORIGIN, board_size(rows, cols), &fill(LIGHT_SQUARE))
        + &path(&lines, &(in_squares(DARK_SQUARE) + r#" stroke-dasharray="1""#))
}

/// Fills squares, given as (row, column) in reading order, in a few bytes for each run of them.
pub(crate) fn shaded(squares: impl IntoIterator<Item = (u32, u32)>, colour: &str) -> String {
    let mut squares = squares.into_iter().peekable();
    let mut data = String::new();
    let mut pen = None;
    while let Some((row, col)) = squares.next() {
        let mut end = col + 1;
        while squares.next_if_eq(&(row, end)).is_some() {
            end += 1;
        }
        data += &match pen.replace((row, end)) {
            Some((pen_row, pen_col)) if pen_row == row => format!("m{} 0", col - pen_col),
            _ => format!("M{col} {row}.5"),
        };
        data += &format!("h{}", end - col);
    }
    path(&data, &in_squares(colour))
}

pub(crate) fn frame(rows: u32, cols: u32, width: f64) -> String {
    rectangle(Point::ORIGIN, board_size(rows, cols), &stroke(INK, width))
}

pub(crate) fn board_size(rows: u32, cols: u32) -> Point {
    Point::new(cols.into(), rows.into()) * CELL
}

/// Paint for lines that are measured in squares and are one square thick.
fn in_squares(colour: &str) -> String {
    format!(r#" transform="scale({CELL})" stroke="{colour}" stroke-linecap="butt""#)
}

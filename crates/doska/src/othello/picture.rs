//! A position as a picture, with its legal moves or one move and its lines.

use super::{Board, Color, Explanation, Line, LineEnd, Square, SquareSet};
use crate::lang::plural;
use crate::picture::colours::{FAINT_INK, INK, RED};
use crate::picture::shapes::{
    self, BOLD, circle, cross, dashed, fill, font, group, path, stroke, text, through,
};
use crate::picture::{CELL, Page, Point};
use crate::{Lang, tr};

const CLOTH: &str = "#3f9670";
const GRID: &str = "#1d5c43";
const GOLD: &str = "#ffc62e";
const DISC_RADIUS: f64 = 19.0;

/// What [`svg`] shows besides the discs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Scene {
    /// Nothing.
    Board,
    /// The legal moves of a side.
    Moves(Color),
    /// One move with the lines that it flips, or those that fail, and the side's other moves.
    Move(Square, Color),
}

/// Draws a position as SVG. A move is shown on the board as it stands before the move.
///
/// ```
/// use doska::Lang;
/// use doska::othello::{Board, Color, Scene, svg};
/// let picture = svg(&Board::initial(), Scene::Moves(Color::Black), Lang::En);
/// assert!(picture.contains("Black has 4 legal moves"));
/// ```
pub fn svg(board: &Board, scene: Scene, lang: Lang) -> String {
    let mut page = Page::new(shapes::board_size(8, 8), 26.0);
    page.draw(&cloth());
    for color in [Color::Black, Color::White] {
        page.draw(&discs(board.discs(color), DISC_RADIUS, color));
    }
    match scene {
        Scene::Board => {}
        Scene::Moves(color) => {
            page.caption(count_moves(board.moves(color).len() as u64, color, lang));
            legal_moves(
                &mut page,
                board.moves(color),
                color,
                lang.pick("legal move", "возможный ход"),
            );
        }
        Scene::Move(square, color) => {
            let explanation = board.explain(square, color);
            let others = board.moves(color).iter().filter(|&other| other != square).collect();
            let words = if explanation.is_legal() {
                flipping_move(&mut page, &explanation, lang);
                lang.pick("other move", "другой ход")
            } else {
                failing_move(&mut page, &explanation, lang);
                lang.pick("legal move", "возможный ход")
            };
            legal_moves(&mut page, others, color, words);
        }
    }
    let [black, white] = [Color::Black, Color::White].map(|color| board.discs(color).len());
    let subject = tr!(
        lang,
        "Othello, {black} black and {white} white",
        "Отелло, чёрных {black}, белых {white}"
    );
    page.finish(&subject, 1.1)
}

fn centre(square: Square) -> Point {
    Point::centre(square.row(), square.col())
}

/// The empty board, with letters and numbers on two sides and the indexes from 0 on the others.
fn cloth() -> String {
    let size = shapes::board_size(8, 8);
    let (mut lines, mut names, mut indexes) = (String::new(), String::new(), String::new());
    for (index, letter) in (0..8u8).zip('a'..) {
        let (edge, middle) = (f64::from(index) * CELL, (f64::from(index) + 0.5) * CELL);
        lines += &format!("M{edge} 0V{}M0 {edge}H{}", size.y, size.x);
        names += &text(Point::new(middle, -13.0), 13.0, letter);
        names += &text(Point::new(-13.0, middle), 13.0, index + 1);
        indexes += &text(Point::new(middle, size.y + 10.0), 9.0, index);
        indexes += &text(Point::new(size.x + 10.0, middle), 9.0, index);
    }
    let stars = [(2.0, 2.0), (2.0, 6.0), (6.0, 2.0), (6.0, 6.0)]
        .map(|(x, y)| circle(Point::new(x, y) * CELL, 3.0, &fill(GRID)));
    shapes::rectangle(Point::ORIGIN, size, &fill(CLOTH))
        + &path(&lines, &stroke(GRID, 1.0))
        + &stars.concat()
        + &shapes::frame(8, 8, 2.0)
        + &group(&(font(13.0, INK) + BOLD), &names)
        + &group(&font(9.0, FAINT_INK), &indexes)
}

fn disc_paint(color: Color) -> String {
    fill(if color == Color::Black { "#16181c" } else { "#fff" }) + &stroke("#16181c", 1.0)
}

fn discs(squares: SquareSet, radius: f64, color: Color) -> String {
    let circles: String = squares.iter().map(|square| circle(centre(square), radius, "")).collect();
    group(&disc_paint(color), &circles)
}

/// A symbol for the key, on a patch of the board.
fn on_cloth(symbol: &str) -> String {
    shapes::placed(Point::ORIGIN, 0.75, &(shapes::square(Point::ORIGIN, &fill(CLOTH)) + symbol))
}

fn legal_moves(page: &mut Page, moves: SquareSet, color: Color, words: &str) {
    if !moves.is_empty() {
        page.draw(&discs(moves, 5.0, color));
        page.explain(on_cloth(&circle(Point::ORIGIN, 6.0, &disc_paint(color))), words);
    }
}

fn count_moves(count: u64, color: Color, lang: Lang) -> String {
    let side = color.of_side(lang);
    if count == 0 {
        return tr!(lang, "{side} has no legal move", "У {side} нет ходов");
    }
    let moves = plural(lang, count, ["legal move", "legal moves"], ["ход", "хода", "ходов"]);
    tr!(lang, "{side} has {moves}", "У {side} {moves}")
}

fn flipping_move(page: &mut Page, explanation: &Explanation, lang: Lang) {
    let Explanation { square, color, .. } = *explanation;
    let (mut lines, mut tips) = (String::new(), String::new());
    for line in explanation.lines().iter().filter(|line| !line.run.is_empty()) {
        if let LineEnd::Own(end) = line.end {
            lines += &through([centre(square), centre(end)]);
            tips += &circle(centre(end), 5.0, "");
        }
    }
    let played = |at| {
        circle(at, DISC_RADIUS + 1.0, &(fill(GOLD) + &stroke(INK, 1.0)))
            + &circle(at, DISC_RADIUS - 4.0, &disc_paint(color))
    };
    page.draw(&(path(&lines, &stroke(INK, 6.0)) + &path(&lines, &stroke(GOLD, 4.0))));
    page.draw(&group(&(fill(GOLD) + &stroke(INK, 1.0)), &tips));
    page.draw(&(discs(explanation.flips(), 9.0, color) + &played(centre(square))));

    let flipping = circle(Point::ORIGIN, DISC_RADIUS, &disc_paint(color.opponent()))
        + &circle(Point::ORIGIN, 9.0, &disc_paint(color));
    page.explain(on_cloth(&played(Point::ORIGIN)), lang.pick("the move", "ход"));
    page.explain(on_cloth(&flipping), lang.pick("flips", "переворачивается"));
    let (side, count) = (color.of_side(lang), explanation.flips().len() as u64);
    let count = plural(lang, count, ["disc", "discs"], ["фишку", "фишки", "фишек"]);
    page.caption(tr!(
        lang,
        "{side} {square} flips {count}",
        "Ход {side} {square} переворачивает {count}"
    ));
}

fn failing_move(page: &mut Page, explanation: &Explanation, lang: Lang) {
    let Explanation { board, square, color, .. } = *explanation;
    let open_line = |from: Point, to: Point| {
        let bar = (to - from).unit().turned() * 8.0;
        let (line, bar) = (through([from, to]), through([to - bar, to + bar]));
        path(&(line.clone() + &bar), &stroke(INK, 6.0))
            + &path(&line, &dashed(GOLD, 3.4))
            + &path(&bar, &stroke(GOLD, 3.4))
    };
    let refused = |at| {
        circle(at, 13.0, &(fill("#fff") + &stroke(RED, 2.5)))
            + &path(&cross(at, 6.0), &stroke(RED, 3.5))
    };
    let open: Vec<_> = explanation.lines().iter().filter(|line| !line.run.is_empty()).collect();
    for line in &open {
        page.draw(&open_line(centre(square), loose_end(square, line)));
    }
    page.draw(&refused(centre(square)));

    page.explain(on_cloth(&refused(Point::ORIGIN)), lang.pick("the move", "ход"));
    if !open.is_empty() {
        let symbol = on_cloth(&open_line(Point::new(-19.0, 0.0), Point::new(17.0, 0.0)));
        page.explain(symbol, lang.pick("line left open", "линия не замкнута"));
    }
    let side = color.of_side(lang);
    let why = match board.get(square) {
        Some(_) => lang.pick("the square is taken", "клетка занята"),
        None => lang.pick("it flips nothing", "нет захвата"),
    };
    page.caption(tr!(
        lang,
        "{side} {square} is illegal: {why}",
        "Ход {side} {square} невозможен: {why}"
    ));
}

/// Where a line that flips nothing gives out: on an empty square, or at the edge.
fn loose_end(from: Square, line: &Line) -> Point {
    let (down, right) = line.direction.offset();
    let beyond_run = if line.end == LineEnd::Edge { 0.5 } else { 1.0 };
    centre(from)
        + Point::new(right.into(), down.into()) * ((line.run.len() as f64 + beyond_run) * CELL)
}

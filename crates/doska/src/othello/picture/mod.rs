//! A position as a picture, with its legal moves or one move and its lines.

mod moves;

use doska_words::say;

use super::{Board, Color, Square, SquareSet};
use crate::picture::colours::{FAINT_INK, INK};
use crate::picture::shapes::{self, BOLD, circle, fill, font, group, path, stroke, text};
use crate::picture::{CELL, Page, Point};
use crate::{Film, Lang};

const CLOTH: &str = "#3f9670";
const GRID: &str = "#1d5c43";
const DISC_RADIUS: f64 = 19.0;
const MARGIN: f64 = 26.0;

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
    let mut page = Page::new(shapes::board_size(8, 8), MARGIN);
    draw(&mut page, board, scene, lang);
    let [black, white] = [Color::Black, Color::White].map(|color| board.discs(color).len());
    page.finish(&say!(lang, subject_othello, black, white), 1.1)
}

/// Draws what [`svg`] does as frame 0. With [`Scene::Moves`], frame `n` adds what the `n`th legal
/// move flips.
///
/// ```
/// use doska::othello::{Board, Color, Scene, film};
/// assert_eq!(film(&Board::initial(), Scene::Moves(Color::Black), doska::Lang::En).frames, 0..5);
/// ```
pub fn film(board: &Board, scene: Scene, lang: Lang) -> Film {
    let mut page = Page::new(shapes::board_size(8, 8), MARGIN);
    page.roll();
    draw(&mut page, board, scene, lang);
    for square in Square::all() {
        let at: (u32, u32) = (square.row().into(), square.col().into());
        page.note(at, || square.to_string());
        if let Some(color) = board.get(square) {
            page.note(at, || say!(lang, note_disc, color));
        } else if let Scene::Moves(color) | Scene::Move(_, color) = scene
            && board.is_legal(square, color)
        {
            page.note(at, || say!(lang, note_legal, flips = board.flips(square, color)));
        }
    }
    let mut frames = 0..1;
    if let Scene::Moves(color) = scene {
        for square in board.moves(color).iter() {
            let flips = moves::flips(&board.explain(square, color));
            page.draw(&page.during(frames.end..frames.end + 1, &flips));
            frames.end += 1;
        }
    }
    page.into_film(frames, Vec::new())
}

fn draw(page: &mut Page, board: &Board, scene: Scene, lang: Lang) {
    page.draw(&cloth());
    for color in [Color::Black, Color::White] {
        page.draw(&discs(board.discs(color), DISC_RADIUS, color));
    }
    match scene {
        Scene::Board => {}
        Scene::Moves(color) => {
            page.caption(say!(lang, caption_legal_moves, color, count = board.moves(color).len()));
            legal_moves(page, board.moves(color), color, say!(lang, key_legal_move));
        }
        Scene::Move(square, color) => {
            let explanation = board.explain(square, color);
            moves::draw(page, &explanation, lang);
            let others = board.moves(color).iter().filter(|&other| other != square).collect();
            let words = match explanation.is_legal() {
                true => say!(lang, key_other_move),
                false => say!(lang, key_legal_move),
            };
            legal_moves(page, others, color, words);
        }
    }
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

fn legal_moves(page: &mut Page, moves: SquareSet, color: Color, words: String) {
    if !moves.is_empty() {
        page.draw(&discs(moves, 5.0, color));
        page.explain(on_cloth(&circle(Point::ORIGIN, 6.0, &disc_paint(color))), words);
    }
}

//! The board as a picture, with its route or the squares that can be reached.

mod figures;
mod route;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use doska_words::say;
use figures::{GREEN, WOOD};

use super::table::row_and_col;
use super::{Board, Solution, Throw};
use crate::picture::colours::{BLUE, INK, LIGHT_SQUARE, PAPER};
use crate::picture::shapes::{self, BOLD, fill, group, path, stroke, text};
use crate::picture::{CELL, Page, PictureError, Point};
use crate::{Film, Lang};

/// The most squares that [`svg`] draws.
pub const MAX_PICTURE_SQUARES: u64 = 10_000;

/// A film draws up to so many jumps even where they hide one another.
const MAX_FILMED_JUMPS: usize = 40;
const REACHABLE: &str = "#b4cff2";

/// Draws the numbered board and its jumps as SVG, with a solution of this board if one is given.
///
/// Each jump is a label on its square, and also a snake or a ladder unless they would hide one
/// another. A board of over [`MAX_PICTURE_SQUARES`] squares is refused.
///
/// ```
/// use doska::{Lang, snakes};
/// let board = snakes::Board::from_jumps(100, 1, [(4, 96), (98, 8)])?;
/// let picture = snakes::svg(&board, Some(&board.solve()?), Lang::En)?;
/// assert!(picture.contains("2 throws, rolling 3, "));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn svg(board: &Board, solution: Option<&Solution>, lang: Lang) -> Result<String, PictureError> {
    let picture = Picture::new(board, lang)?.draw(solution);
    Ok(picture.finish(&say!(lang, subject_snakes, squares = board.squares()), 1.0))
}

/// Draws what [`svg`] does in frames: frame `n` shows the first `n` throws of the route.
///
/// ```
/// let board = doska::snakes::Board::from_jumps(100, 1, [(4, 96), (98, 8)])?;
/// assert_eq!(doska::snakes::film(&board, &board.solve()?, doska::Lang::En)?.frames, 0..3);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn film(board: &Board, solution: &Solution, lang: Lang) -> Result<Film, PictureError> {
    let mut picture = Picture::new(board, lang)?;
    picture.page.roll();
    // Somebody who is placing jumps wants to see each of them.
    picture.crowded &= board.jumps().count() > MAX_FILMED_JUMPS;
    let throws = solution.route().map_or(0, <[Throw]>::len);
    Ok(picture.draw(Some(solution)).into_film(0..throws + 1, Vec::new()))
}

struct Picture<'a> {
    board: &'a Board,
    rows: u32,
    cols: u32,
    /// Whether snakes and ladders would hide one another.
    crowded: bool,
    lang: Lang,
    page: Page,
}

impl<'a> Picture<'a> {
    fn new(board: &'a Board, lang: Lang) -> Result<Self, PictureError> {
        PictureError::check(board.squares(), MAX_PICTURE_SQUARES)?;
        let squares = board.squares() as u32;
        // The narrowest board that is at least as wide as it is tall. Rows of 10 read best.
        let least = (squares - 1).isqrt() + 1;
        let by_tens = least * least != squares && (50..=150).contains(&squares);
        let cols = if by_tens { 10 } else { least };
        let rows = squares.div_ceil(cols);
        // Square 0 lies in the margin.
        let margin = if board.start() == 0 { 30.0 } else { 0.0_f64 };
        let page =
            Page::new(shapes::board_size(rows, cols), margin.max(4.0 + 1.4 * f64::from(cols)));
        let mut picture = Self { board, rows, cols, crowded: false, lang, page };
        let span = |(from, to)| (picture.centre(to) - picture.centre(from)).length() / CELL;
        picture.crowded = board.jumps().map(span).sum::<f64>() > f64::from(squares);
        Ok(picture)
    }

    fn draw(mut self, solution: Option<&Solution>) -> Page {
        let route = solution.and_then(Solution::route);
        self.squares();
        if let Some(ranges) = solution.and_then(Solution::reachable) {
            self.reachable(ranges);
        }
        self.jumps(route.unwrap_or_default());
        if let Some(route) = route {
            self.route(route);
        }
        self.ends(route);
        self.labels();
        self.page
    }

    fn note(&mut self, square: u64, words: impl FnOnce() -> String) {
        let (row, col) = row_and_col(square, self.rows as usize, self.cols as usize);
        self.page.note((row as u32, col as u32), words);
    }

    fn centre(&self, square: u64) -> Point {
        if square == 0 {
            return self.centre(1).shifted(-CELL / 2.0 - 15.0, 0.0);
        }
        let square = square.min(u64::from(self.rows * self.cols));
        let (row, col) = row_and_col(square, self.rows as usize, self.cols as usize);
        Point::centre(row as u32, col as u32)
    }

    /// A snake within one row runs beside the row's middle, which the route takes.
    fn ends_of(&self, from: u64, to: u64) -> [Point; 2] {
        let ends = [self.centre(from), self.centre(to)];
        let aside = if to < from && ends[0].y == ends[1].y { 11.0 } else { 0.0 };
        ends.map(|end| end.shifted(0.0, aside))
    }

    fn squares(&mut self) {
        let lang = self.lang;
        (1..=self.board.squares()).for_each(|square| self.note(square, || square.to_string()));
        self.page.draw(&shapes::chequers(self.rows, self.cols));
        for spare in self.board.squares() + 1..=u64::from(self.rows * self.cols) {
            self.page
                .draw(&shapes::square(self.centre(spare), &(fill(PAPER) + &stroke(PAPER, 0.5))));
            self.note(spare, || say!(lang, note_off_board));
        }
        self.page.draw(&shapes::frame(self.rows, self.cols, 1.5));
    }

    fn reachable(&mut self, ranges: &[RangeInclusive<u64>]) {
        let (lang, last) = (self.lang, self.board.squares());
        let squares =
            ranges.iter().flat_map(|range| *range.start().max(&1)..=last.min(*range.end()));
        let mark =
            |at: Point| shapes::rectangle(at.shifted(-22.0, -22.0), Point::new(44.0, 44.0), "");
        let mut marks = String::new();
        for square in squares {
            marks += &mark(self.centre(square));
            self.note(square, || say!(lang, note_reachable));
        }
        let paint = fill(REACHABLE) + &stroke(BLUE, 1.2);
        self.page.draw(&group(&paint, &marks));
        let symbol = shapes::placed(Point::ORIGIN, 0.7, &group(&paint, &mark(Point::ORIGIN)));
        self.page.explain(symbol, say!(lang, key_reachable));
        self.page.caption(say!(lang, caption_unreachable, last));
    }

    fn jumps(&mut self, route: &[Throw]) {
        if self.crowded {
            return;
        }
        let figure = |(from, to): (u64, u64)| match (to.cmp(&from), self.ends_of(from, to)) {
            (Ordering::Greater, [foot, top]) => figures::ladder(foot, top),
            (Ordering::Less, [head, tail]) => figures::snake(head, tail),
            (Ordering::Equal, _) => String::new(),
        };
        let mut landings: Vec<u64> = route.iter().map(|throw| throw.lands).collect();
        landings.sort_unstable();
        let (taken, others): (Vec<_>, Vec<_>) =
            self.board.jumps().partition(|(from, _)| landings.binary_search(from).is_ok());
        let others: String = others.into_iter().map(figure).collect();
        let taken: String = taken.into_iter().map(figure).collect();
        self.page.draw(&group(if route.is_empty() { "" } else { r#" opacity="0.5""# }, &others));
        self.page.draw(&taken);
    }

    /// The number of each square, and on a jump's square where it leads.
    fn labels(&mut self) {
        // The outline keeps a number readable where a snake or a ladder passes under it.
        let outline = stroke(LIGHT_SQUARE, 2.5) + r#" paint-order="stroke""#;
        let size = if self.board.squares() < 1000 { 11.0 } else { 9.0 };
        let numbers: String = (1..=self.board.squares())
            .map(|square| text(self.centre(square).shifted(-20.5, -15.5), size, square))
            .collect();
        self.page.draw(&group(&format!(r#" font-size="{size}"{}{outline}"#, fill(INK)), &numbers));

        let lang = self.lang;
        for (way, colour, words) in [
            (Ordering::Greater, WOOD, say!(lang, key_ladder)),
            (Ordering::Less, GREEN, say!(lang, key_snake)),
            (Ordering::Equal, INK, say!(lang, key_jump_in_place)),
        ] {
            let (mut signs, mut targets) = (String::new(), String::new());
            for (from, to) in self.board.jumps().filter(|(from, to)| to.cmp(from) == way) {
                let at = self.centre(from).shifted(21.0, 16.5);
                let digits = f64::from(to.max(1).ilog10() + 1);
                signs += &figures::pointer(at.shifted(-digits * 0.6 * size - 5.5, 0.0), 3.8, way);
                targets += &text(at, size, to);
                self.note(from, || say!(lang, note_jump, up = to > from, to));
            }
            if !signs.is_empty() {
                let paint = format!(r#" font-size="{size}" text-anchor="end"{BOLD}{outline}"#);
                self.page.draw(&group(&(paint + &fill(colour)), &(path(&signs, "") + &targets)));
                self.page.explain(
                    path(&figures::pointer(Point::ORIGIN, 9.0, way), &fill(colour)),
                    words,
                );
            }
        }
    }
}

//! The board as a picture, with its route or the squares that can be reached.

mod figures;

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use figures::{GREEN, WOOD};

use super::table::row_and_col;
use super::{Board, Solution, Throw};
use crate::lang::plural;
use crate::picture::colours::{BLUE, INK, LIGHT_SQUARE, PAPER};
use crate::picture::shapes::{
    self, BOLD, circle, dashed, fill, font, group, path, stroke, text, through,
};
use crate::picture::{CELL, Page, PictureError, Point};
use crate::{Lang, tr};

/// The most squares that [`svg`] draws.
pub const MAX_PICTURE_SQUARES: u64 = 10_000;

/// A caption lists the rolls of a route up to this long.
const MAX_LISTED_ROLLS: usize = 10;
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
    PictureError::check(board.squares(), MAX_PICTURE_SQUARES)?;
    let route = solution.and_then(Solution::route);
    let mut picture = Picture::new(board, lang);
    picture.squares();
    if let Some(ranges) = solution.and_then(Solution::reachable) {
        picture.reachable(ranges);
    }
    picture.jumps(route.unwrap_or_default());
    if let Some(route) = route {
        picture.route(route);
    }
    picture.ends(route.is_some());
    picture.labels();
    let squares =
        plural(lang, board.squares(), ["square", "squares"], ["клетка", "клетки", "клеток"]);
    let subject = tr!(lang, "Snakes and ladders, {squares}", "Лифты и горки, {squares}");
    Ok(picture.page.finish(&subject, 1.0))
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
    fn new(board: &'a Board, lang: Lang) -> Self {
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
        picture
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
        self.page.draw(&shapes::chequers(self.rows, self.cols));
        for spare in self.board.squares() + 1..=u64::from(self.rows * self.cols) {
            self.page
                .draw(&shapes::square(self.centre(spare), &(fill(PAPER) + &stroke(PAPER, 0.5))));
        }
        self.page.draw(&shapes::frame(self.rows, self.cols, 1.5));
    }

    fn reachable(&mut self, ranges: &[RangeInclusive<u64>]) {
        let squares = ranges.iter().flat_map(|range| *range.start().max(&1)..=*range.end());
        let mark =
            |at: Point| shapes::rectangle(at.shifted(-22.0, -22.0), Point::new(44.0, 44.0), "");
        let marks: String = (squares.take(self.board.squares() as usize))
            .map(|square| mark(self.centre(square)))
            .collect();
        let paint = fill(REACHABLE) + &stroke(BLUE, 1.2);
        self.page.draw(&group(&paint, &marks));
        let symbol = shapes::placed(Point::ORIGIN, 0.7, &group(&paint, &mark(Point::ORIGIN)));
        self.page.explain(
            symbol,
            self.lang.pick("the piece can stand here", "здесь фишка может стоять"),
        );
        let last = self.board.squares();
        self.page.caption(tr!(
            self.lang,
            "Square {last} cannot be reached",
            "До клетки {last} не дойти"
        ));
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

    fn route(&mut self, route: &[Throw]) {
        let (mut walks, mut rides) = (String::new(), String::new());
        let (mut stops, mut numbers) = (String::new(), String::new());
        let size = if route.len() < 100 { 11.0 } else { 8.0 };
        let mut square = self.board.start();
        for (number, throw) in (1..).zip(route) {
            let (lands, ends) = (self.centre(throw.lands), self.centre(throw.ends));
            let cols = u64::from(self.cols);
            let passed = square + 1..throw.lands.min(self.board.squares());
            let corners = passed.filter(|square| square % cols <= 1);
            let walk = std::iter::once(square).chain(corners).chain([throw.lands]);
            walks += &through(walk.map(|square| self.centre(square)));
            if throw.ends != throw.lands {
                rides += &through(
                    [[lands].as_slice(), &self.ends_of(throw.lands, throw.ends), &[ends]].concat(),
                );
                stops += &circle(ends, 4.5, "");
            }
            stops += &circle(lands, 9.5, "");
            numbers += &text(lands, size, number);
            square = throw.ends;
        }
        let (line, disc) = (stroke(BLUE, 3.0), fill(BLUE) + &stroke(PAPER, 1.2));
        self.page.draw(&(path(&rides, &dashed(BLUE, 2.2)) + &path(&walks, &line)));
        self.page.draw(&(group(&disc, &stops) + &group(&(font(size, PAPER) + BOLD), &numbers)));

        let lang = self.lang;
        let mut caption =
            plural(lang, route.len() as u64, ["throw", "throws"], ["бросок", "броска", "бросков"]);
        if (1..=MAX_LISTED_ROLLS).contains(&route.len()) {
            let rolls: Vec<_> = route.iter().map(|throw| throw.roll.to_string()).collect();
            caption += &tr!(lang, ", rolling {}", ", выпадает {}", rolls.join(", "));
        }
        self.page.caption(caption);
        if !route.is_empty() {
            let at = Point::new(6.0, 0.0);
            let number = group(&(font(16.0, PAPER) + BOLD), &text(at, 16.0, 1));
            let symbol = path("M-20 0H0", &stroke(BLUE, 4.5)) + &circle(at, 14.0, &disc) + &number;
            self.page.explain(symbol, lang.pick("throw", "бросок"));
        }
        if !rides.is_empty() {
            self.page.explain(path("M-18 0H18", &dashed(BLUE, 3.6)), lang.pick("jump", "переход"));
        }
    }

    fn ends(&mut self, routed: bool) {
        let (start, last) = (self.centre(self.board.start()), self.centre(self.board.squares()));
        let aside = if routed { Point::new(15.0, -10.0) } else { Point::new(3.0, 3.0) };
        self.page.draw(&(figures::pawn(start) + &figures::flag(last + aside)));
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

        for (way, colour, words) in [
            (Ordering::Greater, WOOD, self.lang.pick("ladder", "лифт")),
            (Ordering::Less, GREEN, self.lang.pick("snake", "горка")),
            (Ordering::Equal, INK, self.lang.pick("jump to itself", "переход на месте")),
        ] {
            let (mut signs, mut targets) = (String::new(), String::new());
            for (from, to) in self.board.jumps().filter(|(from, to)| to.cmp(from) == way) {
                let at = self.centre(from).shifted(21.0, 16.5);
                let digits = f64::from(to.max(1).ilog10() + 1);
                signs += &figures::pointer(at.shifted(-digits * 0.6 * size - 5.5, 0.0), 3.8, way);
                targets += &text(at, size, to);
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

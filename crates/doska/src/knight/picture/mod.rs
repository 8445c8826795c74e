//! The board as a picture, with a tour, a walk that went wrong, or the squares of a proof.

mod film;
mod marks;
mod proof;
mod sketch;
mod walk;

use doska_words::say;
pub use film::film;
pub(super) use marks::Mark;
pub(super) use sketch::Sketch;

use super::{Answer, Board, Outcome, Square, check};
use crate::Lang;
use crate::picture::colours::{FAINT_INK, INK, PAPER};
use crate::picture::shapes::{self, fill, font, group, path, stroke, text};
use crate::picture::{Page, PictureError, Point};

/// The most squares that [`svg`] draws, walls included.
pub const MAX_PICTURE_SQUARES: u64 = 65_536;

/// The most squares on which moves are numbered. A larger board is drawn small, as an overview.
const MAX_NUMBERED_SQUARES: u64 = 900;
const WALL: &str = "#555a61";

/// A knight's head and base, around the origin.
const KNIGHT: &str = "M-11 16h24v-4h-2c2-12 0-23-11-25l-2-4-2.5 4.5c-3 2-6 8-9.5 12.5\
                      l1 3.5 4 .5 3-3c2 0 4-1 5.5-2.5c0 5-7 7-8 13.5h-2.5z";

/// What [`svg`] shows besides the board.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Scene<'a> {
    /// The knight on its start.
    Board,
    /// A tour, the squares of a proof, or the dead end where Warnsdorff's rule gave up.
    Outcome(&'a Outcome),
    /// Someone's answer. A wrong or partial one is drawn as far as it is right, with its fault.
    Answer(&'a Answer),
}

/// Draws a board as SVG. `closed` says whether a closed tour was asked for.
///
/// Moves are numbered on up to 900 squares; on more, a tour is a line that darkens as it goes, in
/// about four bytes a move. A board of over [`MAX_PICTURE_SQUARES`] squares is refused.
///
/// ```
/// use doska::Lang;
/// use doska::knight::{Board, Options, Scene, Square, solve, svg};
/// let board = Board::rectangle(5, 5, Square::new(0, 0))?;
/// let outcome = solve(&board, &Options::default());
/// let picture = svg(&board, Scene::Outcome(&outcome), false, Lang::En)?;
/// assert!(picture.contains("A tour of 25 squares"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn svg(board: &Board, scene: Scene, closed: bool, lang: Lang) -> Result<String, PictureError> {
    PictureError::check(board.area(), MAX_PICTURE_SQUARES)?;
    let mut picture = Picture::new(board, 12.0, lang);
    picture.squares();
    match scene {
        Scene::Board => picture.knight(board.start()),
        Scene::Outcome(Outcome::Found(tour)) => {
            picture.tour(&tour.path().collect::<Vec<_>>(), 1, closed);
        }
        Scene::Outcome(Outcome::Impossible(reason)) => {
            picture.proof(reason, closed);
            picture.knight(board.start());
        }
        Scene::Outcome(Outcome::Undecided(undecided)) => picture.undecided(&undecided.dead_end),
        Scene::Answer(answer) => picture.answer(answer, check(board, answer, closed), closed),
    }
    Ok(picture.finish())
}

struct Picture<'a> {
    board: &'a Board,
    lang: Lang,
    /// How many times smaller than usual the squares appear. Labels grow by as much.
    shrink: f64,
    label_size: f64,
    page: Page,
}

impl<'a> Picture<'a> {
    fn new(board: &'a Board, label_size: f64, lang: Lang) -> Self {
        let (rows, cols) = (board.rows(), board.cols());
        let shrink = (f64::from(rows.max(cols)) / 20.0).clamp(1.0, 8.0);
        let shrink = if board.area() <= MAX_NUMBERED_SQUARES { shrink.min(1.5) } else { shrink };
        // A small board is enlarged, but its labels should not be.
        let label_size = label_size * shrink * (f64::from(rows.max(cols)) / 8.0).clamp(0.5, 1.0);
        let margin = label_size * (1.5 + 0.5 * f64::from(rows.ilog10() + 1));
        Self {
            board,
            lang,
            shrink,
            label_size,
            page: Page::new(shapes::board_size(rows, cols), margin),
        }
    }

    fn is_overview(&self) -> bool {
        self.board.area() > MAX_NUMBERED_SQUARES
    }

    fn squares(&mut self) {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        self.page.draw(&shapes::chequers(rows, cols));
        self.page.draw(&shapes::shaded(self.board.walls().map(Into::into), WALL));
        self.page.draw(&shapes::frame(rows, cols, 1.5 * self.shrink));

        let size = self.label_size;
        let step = match self.shrink {
            ..=1.5 => 1,
            ..=4.0 => 5,
            _ => 10,
        };
        let gap = -size * (0.7 + 0.28 * f64::from(rows.ilog10() + 1));
        let across =
            (0..cols).step_by(step).map(|col| (Point::new(centre((0, col).into()).x, -size), col));
        let down =
            (0..rows).step_by(step).map(|row| (Point::new(gap, centre((row, 0).into()).y), row));
        let labels: String = across.chain(down).map(|(at, line)| text(at, size, line)).collect();
        self.page.draw(&group(&font(size, FAINT_INK), &labels));

        for square in (0..self.board.area() as usize).map(|index| self.board.square_at(index)) {
            self.page.note(square, || square.to_string());
        }
        for wall in self.board.walls() {
            self.page.note(wall, || say!(self.lang, key_wall));
        }
        if self.board.has_walls() {
            self.page.explain(swatch(WALL), say!(self.lang, key_wall));
        }
    }

    fn knight(&mut self, square: Square) {
        let figure = path(KNIGHT, &(fill(INK) + &stroke(PAPER, 1.2)))
            + &shapes::circle(Point::new(-4.0, -7.0), 1.2, &fill(PAPER));
        let scale = (0.7 * self.shrink).max(1.0);
        self.page.draw(&shapes::placed(centre(square), scale, &figure));
        self.page.note(square, || say!(self.lang, note_knight));
    }

    fn finish(self) -> String {
        let (rows, cols) = (self.board.rows(), self.board.cols());
        self.page.finish(&say!(self.lang, subject_knight, rows, cols), 1.0 / self.shrink)
    }
}

fn centre(square: Square) -> Point {
    Point::centre(square.row, square.col)
}

fn swatch(colour: &str) -> String {
    shapes::rectangle(Point::new(-14.0, -14.0), Point::new(28.0, 28.0), &fill(colour))
}

//! The knight's tour, on rectangles and on boards with walls.
//!
//! [`solve`] finds a tour or proves that there is none, and [`check`] verifies either answer.

mod board;
mod budget;
mod check;
mod flaw;
mod options;
mod outcome;
mod picture;
mod print;
mod proof;
mod read;
mod rectangle;
mod square;
mod tour;
pub(crate) mod walls;
mod warnsdorff;
mod word;

pub use board::{Board, BoardError, MAX_SEARCH_SQUARES, MAX_SIDE};
pub use check::{Answer, check};
pub use flaw::Flaw;
pub use options::{Method, Options, Progress, ProgressHook};
pub use outcome::{Outcome, Stop, Undecided};
pub use picture::{MAX_PICTURE_SQUARES, Scene, film, svg};
pub use proof::{Obstacle, ProofFlaw, Reason, RectangleReason, StoryStep, WallsReason};
pub use read::{ReadOptions, Size, SquareName, read_answer, read_board};
pub use square::Square;
pub use tour::Tour;

use budget::Budget;

/// Finds a tour of `board` from its start, or the reason why there is none.
///
/// By default a board without walls is answered in constant time, with a tour that is a formula.
/// A board with walls is searched: usually in near-linear time, and at worst in exponential time,
/// which [`Options::time_limit`] cuts short.
///
/// ```
/// use doska::knight::{Board, Options, Outcome, Square, solve};
/// let board = Board::rectangle(8, 8, Square::new(7, 0))?;
/// let Outcome::Found(tour) = solve(&board, &Options::default()) else { unreachable!() };
/// assert_eq!(tour.len(), 64);
/// assert_eq!(tour.square(1), Some(board.start()));
/// # Ok::<(), doska::knight::BoardError>(())
/// ```
pub fn solve(board: &Board, options: &Options) -> Outcome {
    match options.method {
        Method::Warnsdorff => warnsdorff::solve(board, options),
        Method::Auto if board.has_walls() => search(board, options),
        Method::Auto => match rectangle::refute(board, options.closed) {
            Some(reason) => Outcome::Impossible(Reason::Rectangle(reason)),
            None => Outcome::Found(Tour::by_formula(board)),
        },
    }
}

fn search(board: &Board, options: &Options) -> Outcome {
    let mut budget = Budget::new(options);
    match walls::solve(board, options.closed, options.seed, &mut budget) {
        Ok(Ok(path)) => Outcome::Found(Tour::listed(board, path, None)),
        Ok(Err(reason)) => Outcome::Impossible(reason),
        Err(cause) => Outcome::Undecided(budget.undecided(cause, Vec::new())),
    }
}

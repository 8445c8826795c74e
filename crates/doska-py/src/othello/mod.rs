//! Othello: questions about one position.

mod batch;
mod board;
mod letters;
mod replay;

use std::num::NonZeroUsize;

use doska::Message;
use doska::othello::{self, Color, PerftOptions, Position, Scene, Square, SquareSet};
use pyo3::prelude::*;

use crate::convert::{self, Int, type_error, value_error};
use crate::interrupt::interruptible;

pub(crate) use batch::is_legal_batch;
pub(crate) use board::OthelloBoard;
pub(crate) use replay::Replay;

type Squares = Vec<(u8, u8)>;

/// Whether `color` ('B' or 'W') may play on `(row, col)`, counted from 0 at the top left.
///
/// `board` is 8×8 of '.', 'B' and 'W': lists, strings, an array, text or a `Board`.
/// An occupied square gives False, and one off the board is a `ValueError`.
///
/// >>> is_legal(Board.initial(), 2, 3, "B")
/// True
#[pyfunction]
pub(crate) fn is_legal(
    board: &Bound<'_, PyAny>,
    row: Int<i64>,
    col: Int<i64>,
    color: &Bound<'_, PyAny>,
) -> PyResult<bool> {
    Ok(board::read(board)?.is_legal(square(row.0, col.0)?, side(color)?))
}

/// The discs that the move would flip, as `(row, col)`. An illegal move flips none.
///
/// >>> flips(Board.initial(), 2, 3, "B")
/// [(3, 3)]
#[pyfunction]
pub(crate) fn flips(
    board: &Bound<'_, PyAny>,
    row: Int<i64>,
    col: Int<i64>,
    color: &Bound<'_, PyAny>,
) -> PyResult<Squares> {
    Ok(listed(board::read(board)?.flips(square(row.0, col.0)?, side(color)?)))
}

/// Every square that `color` may play on, as `(row, col)`. With none, that side passes.
///
/// >>> legal_moves(Board.initial(), "B")
/// [(2, 3), (3, 2), (4, 5), (5, 4)]
#[pyfunction]
pub(crate) fn legal_moves(board: &Bound<'_, PyAny>, color: &Bound<'_, PyAny>) -> PyResult<Squares> {
    Ok(listed(board::read(board)?.moves(side(color)?)))
}

/// The board after the move. An illegal move is a `ValueError` that says why.
///
/// >>> play(Board.initial(), 2, 3, "B")[3]
/// '...BB...'
#[pyfunction]
pub(crate) fn play(
    board: &Bound<'_, PyAny>,
    row: Int<i64>,
    col: Int<i64>,
    color: &Bound<'_, PyAny>,
) -> PyResult<OthelloBoard> {
    let position = Position::new(board::read(board)?, side(color)?);
    Ok(OthelloBoard(position.play(square(row.0, col.0)?).map_err(value_error)?.board()))
}

/// The words and the picture for a move.
#[pyfunction]
pub(crate) fn explain(
    board: &Bound<'_, PyAny>,
    row: Int<i64>,
    col: Int<i64>,
    color: &Bound<'_, PyAny>,
    lang: &str,
) -> PyResult<(String, String)> {
    let (board, square, color) = (board::read(board)?, square(row.0, col.0)?, side(color)?);
    let lang = convert::lang(lang)?;
    let picture = othello::svg(&board, Scene::Move(square, color), lang);
    Ok((board.explain(square, color).message(lang), picture))
}

/// The number of ways to play `depth` plies from the opening position.
///
/// A pass is a ply, and a finished game is one leaf. It uses every core unless `threads` is given.
///
/// >>> perft(5)
/// 1396
#[pyfunction]
#[pyo3(signature = (depth, *, threads = None))]
pub(crate) fn perft(
    py: Python<'_>,
    depth: Int<u32>,
    threads: Option<Int<NonZeroUsize>>,
) -> PyResult<u128> {
    let count = interruptible(py, |cancel| {
        let mut options = PerftOptions::default();
        (options.threads, options.cancel) = (threads.map(|threads| threads.0), Some(cancel));
        othello::perft(&Position::initial(), depth.0, &options)
    })?;
    count.map_err(value_error)
}

#[inline]
fn square(row: i64, col: i64) -> PyResult<Square> {
    let narrow = |index| u8::try_from(index).unwrap_or(u8::MAX);
    Square::new(narrow(row), narrow(col)).ok_or_else(|| {
        value_error(format_args!("({row}, {col}) is off the board; rows and columns are 0 to 7"))
    })
}

#[inline]
fn side(color: &Bound<'_, PyAny>) -> PyResult<Color> {
    if let Some(color) = letters::Letters::get(color.py()).color(color) {
        return Ok(color);
    }
    let name = convert::text(color).ok_or_else(|| type_error("color", "'B' or 'W'", color))?;
    name.parse().map_err(|_| value_error(format_args!("color must be 'B' or 'W', not {name:.20?}")))
}

fn listed(squares: SquareSet) -> Squares {
    squares.iter().map(|square| (square.row(), square.col())).collect()
}

//! Snakes and ladders.

mod matrix;

use std::borrow::Cow;

use doska::snakes::{self, Board, MAX_JUMPS};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};

use crate::convert::{self, Int, value_error};
use matrix::{from_array, from_lists};

/// Below this many squares, solving takes less time than handing the GIL over.
const QUICK_SQUARES: u64 = 10_000;

type Route = Vec<(u64, u64, u64)>;
type Ranges = Vec<(u64, u64)>;

/// A validated board: a matrix as lists, an array or text, or `Board.from_jumps`.
///
/// `die` is the number of faces (6), and `start` the square that the piece starts on (1).
#[pyclass(frozen, eq, hash, module = "doska.snakes", name = "Board")]
#[derive(PartialEq, Hash)]
pub(crate) struct SnakesBoard(Board);

#[pymethods]
impl SnakesBoard {
    #[new]
    #[pyo3(signature = (board, *, die = None, start = None))]
    fn new(
        board: &Bound<'_, PyAny>,
        die: Option<Int<u64>>,
        start: Option<Int<u64>>,
    ) -> PyResult<Self> {
        Ok(Self(read(board, die, start)?.into_owned()))
    }

    /// A board of up to 10**18 squares, from `{from: to}` or `(from, to)` pairs.
    #[staticmethod]
    #[pyo3(
        signature = (jumps, *, squares = Int(100), start = Int(1), die = Int(6)),
        text_signature = "(jumps, *, squares=100, start=1, die=6)"
    )]
    fn from_jumps(
        jumps: &Bound<'_, PyAny>,
        squares: Int<u64>,
        start: Int<u64>,
        die: Int<u64>,
    ) -> PyResult<Self> {
        let pairs = jumps.cast::<PyDict>().map_or_else(|_| jumps.clone(), |d| d.items().into_any());
        let mut list = Vec::new();
        for pair in pairs.try_iter()?.take(MAX_JUMPS + 1) {
            let [Int(from), Int(to)] = pair?.extract()?;
            list.push((from, to));
        }
        let board = jumps.py().detach(|| Board::from_jumps(squares.0, start.0, list));
        board.and_then(|board| board.with_die(die.0)).map(Self).map_err(value_error)
    }

    /// The number of the last square.
    #[getter]
    fn squares(&self) -> u64 {
        self.0.squares()
    }

    /// The square that the piece starts on.
    #[getter]
    fn start(&self) -> u64 {
        self.0.start()
    }

    /// The number of faces of the die.
    #[getter]
    fn die(&self) -> u64 {
        self.0.die()
    }

    /// The `(from, to)` pairs, in order.
    #[getter]
    fn jumps(&self) -> Vec<(u64, u64)> {
        self.0.jumps().collect()
    }

    fn _solve(&self, py: Python<'_>) -> PyResult<(Option<Route>, Option<Ranges>)> {
        let solution = py.detach(|| self.0.solve()).map_err(value_error)?;
        Ok((
            solution.route().map(|route| route.iter().map(|t| (t.roll, t.lands, t.ends)).collect()),
            solution.reachable().map(|all| all.iter().map(|r| r.clone().into_inner()).collect()),
        ))
    }

    fn _solved_svg(&self, lang: &str) -> PyResult<String> {
        let solution = self.0.solve().map_err(value_error)?;
        snakes::svg(&self.0, Some(&solution), convert::lang(lang)?).map_err(value_error)
    }

    fn _repr_svg_(&self) -> Option<String> {
        snakes::svg(&self.0, None, Default::default()).ok()
    }

    fn __repr__(&self) -> String {
        let (squares, jumps) = (self.0.squares(), self.0.jumps().count());
        format!("<doska.snakes.Board squares={squares} jumps={jumps}>")
    }
}

/// The fewest throws from the first square to the last, or -1.
///
/// `board` is an n×n matrix of -1 and jump targets (lists, an array or text), or a `Board`.
/// `die` is the number of faces (6), and `start` the square that the piece starts on (1).
///
/// >>> fewest_throws([[-1, -1, -1], [-1, -1, -1], [-1, 9, -1]])
/// 1
#[pyfunction]
#[pyo3(signature = (board, *, die = None, start = None))]
pub(crate) fn fewest_throws(
    board: &Bound<'_, PyAny>,
    die: Option<Int<u64>>,
    start: Option<Int<u64>>,
) -> PyResult<i64> {
    let (py, board) = (board.py(), read(board, die, start)?);
    let solve = || board.fewest_throws();
    let throws = if board.squares() < QUICK_SQUARES { solve() } else { py.detach(solve) };
    Ok(throws.map_or(-1, u64::cast_signed))
}

fn read<'a>(
    value: &'a Bound<'_, PyAny>,
    die: Option<Int<u64>>,
    start: Option<Int<u64>>,
) -> PyResult<Cow<'a, Board>> {
    let mut board = if value.is_instance_of::<PyList>() {
        Cow::Owned(from_lists(value)?)
    } else if let Ok(board) = value.cast::<SnakesBoard>() {
        Cow::Borrowed(&board.get().0)
    } else if let Some(text) = convert::text(value) {
        Cow::Owned(value.py().detach(|| text.parse()).map_err(value_error)?)
    } else if value.hasattr("__array_interface__")? {
        Cow::Owned(from_array(value)?)
    } else {
        Cow::Owned(from_lists(value)?)
    };
    if let Some(Int(faces)) = die {
        board = Cow::Owned(board.into_owned().with_die(faces).map_err(value_error)?);
    }
    if let Some(Int(square)) = start {
        board = Cow::Owned(board.into_owned().with_start(square).map_err(value_error)?);
    }
    Ok(board)
}

//! The knight's tour. `python/doska/knight.py` gives these two classes their public shape.

use std::time::Duration;

use doska::knight::{self, Board, Method, Options, Outcome, ReadOptions, Scene, Square, Tour};
use doska::{Lang, Message};
use numpy::PyReadwriteArray2;
use pyo3::exceptions::PyMemoryError;
use pyo3::prelude::*;
use pyo3::types::PyList;

use crate::convert::{self, Int, value_error};
use crate::interrupt::interruptible;

/// A flaw's message, move number and square.
type Flaw = (String, Option<u64>, Option<(u32, u32)>);

#[pyclass(frozen, module = "doska._native")]
pub(crate) struct KnightBoard(Board);

#[pymethods]
impl KnightBoard {
    #[staticmethod]
    fn rectangle(
        rows: Int<u32>,
        cols: Int<u32>,
        start: &Bound<'_, PyAny>,
        lang: &str,
    ) -> PyResult<Self> {
        let lang = convert::lang(lang)?;
        let board = Board::rectangle(rows.0, cols.0, square(start, rows.0, cols.0, lang)?);
        board.map(Self).map_err(|error| value_error(error.message(lang)))
    }

    #[staticmethod]
    fn read(py: Python<'_>, text: String, lang: &str) -> PyResult<Self> {
        let lang = convert::lang(lang)?;
        let board = py.detach(|| knight::read_board(&text, &ReadOptions::default()));
        board.map(Self).map_err(|error| value_error(error.message(lang)))
    }

    #[getter]
    fn shape(&self) -> (u32, u32) {
        (self.0.rows(), self.0.cols())
    }

    fn solve(
        &self,
        py: Python<'_>,
        closed: bool,
        method: &str,
        time_limit: Option<f64>,
        seed: Int<u64>,
    ) -> PyResult<KnightOutcome> {
        let mut options = Options::default();
        (options.closed, options.seed) = (closed, seed.0);
        options.method = match method {
            "auto" => Method::Auto,
            "warnsdorff" => Method::Warnsdorff,
            _ => return Err(value_error("method must be 'auto' or 'warnsdorff'")),
        };
        if time_limit.is_some_and(|seconds| seconds < 0.0 || seconds.is_nan()) {
            return Err(value_error("time_limit must be 0 or more seconds, or None"));
        }
        options.time_limit = time_limit.and_then(|limit| Duration::try_from_secs_f64(limit).ok());
        let outcome = interruptible(py, |cancel| {
            options.cancel = Some(cancel);
            match knight::solve(&self.0, &options) {
                Outcome::Impossible(reason) => Outcome::Impossible(reason.shortened(&self.0)),
                outcome => outcome,
            }
        })?;
        if let Outcome::Undecided(stop) = &outcome
            && stop.cause == knight::Stop::OutOfMemory
        {
            return Err(PyMemoryError::new_err(stop.to_string()));
        }
        Ok(KnightOutcome { board: self.0.clone(), closed, outcome })
    }

    fn check(
        &self,
        py: Python<'_>,
        answer: String,
        closed: bool,
        lang: &str,
    ) -> PyResult<Option<Flaw>> {
        let lang = convert::lang(lang)?;
        py.detach(|| {
            let (answer, says_closed) = knight::read_answer(&answer, &self.0)
                .map_err(|error| value_error(error.message(lang)))?;
            let flaw = knight::check(&self.0, &answer, closed || says_closed).err();
            Ok(flaw.map(|flaw| (flaw.message(lang), flaw.number(), flaw.square().map(Into::into))))
        })
    }
}

#[pyclass(frozen, module = "doska._native")]
pub(crate) struct KnightOutcome {
    board: Board,
    closed: bool,
    outcome: Outcome,
}

#[pymethods]
impl KnightOutcome {
    #[getter]
    fn status(&self) -> &'static str {
        self.outcome.status()
    }

    fn to_json(&self, py: Python<'_>, lang: &str) -> PyResult<String> {
        let (lang, mut json) = (convert::lang(lang)?, Vec::new());
        py.detach(|| self.outcome.write_json(self.closed, lang, &mut json))?;
        String::from_utf8(json).map_err(value_error)
    }

    fn grid_text(&self, py: Python<'_>) -> PyResult<String> {
        let (tour, mut text) = (self.tour()?, Vec::new());
        py.detach(|| tour.write_grid(&mut text))?;
        String::from_utf8(text).map_err(value_error)
    }

    fn path<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyList>> {
        let path = PyList::empty(py);
        for Square { row, col } in self.tour()?.path() {
            path.append((row, col))?;
            py.check_signals()?;
        }
        Ok(path)
    }

    fn fill(&self, py: Python<'_>, mut grid: PyReadwriteArray2<'_, u32>) -> PyResult<()> {
        let (tour, grid) = (self.tour()?, grid.as_slice_mut()?);
        py.detach(|| tour.fill(grid));
        Ok(())
    }

    fn number(&self, at: &Bound<'_, PyAny>) -> PyResult<u64> {
        let at = square(at, self.board.rows(), self.board.cols(), Lang::En)?;
        let number = self.tour()?.number(at);
        number.ok_or_else(|| value_error(format_args!("{at} is a wall or off the board")))
    }

    fn square(&self, number: Int<u64>) -> PyResult<(u32, u32)> {
        let tour = self.tour()?;
        let square = tour.square(number.0).map(Into::into);
        square.ok_or_else(|| value_error(format_args!("the moves are 1 to {}", tour.len())))
    }

    fn svg(&self, lang: &str) -> PyResult<String> {
        knight::svg(&self.board, Scene::Outcome(&self.outcome), self.closed, convert::lang(lang)?)
            .map_err(value_error)
    }
}

impl KnightOutcome {
    fn tour(&self) -> PyResult<&Tour> {
        match &self.outcome {
            Outcome::Found(tour) => Ok(tour),
            Outcome::Impossible(reason) => Err(value_error(format_args!("no tour: {reason}"))),
            Outcome::Undecided(why) => Err(value_error(format_args!("undecided: {why}"))),
        }
    }
}

/// A `(row, col)` pair, or a name such as `"a1"`.
fn square(value: &Bound<'_, PyAny>, rows: u32, cols: u32, lang: Lang) -> PyResult<Square> {
    if let Some(name) = convert::text(value) {
        let square = name.parse().and_then(|name: knight::SquareName| name.on(rows, cols));
        return square.map_err(|error| value_error(error.cause(lang)));
    }
    let [Int(row), Int(col)] = value.extract()?;
    Ok(Square::new(row, col))
}

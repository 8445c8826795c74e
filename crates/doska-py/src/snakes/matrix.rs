//! Reading a matrix from lists or from an array.

use doska::snakes::{Board, MAX_SIDE};
use numpy::PyReadonlyArray2;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyInt;

use super::QUICK_SQUARES;
use crate::convert::{Int, items, type_error, value_error};

/// Lists with a longer side take long enough to read that Ctrl-C should be heard.
const SLOW_SIDE: usize = 1000;

pub(super) fn from_lists(value: &Bound<'_, PyAny>) -> PyResult<Board> {
    let rows = items(value, "board")?;
    let side = rows.len();
    check_side(side)?;
    // CPython keeps one -1, so most cells are known by their address.
    let no_jump = PyInt::new(value.py(), -1);
    let mut cells = Vec::with_capacity((side * side).min(QUICK_SQUARES as usize));
    for (row, line) in rows.iter_borrowed().enumerate() {
        let line = items(&line, format_args!("board[{row}]"))?;
        if line.len() != side {
            let found = line.len();
            return Err(value_error(format_args!(
                "board[{row}] has {found} cells, but a board of {side} rows needs {side}"
            )));
        }
        for (col, cell) in line.iter_borrowed().enumerate() {
            cells.push(if cell.is(&no_jump) { -1 } else { number(&cell, row, col)? });
        }
        if side > SLOW_SIDE {
            value.py().check_signals()?;
        }
    }
    from_cells(&cells, side)
}

fn number(cell: &Bound<'_, PyAny>, row: usize, col: usize) -> PyResult<i64> {
    cell.extract().map(|Int(number)| number).map_err(|error: PyErr| {
        if error.is_instance_of::<PyTypeError>(cell.py()) {
            type_error(format_args!("board[{row}][{col}]"), "an integer", cell)
        } else {
            value_error(format_args!("board[{row}][{col}]: {}", error.value(cell.py())))
        }
    })
}

pub(super) fn from_array(array: &Bound<'_, PyAny>) -> PyResult<Board> {
    let py = array.py();
    let shape: Vec<usize> = array.getattr("shape")?.extract()?;
    let side = match shape[..] {
        [rows, cols] if rows == cols => rows,
        _ => {
            return Err(value_error(format_args!("board must be n×n, but its shape is {shape:?}")));
        }
    };
    check_side(side)?;
    if array.getattr("dtype")?.getattr("kind")?.ne("i")? {
        return from_lists(array);
    }
    let cells = py.import("numpy")?.call_method1("require", (array, "int64", "CAE"))?;
    let cells: PyReadonlyArray2<'_, i64> = cells.extract()?;
    let cells = cells.as_slice()?;
    py.detach(|| from_cells(cells, side))
}

fn check_side(side: usize) -> PyResult<()> {
    if side > MAX_SIDE {
        return Err(value_error(format_args!("board has {side} rows; the limit is {MAX_SIDE}")));
    }
    Ok(())
}

fn from_cells(cells: &[i64], side: usize) -> PyResult<Board> {
    Board::from_rows(&cells.chunks(side.max(1)).collect::<Vec<_>>()).map_err(value_error)
}

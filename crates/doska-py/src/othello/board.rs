//! The Othello board, and reading one from whatever Python holds it in.

use doska::othello::{self, Board, Color, Scene};
use pyo3::exceptions::PyIndexError;
use pyo3::prelude::*;
use pyo3::types::{PyIterator, PyList};

use super::letters::Letters;
use crate::convert::{self, items, type_error, value_error};

/// An immutable 8×8 board, read like a list of eight strings: `board[row][col]`.
#[pyclass(frozen, eq, hash, sequence, module = "doska.othello", name = "Board")]
#[derive(PartialEq, Hash)]
pub(crate) struct OthelloBoard(pub(super) Board);

#[pymethods]
impl OthelloBoard {
    #[new]
    fn new(board: &Bound<'_, PyAny>) -> PyResult<Self> {
        read(board).map(Self)
    }

    /// The opening position.
    #[staticmethod]
    fn initial() -> Self {
        Self(Board::initial())
    }

    /// The number of discs of `color`.
    fn discs(&self, color: &Bound<'_, PyAny>) -> PyResult<u32> {
        Ok(self.0.discs(super::side(color)?).bits().count_ones())
    }

    /// The board as SVG, with the legal moves of `color` if one is given.
    #[pyo3(signature = (color = None, *, lang = "en"))]
    fn svg(&self, color: Option<&Bound<'_, PyAny>>, lang: &str) -> PyResult<String> {
        let scene = color.map(super::side).transpose()?.map_or(Scene::Board, Scene::Moves);
        Ok(othello::svg(&self.0, scene, convert::lang(lang)?))
    }

    fn _repr_svg_(&self) -> PyResult<String> {
        self.svg(None, "en")
    }

    fn __len__(&self) -> usize {
        8
    }

    fn __getitem__(&self, row: isize) -> PyResult<String> {
        if !(-8..8).contains(&row) {
            return Err(PyIndexError::new_err("rows are 0 to 7"));
        }
        Ok(self.rows().swap_remove(row.rem_euclid(8) as usize))
    }

    fn __iter__<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyIterator>> {
        PyList::new(py, self.rows())?.try_iter()
    }

    fn __getnewargs__(&self) -> (Vec<String>,) {
        (self.rows(),)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Board({:?})", self.rows())
    }
}

impl OthelloBoard {
    fn rows(&self) -> Vec<String> {
        self.0.to_string().lines().map(str::to_owned).collect()
    }
}

#[inline]
pub(super) fn read(value: &Bound<'_, PyAny>) -> PyResult<Board> {
    match read_by_address(value) {
        Some(board) => Ok(board),
        None => read_any(value),
    }
}

/// The fast path: a list of lists of '.', 'B' and 'W'.
#[inline]
fn read_by_address(value: &Bound<'_, PyAny>) -> Option<Board> {
    let letters = Letters::get(value.py());
    let rows = value.cast_exact::<PyList>().ok().filter(|rows| rows.len() == 8)?;
    let (mut black, mut white) = ([0; 8], [0; 8]);
    for row in 0..8 {
        // The stable ABI counts each reference to a list's item through a call; a tuple lends them.
        let cells = rows.get_item(row).ok()?.cast_exact::<PyList>().ok()?.to_tuple();
        if cells.len() != 8 {
            return None;
        }
        let mut bits = 0;
        for col in (0..8).rev() {
            bits = 2 * bits + letters.bits(&*cells.get_borrowed_item(col).ok()?)?;
        }
        [black[row], white[row]] = bits.to_le_bytes();
    }
    Board::from_bits(u64::from_le_bytes(black), u64::from_le_bytes(white)).ok()
}

/// The plain path, which takes every form and words the errors.
#[cold]
fn read_any(value: &Bound<'_, PyAny>) -> PyResult<Board> {
    if let Ok(board) = value.cast::<OthelloBoard>() {
        return Ok(board.get().0);
    }
    if let Some(text) = convert::text(value) {
        return text.parse().map_err(value_error);
    }
    let rows = items(value, "board")?;
    eight(rows.len(), "board", "rows")?;
    let mut letters = Vec::with_capacity(64);
    for (row, line) in rows.iter().enumerate() {
        let place = format_args!("board[{row}]");
        if let Some(text) = convert::text(&line) {
            letters.extend(text.chars().filter(|c| !c.is_whitespace()));
        } else {
            for (col, cell) in items(&line, place)?.iter().enumerate() {
                letters.push(letter(&cell, row, col)?);
            }
        }
        eight(letters.len() - 8 * row, place, "cells")?;
    }
    let mut board = Board::default();
    for (square, letter) in othello::Square::all().zip(letters) {
        let disc = match letter.to_ascii_uppercase() {
            '.' | '-' => None,
            'B' | 'X' => Some(Color::Black),
            'W' | 'O' => Some(Color::White),
            _ => return Err(not_a_cell(square.row().into(), square.col().into(), letter)),
        };
        board.set(square, disc);
    }
    Ok(board)
}

fn eight(count: usize, place: impl std::fmt::Display, what: &str) -> PyResult<()> {
    match count {
        8 => Ok(()),
        _ => Err(value_error(format_args!("{place} has {count} {what}, but needs 8"))),
    }
}

/// Numbers are those of a batch: 1 for black, -1 for white and 0 for empty.
fn letter(cell: &Bound<'_, PyAny>, row: usize, col: usize) -> PyResult<char> {
    if let Ok(letter) = cell.extract::<char>() {
        return Ok(letter);
    }
    match (cell.extract::<&[u8]>(), cell.extract::<i64>(), convert::text(cell)) {
        (Ok(&[byte]), ..) => Ok(byte.into()),
        (_, Ok(0), _) => Ok('.'),
        (_, Ok(1), _) => Ok('B'),
        (_, Ok(-1), _) => Ok('W'),
        (_, Ok(number), _) => Err(not_a_cell(row, col, number)),
        (.., Some(text)) => Err(not_a_cell(row, col, text)),
        _ => Err(type_error(format_args!("board[{row}][{col}]"), "'.', 'B' or 'W'", cell)),
    }
}

fn not_a_cell(row: usize, col: usize, found: impl std::fmt::Debug) -> PyErr {
    value_error(format_args!(
        "board[{row}][{col}] is {found:?}; a cell is '.', 'B' or 'W', or else 0, 1 or -1"
    ))
}

//! Legality for an array of boards. `python/doska/_batch.py` shapes the arrays.

use doska::othello::{self, Board, Color, Query, Square};
use numpy::{Element, IntoPyArray, PyArray1, PyReadonlyArray1, PyReadonlyArray2};
use pyo3::prelude::*;

/// `cells` has a row of 64 for each board, and `codes` are its values for empty, black and white.
///
/// Returns an answer for each board up to the first that holds any other value.
#[pyfunction]
pub(crate) fn is_legal_batch<'py>(
    cells: &Bound<'py, PyAny>,
    codes: &Bound<'py, PyAny>,
    squares: PyReadonlyArray1<'py, u8>,
    is_white: PyReadonlyArray1<'py, bool>,
) -> PyResult<Bound<'py, PyArray1<bool>>> {
    let moves = (squares.as_slice()?, is_white.as_slice()?);
    let answers = match cells.getattr("itemsize")?.extract()? {
        1 => answer::<i8>(cells, codes, moves),
        2 => answer::<i16>(cells, codes, moves),
        4 => answer::<i32>(cells, codes, moves),
        _ => answer::<i64>(cells, codes, moves),
    }?;
    Ok(answers.into_pyarray(cells.py()))
}

fn answer<'py, Cell: Element + Copy + Eq + FromPyObjectOwned<'py>>(
    cells: &Bound<'py, PyAny>,
    codes: &Bound<'py, PyAny>,
    (squares, is_white): (&[u8], &[bool]),
) -> PyResult<Vec<bool>> {
    let array: PyReadonlyArray2<'_, Cell> = cells.extract()?;
    let (boards, codes) = (array.as_slice()?.as_chunks().0, codes.extract()?);
    Ok(cells.py().detach(|| {
        let queries: Vec<_> = boards
            .iter()
            .zip(squares.iter().zip(is_white))
            .map_while(|(cells, (&square, &is_white))| {
                let color = if is_white { Color::White } else { Color::Black };
                let square = Square::new(square / 8, square % 8)?;
                Some(Query { board: pack(cells, codes)?, square, color })
            })
            .collect();
        othello::is_legal_batch(&queries)
    }))
}

fn pack<Cell: Copy + Eq>(cells: &[Cell; 64], codes: [Cell; 3]) -> Option<Board> {
    let [empty, black, white] = codes.map(|code| where_equal(cells, code));
    Board::from_bits(black, white).ok().filter(|_| empty | black | white == u64::MAX)
}

fn where_equal<Cell: Copy + Eq>(cells: &[Cell; 64], code: Cell) -> u64 {
    /// Multiplying by this moves the low bit of each byte into the top byte.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    let equal: [u8; 64] = std::array::from_fn(|index| u8::from(cells[index] == code));
    let rows = equal.as_chunks().0.iter().map(|&row| u64::from_le_bytes(row));
    rows.rev().fold(0, |bits, row| bits << 8 | row.wrapping_mul(GATHER) >> 56)
}

//! Finds the square board among rows that may have margins, labels, empty cells and a size line.

use super::rows::{NO_JUMP, Row, Rows};
use crate::text::row::is_indented;
use crate::text::size::SizeLine;
use crate::text::{ErrorKind, Fault, Reading, fault, sheet};

/// The board's rows, each with the cell where the board begins in it.
pub(super) type Fit<'a> = Vec<(Row<'a>, usize)>;

pub(super) fn fit<'a>(all: &Rows<'a>, size: Option<SizeLine<'a>>) -> Reading<'a, Fit<'a>> {
    let rows = &all.rows[..];
    let top = rows.iter().position(|row| row.extent.filled > 0).unwrap_or(0);
    let Some((first, below)) = rows[top..].split_first() else { return square(all, rows, size) };
    if let Some(fit) = under_header(all, first, below) {
        size.map_or(Ok(()), |size| size.check_rows(fit.len()))?;
        return Ok(fit);
    }
    // A spreadsheet pads a size line to the width of the board, and then it looks like a row.
    let is_in_place = first.extent.start == 0 || written_out(all, below).is_some();
    let padded = SizeLine::read(first.text)?
        .filter(|padded| padded.rows == padded.cols && padded.rows > 0)
        .filter(|_| size.is_none() && is_in_place && !first.extent.has_gaps());
    let Some(padded) = padded else { return square(all, rows, size) };
    let width = first.extent.cells;
    match (square(all, below, Some(padded)), square(all, rows, None)) {
        (Ok(sized), Err(refusal)) if refusal.kind() != ErrorKind::Ambiguous => Ok(sized),
        (Ok(sized), _) if written_out(all, below).is_some() => Ok(sized),
        (Ok(sized), _) if below.len() == width && sized.len() == width => Ok(sized),
        (Ok(_), _) if rows.len() > width => {
            Err(fault!(Ambiguous, size_or_row; spare_rows_hint).at(padded.place))
        }
        // Among rows that spell out each -1, a row that does not is no row of the board.
        (Err(refusal), _)
            if below.len() > 1 && below.iter().all(|row| row.extent.filled == width) =>
        {
            Err(refusal)
        }
        (_, unsized_board) => unsized_board,
    }
}

/// The board under a row of column numbers, as pandas writes it, with or without row numbers.
fn under_header<'a>(all: &Rows<'a>, header: &Row<'a>, below: &[Row<'a>]) -> Option<Fit<'a>> {
    let names = all.values(header);
    let first = *names.first().filter(|first| matches!(first, 0 | 1))?;
    let side = names.len();
    if side < 2 || side != below.len() || !names.iter().copied().eq((first..).take(side)) {
        return None;
    }
    let is_labelled =
        |(row, label): (&Row, i32)| row.extent.cells == side + 1 && all.cells[row.first] == label;
    let labels = if below.iter().zip(first..).all(is_labelled) {
        1
    } else if header.extent.cells == side && below.iter().all(|row| row.extent.cells == side) {
        0
    } else {
        return None;
    };
    Some(below.iter().map(|&row| (row, labels)).collect())
}

/// The rows with values, if they form a solid block that spells out -1. Empty cells are then margins.
fn written_out<'a>(all: &Rows<'a>, rows: &[Row<'a>]) -> Option<Fit<'a>> {
    let filled = || rows.iter().filter(|row| row.extent.filled > 0);
    let first = filled().next()?;
    let is_solid = filled().all(|row| {
        let is_aligned = row.extent.start == first.extent.start
            || (first.extent.filled > 1 && is_indented(row.text));
        row.extent.filled == first.extent.filled && !row.extent.has_gaps() && is_aligned
    });
    let is_block = first.extent.filled > 1 && filled().nth(1).is_some();
    (is_solid && is_block && all.values(first).contains(&NO_JUMP))
        .then(|| filled().map(|&row| (row, row.extent.start)).collect())
}

fn square<'a>(
    all: &Rows<'a>,
    rows: &[Row<'a>],
    size: Option<SizeLine<'a>>,
) -> Reading<'a, Fit<'a>> {
    if let Some(block) = written_out(all, rows) {
        let extent = block[0].0.extent;
        if block.len() == extent.filled || extent.filled < extent.cells {
            check_size(size, block.len(), extent.filled, block[0].0.place())?;
            return require_square(block, extent.filled);
        }
    }
    every_cell(rows, size)
}

/// Reads rows in which every empty cell counts.
pub(super) fn every_cell<'a>(rows: &[Row<'a>], size: Option<SizeLine<'a>>) -> Reading<'a, Fit<'a>> {
    let width = likely_width(rows, size);
    let rows: Vec<Row> = rows
        .iter()
        .filter(|row| row.extent.filled > 0 || row.extent.cells == width)
        .copied()
        .collect();
    let Some(first) = rows.first() else {
        return size.map_or(Ok(()), |size| size.check_rows(0)).map(|()| Vec::new());
    };
    if let Some(row) = rows.iter().find(|row| row.extent.cells != width) {
        let fault = Fault::ragged(row.extent.cells, width);
        return Err(fault.at(row.place()));
    }
    let used = rows.iter().map(|row| row.extent.end).max().unwrap_or(0);
    let side = size.map_or(width, |size| size.cols.clamp(used as u64, width as u64) as usize);
    let is_empty: Vec<bool> = rows.iter().map(|row| row.extent.filled == 0).collect();
    let filled = is_empty.iter().filter(|&&is_empty| !is_empty).count();
    let height = side.clamp(filled, rows.len());
    check_size(size, height, side, first.place())?;
    if height < side && rows.iter().any(|row| row.extent.filled < width) {
        return Err(
            fault!(Shape, matrix_not_square, rows = height, cells = side; short_sheet_hint)
                .at(first.place()),
        );
    }
    let Some(picked) = sheet::pick_rows(&is_empty, height) else {
        let empty = rows.iter().find(|row| row.extent.filled == 0).unwrap_or(first);
        return Err(Fault::spare_rows(rows.len() - height).at(empty.text));
    };
    require_square(picked.into_iter().map(|row| (rows[row], 0)).collect(), side)
}

/// The width that blames the fewest rows: the size line's or the height if a row has it.
fn likely_width(rows: &[Row], size: Option<SizeLine>) -> usize {
    let has_values = rows.iter().any(|row| row.extent.filled > 0);
    let widths = || {
        rows.iter().filter(|row| row.extent.filled > 0 || !has_values).map(|row| row.extent.cells)
    };
    let height = size.map_or(widths().count() as u64, |size| size.cols);
    widths().find(|&width| width as u64 == height).or(widths().next()).unwrap_or(0)
}

fn check_size<'a>(
    size: Option<SizeLine<'a>>,
    rows: usize,
    cols: usize,
    row: &'a str,
) -> Reading<'a, ()> {
    let Some(size) = size else { return Ok(()) };
    size.check_rows(rows)?;
    size.check_cols(cols, row)
}

fn require_square(fit: Fit<'_>, cols: usize) -> Reading<'_, Fit<'_>> {
    // The first row too many, or else the last that there is.
    match fit.get(cols).or(fit.last()) {
        Some((row, _)) if fit.len() != cols => {
            Err(fault!(Shape, matrix_not_square, rows = fit.len(), cells = cols).at(row.place()))
        }
        _ => Ok(fit),
    }
}

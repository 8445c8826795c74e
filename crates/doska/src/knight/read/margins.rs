//! Tells the cells of an answer from the margins and labels of the spreadsheet around it.

use std::ops::Range;

use crate::knight::{Answer, Board, Square};

/// An empty cell. No number is read as this.
pub(super) const EMPTY: i64 = i64::MIN;

/// How many places are tried for a row between its margins, which keeps the time linear.
const MAX_SHIFTS: usize = 8;

/// Drops the margins of the row that comes after `above`. The empty cells that stay are walls.
pub(super) fn trim(row: &mut Vec<i64>, above: Option<&Answer>, board: &Board) {
    let start = row.iter().position(|&cell| cell != EMPTY).unwrap_or(0);
    let values = start..row.iter().rposition(|&cell| cell != EMPTY).map_or(0, |last| last + 1);
    let cols = board.cols() as usize;
    let on_walls = |index| with_empty_walls(row, values.clone(), index, board);
    let is_start = row[values.clone()] == [board.start().row, board.start().col].map(i64::from);
    let kept = match above {
        Some(Answer::Grid(rows)) => on_walls(rows.len() as u32),
        None => on_walls(0).or(is_start.then(|| values.clone())),
        Some(_) => Some(values.clone()),
    };
    // A wrong row keeps its cells, so that the check can name the number that it lacks.
    let kept = kept.unwrap_or(match values.end {
        0 => 0..0,
        _ if row.len() == cols => 0..cols,
        end => 0..end,
    });
    row.truncate(kept.end);
    row.drain(..kept.start);
    row.iter_mut().filter(|cell| **cell == EMPTY).for_each(|cell| *cell = 0);
}

/// The cells that make row `index` of the board: all the `values`, and empty cells only on walls.
fn with_empty_walls(
    row: &[i64],
    values: Range<usize>,
    index: u32,
    board: &Board,
) -> Option<Range<usize>> {
    let cols = board.cols() as usize;
    let margins = values.end.saturating_sub(cols)..=values.start.min(row.len().checked_sub(cols)?);
    let fits = |cells: &Range<usize>| {
        let mut cells = (0..).zip(&row[cells.clone()]);
        index < board.rows()
            && cells.all(|(col, &cell)| cell != EMPTY || !board.is_free(Square::new(index, col)))
    };
    margins.take(MAX_SHIFTS).map(|margin| margin..margin + cols).find(fits)
}

/// Drops the row of column numbers that pandas writes above a grid, and its row numbers.
pub(super) fn without_labels(mut rows: Vec<Vec<i64>>, board: &Board) -> Vec<Vec<i64>> {
    let (height, width) = (board.rows() as usize, board.cols() as usize);
    if rows.len() != height + 1 || !rows[0].iter().copied().eq((0..).take(width)) {
        return rows;
    }
    rows.remove(0);
    if rows.iter().zip(0..).all(|(row, label)| row.len() == width + 1 && row[0] == label) {
        for row in &mut rows {
            row.remove(0);
        }
    }
    rows
}

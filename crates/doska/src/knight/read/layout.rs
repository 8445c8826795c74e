//! Finds the columns of a board on which a space is a square.
//!
//! Such a board may be typed with its cells apart, so that only some of its spaces are squares.
//! If they are walls, a row may also stop after its last free square, as on Rosetta Code.

use super::grid::Grid;
use super::symbols::Symbols;
use crate::knight::MAX_SEARCH_SQUARES;
use crate::text::letters::{EMPTY, Letters};
use crate::text::row::Extent;
use crate::text::size::SizeLine;
use crate::text::{Fault, Reading, fault, sheet};

/// Which characters of a line are its cells.
#[derive(Clone, Copy)]
struct Columns {
    indent: usize,
    step: usize,
    count: usize,
}

/// The board in `lines`, and whether its rows may be short.
pub(super) fn arrange<'a>(
    lines: &[Letters<'a>],
    size: Option<SizeLine<'a>>,
    symbols: &Symbols,
) -> Reading<'a, (Option<Grid<'a>>, bool)> {
    let survey = Survey::of(lines);
    let columns = match (survey, symbols.is_empty_a_wall()) {
        (Some(survey), true) => survey.between_walls(size)?,
        (Some(survey), false) => survey.among_free_squares(size),
        (None, _) => None,
    };
    let may_be_short = columns.is_some() && symbols.is_empty_a_wall();
    let rows = match columns.filter(|_| may_be_short) {
        Some(columns) => without_gaps(lines, columns, size)?,
        None => lines.iter().copied().filter(|&line| width(line) > 0).collect(),
    };
    let mut grid = None;
    for row in rows {
        let Columns { indent, step, count } =
            columns.unwrap_or(Columns { indent: 0, step: 1, count: width(row) });
        let padded = row.cells().chain(std::iter::repeat((row.text, EMPTY)));
        let cells = padded.skip(indent).step_by(step).take(count);
        let extent = Extent::full(count);
        grid.get_or_insert_with(|| Grid::new(row, extent)).push(row, extent, cells, symbols)?;
    }
    Ok((grid, may_be_short))
}

/// Where the marks stand: the characters that are not spaces.
struct Survey<'a, 'l> {
    lines: &'l [Letters<'a>],
    first: usize,
    last: usize,
    /// The greatest step that leads from the first mark's column to that of every other.
    pitch: usize,
    /// The length of the lines, if they all have one.
    width: Option<usize>,
}

impl<'a, 'l> Survey<'a, 'l> {
    /// `None` if there is no mark, or a line has lost the spaces that would place its marks.
    fn of(lines: &'l [Letters<'a>]) -> Option<Self> {
        let all = || lines.iter().flat_map(|&line| marks(line));
        let (first, last) = (all().min()?, all().max()?);
        let pitch = match lines.iter().all(|line| line.keeps_spaces()) {
            true => all().fold(0, |pitch, mark| gcd(pitch, mark - first)).max(1),
            false => lines.iter().all(|line| line.has_columns()).then_some(1)?,
        };
        let widths = || lines.iter().map(|&line| width(line)).filter(|&width| width > 0);
        let width = widths().min().filter(|&least| widths().all(|width| width == least));
        Some(Self { lines, first, last, pitch, width })
    }

    /// `None` if each character is a cell, and no row is short.
    fn between_walls(&self, size: Option<SizeLine>) -> Reading<'a, Option<Columns>> {
        let stated = size.map(|size| size.cols.min(MAX_SEARCH_SQUARES + 1) as usize);
        // Read close together, such a board would have a wall down every second column.
        let step = match self.pitch {
            _ if stated.is_some_and(|cols| cols > self.last) => 1,
            2 if stated.is_none() && self.neighbours(2) == 0 => 1,
            pitch if pitch.is_multiple_of(2) => 2,
            pitch if pitch.is_multiple_of(3) => 3,
            _ => 1,
        };
        if step == 1 && self.width.is_some() {
            return Ok(None);
        }
        if self.pitch == 1 {
            self.check_not_askew()?;
        }
        let keeps_margin = step == 1 || stated.is_some_and(|cols| cols > self.last / step);
        let indent = if keeps_margin { self.first % step } else { self.first };
        let count = ((self.last - indent) / step + 1).max(stated.unwrap_or(0));
        Ok(Some(Columns { indent, step, count }))
    }

    /// An empty column is nothing odd here, so it takes a size line or a run such as `X X X X`.
    fn among_free_squares(&self, size: Option<SizeLine>) -> Option<Columns> {
        let indent = self.first % 2;
        let count = (self.width? - indent).div_ceil(2);
        let has_run = |&line: &Letters| {
            marks(line).zip(marks(line).skip(3)).any(|(one, fourth)| fourth - one == 6)
        };
        let is_apart = match size {
            Some(size) => size.cols == count as u64 && Some(count) != self.width,
            None => self.lines.iter().any(has_run),
        };
        let is_possible = self.pitch.is_multiple_of(2) || self.first == self.last;
        (is_apart && is_possible && self.lines.iter().all(|line| line.keeps_spaces()))
            .then_some(Columns { indent, step: 2, count })
    }

    /// How many marks have the next one in their line this far away.
    fn neighbours(&self, distance: usize) -> usize {
        let lines = self.lines.iter().filter(|line| line.keeps_spaces());
        let pairs = lines.flat_map(|&line| marks(line).zip(marks(line).skip(1)));
        pairs.filter(|(one, next)| next - one == distance).count()
    }

    /// Refuses cells that stand apart but for a slip, which would pass for a board full of walls.
    fn check_not_askew(&self) -> Reading<'a, ()> {
        if self.neighbours(2) <= (3 * self.neighbours(1)).max(2) {
            return Ok(());
        }
        let on_side = |side: usize| {
            let cells = self.lines.iter().flat_map(|line| line.cells().enumerate());
            cells.filter(move |&(at, (_, c))| c != EMPTY && at % 2 == side)
        };
        let rarer = usize::from(on_side(1).count() < on_side(0).count());
        on_side(rarer).next().map_or(Ok(()), |(_, (place, _))| {
            Err(fault!(Ambiguous, out_of_column; out_of_column_hint).at(place))
        })
    }
}

/// The lines that are rows. One with no marks may be a row of walls, or only a gap.
fn without_gaps<'a>(
    lines: &[Letters<'a>],
    columns: Columns,
    size: Option<SizeLine<'a>>,
) -> Reading<'a, Vec<Letters<'a>>> {
    let is_blank: Vec<bool> = lines.iter().map(|&line| marks(line).next().is_none()).collect();
    let marked: Vec<usize> = (0..lines.len()).filter(|&at| !is_blank[at]).collect();
    if let Some(size) = size {
        let height = (size.rows as usize).clamp(marked.len(), lines.len());
        let unclear = || Fault::spare_rows(lines.len() - height).at(size.place);
        let picked = sheet::pick_rows(&is_blank, height).ok_or_else(unclear)?;
        return Ok(picked.into_iter().map(|at| lines[at]).collect());
    }
    let is_double_spaced = marked.windows(2).all(|pair| pair[1] - pair[0] > 1);
    let mut rows = Vec::new();
    for at in marked[0]..=marked[marked.len() - 1] {
        if !is_blank[at] || width(lines[at]) > (columns.count - 1) * columns.step {
            rows.push(lines[at]);
        } else if !is_double_spaced {
            return Err(fault!(Ambiguous, gap_or_walls; gap_or_walls_hint).at(lines[at].text));
        }
    }
    Ok(rows)
}

fn marks(line: Letters<'_>) -> impl Iterator<Item = usize> {
    line.cells().enumerate().filter(|&(_, (_, c))| c != EMPTY).map(|(at, _)| at)
}

fn width(line: Letters<'_>) -> usize {
    line.cells().count()
}

fn gcd(one: usize, other: usize) -> usize {
    if other == 0 { one } else { gcd(other, one % other) }
}

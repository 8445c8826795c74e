//! Mistakes in both knight problems. A wrong grid shows its own cause, so these recognise one and
//! predict nothing.

use super::field::Field;
use super::tour::numbers;

/// `dead_end` is the problem's name for following Warnsdorff's rule and no more.
pub(crate) fn shown_by(
    field: &Field,
    output: &str,
    dead_end: &'static str,
) -> Option<&'static str> {
    let grid = numbers(output).filter(|grid| grid.len() == field.area())?;
    let is_tour_after = |mend: fn(i64) -> i64| {
        let mended = grid
            .iter()
            .zip(&field.is_free)
            .map(|(&it, &is_free)| if is_free { mend(it) } else { 0 });
        is_tour(field, &mended.collect::<Vec<_>>())
    };
    let start = grid.iter().position(|&number| number == 1).filter(|&start| start != field.start);
    if is_tour_after(|number| number.saturating_add(1)) {
        Some("counts-from-zero")
    } else if is_tour_after(|number| number) {
        Some("marks-walls")
    } else if start.is_some_and(|start| is_tour(&Field { start, ..field.clone() }, &grid)) {
        Some("ignores-start")
    } else {
        is_warnsdorff_dead_end(field, &grid).then_some(dead_end)
    }
}

/// The knight's moves that the grid numbers from the start, if it numbers nothing else.
fn walk(field: &Field, grid: &[i64]) -> Option<Vec<usize>> {
    let first = Some(field.start).filter(|&start| field.is_free[start] && grid[start] == 1);
    let next = |&from: &usize| field.neighbours(from).find(|&to| grid[to] == grid[from] + 1);
    let path: Vec<_> = std::iter::successors(first, next).collect();
    (path.len() == grid.iter().filter(|&&number| number > 0).count()).then_some(path)
}

fn is_tour(field: &Field, grid: &[i64]) -> bool {
    walk(field, grid).is_some_and(|path| path.len() == field.free_squares())
}

/// Whether every move goes to a square with the fewest exits, until none is left too soon.
fn is_warnsdorff_dead_end(field: &Field, grid: &[i64]) -> bool {
    let Some(path) = walk(field, grid) else { return false };
    let mut left = field.clone();
    let obeys = path.iter().enumerate().all(|(index, &from)| {
        left.is_free[from] = false;
        let exits = |square| left.neighbours(square).count();
        path.get(index + 1).map(|&to| exits(to)) == left.neighbours(from).map(exits).min()
    });
    obeys && (2..field.free_squares()).contains(&path.len())
}

//! Boards made of a hidden tour: a sparse walk sweeps the board, and detours then thicken it.

use super::grid::Grid;

/// The height of the bands that the walk sweeps, one way and then back.
const BAND: usize = 8;
const MAX_DETOUR: usize = 6;

/// Frees about `percent` of the squares, and returns the start.
pub(super) fn lay(grid: &mut Grid, percent: usize) -> usize {
    // For each cell of the board, how far along the bands it lies.
    let mut progress = vec![None; grid.free.len()];
    for (row, col) in (0..grid.rows).flat_map(|row| (0..grid.cols).map(move |col| (row, col))) {
        let band = row / BAND;
        let along = if band % 2 == 1 { grid.cols - 1 - col } else { col };
        progress[grid.cell(row, col)] = Some(band * grid.cols + along);
    }
    let target = grid.rows * grid.cols * percent / 100;
    let mut walk = sweep(grid, &progress, target, BAND * percent.clamp(1, 30));
    walk.iter().for_each(|&cell| grid.free[cell] = true);

    let mut next = vec![None; grid.free.len()];
    walk.windows(2).for_each(|pair| next[pair[0]] = Some(pair[1]));
    for _ in 0..200 * target {
        if walk.len() >= target {
            break;
        }
        let from = walk[grid.random(walk.len())];
        let to = next[from];
        let mut last = from;
        for cell in detour(grid, &progress, from, to) {
            (next[last], next[cell], last) = (Some(cell), to, cell);
            grid.free[cell] = true;
            walk.push(cell);
        }
    }
    walk[0]
}

/// A walk that keeps up with a guide, which moves 100 columns for every `pace` squares walked.
fn sweep(grid: &mut Grid, progress: &[Option<usize>], target: usize, pace: usize) -> Vec<usize> {
    let goal = grid.rows.div_ceil(BAND) * grid.cols;
    let (row, col) = (grid.random(BAND.min(grid.rows)), grid.random(grid.cols.min(4)));
    let mut walk = vec![grid.cell(row, col)];
    let mut unseen = progress.to_vec();
    unseen[walk[0]] = None;
    while walk.len() < target && walk.len() * 100 / pace < goal {
        let guide = walk.len() * 100 / pace;
        let best = (grid.around(walk[walk.len() - 1]).into_iter())
            .filter_map(|cell| Some((cell, unseen[cell]?.abs_diff(guide) + grid.random(6))))
            .min_by_key(|&(_, distance)| distance);
        match best {
            Some((cell, _)) => {
                unseen[cell] = None;
                walk.push(cell);
            }
            None if walk.len() > 1 => _ = walk.pop(),
            None => break,
        }
    }
    walk
}

/// New squares that lead from `from` to within a move of `to`; none if the wandering fails.
fn detour(
    grid: &mut Grid,
    progress: &[Option<usize>],
    from: usize,
    to: Option<usize>,
) -> Vec<usize> {
    let mut cells = Vec::new();
    let mut last = from;
    while cells.len() < MAX_DETOUR {
        let is_new =
            |&cell: &usize| progress[cell].is_some() && !grid.free[cell] && !cells.contains(&cell);
        let options: Vec<_> = grid.around(last).into_iter().filter(is_new).collect();
        if options.is_empty() {
            break;
        }
        last = options[grid.random(options.len())];
        cells.push(last);
        if to.is_none_or(|to| grid.around(last).contains(&to)) {
            return cells;
        }
    }
    Vec::new()
}

//! Boards of rooms, with doors along a spanning tree and in half of the other walls.

use std::ops::Range;

use super::grid::Grid;

/// Frees rooms of about `side` squares a side and their doors, and returns the start.
pub(super) fn lay(grid: &mut Grid, side: usize) -> Option<usize> {
    let heights = spans(grid, grid.rows, side);
    let widths = spans(grid, grid.cols, side);
    let mut walls = Vec::new();
    for (i, rows) in heights.iter().enumerate() {
        for (j, cols) in widths.iter().enumerate() {
            open(grid, rows.clone(), cols.clone());
            walls.extend((j + 1 < widths.len()).then_some((i, j, false)));
            walls.extend((i + 1 < heights.len()).then_some((i, j, true)));
        }
    }
    grid.shuffle(&mut walls);

    let mut leaders: Vec<_> = (0..heights.len() * widths.len()).collect();
    for (i, j, is_below) in walls {
        let room = i * widths.len() + j;
        let other = room + if is_below { widths.len() } else { 1 };
        let (room, other) = (leader(&mut leaders, room), leader(&mut leaders, other));
        if room == other && grid.random(100) >= 50 {
            continue;
        }
        leaders[room] = other;
        let (along, across) =
            if is_below { (&widths[j], &heights[i]) } else { (&heights[i], &widths[j]) };
        let width = along.len().min(1 + grid.random(2));
        let first = along.start + grid.random(along.len() - width + 1);
        let (door, wall) = (first..first + width, across.end..across.end + 2);
        if is_below { open(grid, wall, door) } else { open(grid, door, wall) }
    }
    grid.tidy()
}

/// Divides `len` squares into rooms, with two squares of wall between them.
fn spans(grid: &mut Grid, len: usize, side: usize) -> Vec<Range<usize>> {
    let count = ((len + 2) / (side + 2)).max(1);
    let mut cuts = vec![0];
    cuts.extend((1..count).map(|index| index * (len + 2) / count + grid.random(2)));
    cuts.push(len + 2);
    cuts.windows(2).map(|pair| pair[0]..pair[1] - 2).collect()
}

fn open(grid: &mut Grid, rows: Range<usize>, cols: Range<usize>) {
    for row in rows {
        let cells = grid.cell(row, cols.start)..grid.cell(row, cols.end);
        grid.free[cells].fill(true);
    }
}

fn leader(leaders: &mut [usize], mut room: usize) -> usize {
    while leaders[room] != room {
        leaders[room] = leaders[leaders[room]];
        room = leaders[room];
    }
    room
}

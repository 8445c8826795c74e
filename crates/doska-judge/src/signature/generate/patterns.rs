//! How values are laid out. A pattern gives each place a tone: an index into a sorted palette.

use doska_random::Random;

pub(super) fn sequence(length: usize, tones: usize, random: &mut Random) -> Vec<usize> {
    let mut row: Vec<_> = (0..length).map(|_| random.index(tones)).collect();
    if length == 0 {
        return row;
    }
    let style = random.index(16);
    if matches!(style, 0..4) && random.percent(60) {
        // No value twice, as far as the palette goes.
        let mut all = Vec::from_iter(0..tones);
        random.shuffle(&mut all);
        row = all.into_iter().cycle().take(length).collect();
    }
    match style {
        0 | 1 => row.sort_unstable(),
        2 => row.sort_unstable_by(|a, b| b.cmp(a)),
        4 => row.fill(random.one_of(&[0, tones - 1, tones / 2])),
        5 | 6 => {
            let stays = random.one_of(&[50, 75, 90]);
            (1..length).filter(|_| random.percent(stays)).for_each(|at| row[at] = row[at - 1]);
        }
        7 => {
            let period = random.within(2..=4);
            (period..length).for_each(|at| row[at] = row[at - period]);
        }
        8 => (0..length / 2).for_each(|at| row[length - 1 - at] = row[at]),
        9 => {
            // A hill, a valley, or a sorted list that was rotated.
            row.sort_unstable();
            let turn = random.index(length);
            match random.index(3) {
                0 => row[turn..].reverse(),
                1 => row[..turn].reverse(),
                _ => row.rotate_left(turn),
            }
        }
        10 => {
            let (common, share) = (random.index(tones), random.one_of(&[60, 80, 95]));
            row.iter_mut().filter(|_| random.percent(share)).for_each(|it| *it = common);
        }
        _ => {}
    }
    if random.percent(25) {
        let anywhere = random.index(length);
        row[random.one_of(&[0, length - 1, anywhere])] = random.index(tones);
    }
    row
}

/// Row by row.
pub(super) fn grid(rows: usize, cols: usize, tones: usize, random: &mut Random) -> Vec<usize> {
    if rows * cols == 0 {
        return Vec::new();
    }
    // Drawn one way round, and then turned and mirrored.
    let [is_turned, flips_rows, flips_cols] = [(); 3].map(|()| random.percent(50));
    let (height, width) = if is_turned { (cols, rows) } else { (rows, cols) };
    let mut cells = upright(height, width, tones, random);
    for _ in 0..random.one_of(&[0, 0, 0, 1, 1, 2, 3]) {
        cells[random.index(rows * cols)] = random.index(tones);
    }
    let cell = |at: usize| {
        let row = if flips_rows { rows - 1 - at / cols } else { at / cols };
        let col = if flips_cols { cols - 1 - at % cols } else { at % cols };
        cells[if is_turned { col * width + row } else { row * width + col }]
    };
    (0..rows * cols).map(cell).collect()
}

fn upright(rows: usize, cols: usize, tones: usize, random: &mut Random) -> Vec<usize> {
    let places = (0..rows * cols).map(|at| (at / cols, at % cols));
    let ring = |row: usize, col: usize| row.min(col).min(rows - 1 - row).min(cols - 1 - col);
    let floor = random.index(tones);
    let wall = (floor + 1 + random.index(tones.max(2) - 1)) % tones;
    let two_tone = |is_floor: &dyn Fn(usize, usize) -> bool| {
        places.clone().map(|(row, col)| if is_floor(row, col) { floor } else { wall }).collect()
    };
    match random.index(20) {
        0 => two_tone(&|row, col| ring(row, col) % 2 == 0),
        // One corridor through the whole grid, a comb, and a spiral.
        1 => two_tone(&|row, col| row % 2 == 0 || col == if row % 4 == 1 { cols - 1 } else { 0 }),
        2 => two_tone(&|row, col| row == 0 || col % 2 == 0),
        3 => two_tone(&|row, col| (ring(row, col) % 2 == 0) != (row == col + 1 && row <= rows / 2)),
        4 => two_tone(&|row, col| (row + col) % 2 == 0),
        5 => two_tone(&|row, col| ring(row, col) > 0),
        6 | 7 => {
            let is_open = maze(rows, cols, random);
            two_tone(&|row, col| is_open[row * cols + col])
        }
        8 => {
            // A list laid along a snake through every cell.
            let mut cells = sequence(rows * cols, tones, random);
            cells.chunks_mut(cols).skip(1).step_by(2).for_each(<[_]>::reverse);
            cells
        }
        9 => places.map(|(row, col)| ring(row, col) % tones).collect(),
        10..14 => {
            let mut cells: Vec<_> = places.clone().map(|_| random.index(tones)).collect();
            let grows = random.one_of(&[40, 60, 80]);
            for (row, col) in places.filter(|_| random.percent(grows)).collect::<Vec<_>>() {
                let (up, left) = ((row.saturating_sub(1), col), (row, col.saturating_sub(1)));
                let from = random.one_of(&[up, left]);
                cells[row * cols + col] = cells[from.0 * cols + from.1];
            }
            cells
        }
        _ => {
            let share = random.one_of(&[0, 0, 0, 20, 40, 60, 80, 100]);
            places
                .map(|_| if random.percent(share) { floor } else { random.index(tones) })
                .collect()
        }
    }
}

/// Corridors that join every second cell, with some loops.
fn maze(rows: usize, cols: usize, random: &mut Random) -> Vec<bool> {
    let mut is_open = vec![false; rows * cols];
    let mut trail = vec![(0usize, 0usize)];
    is_open[0] = true;
    while let Some(&(row, col)) = trail.last() {
        let ways = [
            (row + 2, col),
            (row, col + 2),
            (row.wrapping_sub(2), col),
            (row, col.wrapping_sub(2)),
        ];
        let is_new =
            |&(row, col): &(usize, usize)| row < rows && col < cols && !is_open[row * cols + col];
        let ways: Vec<_> = ways.into_iter().filter(is_new).collect();
        if ways.is_empty() {
            trail.pop();
            continue;
        }
        let to = random.one_of(&ways);
        is_open[to.0 * cols + to.1] = true;
        is_open[(row + to.0) / 2 * cols + (col + to.1) / 2] = true;
        trail.push(to);
    }
    let loops = random.one_of(&[0, 10, 25]);
    is_open.iter_mut().for_each(|it| *it |= random.percent(loops));
    is_open
}

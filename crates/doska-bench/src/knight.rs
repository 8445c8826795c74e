//! The knight on a rectangle: filling an array, against Warnsdorff's rule, and printing.

use std::hint::black_box;
use std::process::{Command, Stdio};

use doska::knight::{Board, Method, Options, Square, solve};

use crate::table::Table;
use crate::{measure, process};

const SQUARES: u32 = 100_000_000;

/// Boards of about [`SQUARES`], and how many times as fast as `seq` each must print.
const SHAPES: [(u32, u32, f64); 5] = [
    (10_000, 10_000, 1.5),
    (3, SQUARES / 3, 0.75),
    (4, SQUARES / 4, 0.75),
    (SQUARES / 3, 3, 0.75),
    (SQUARES / 4, 4, 0.75),
];

const WARNSDORFF_SEEDS: u64 = 20;

pub(crate) fn run(table: &mut Table) {
    filling(table);
    against_warnsdorff(table);
    printing(table);
}

/// Solves from the top left corner, and writes the move numbers.
fn fill(rows: u32, cols: u32, options: &Options, grid: &mut [u32]) {
    let board = Board::rectangle(rows, cols, Square::new(0, 0)).expect("the size is valid");
    solve(&board, options).tour().expect("the board has a tour").fill(black_box(grid));
}

fn count(grid: &mut [u32]) {
    for (index, cell) in black_box(grid).iter_mut().enumerate() {
        *cell = index as u32;
    }
}

fn filling(table: &mut Table) {
    // Written once beforehand, so that neither side pays for page faults.
    let mut memory = vec![1; SQUARES as usize];
    for (rows, cols, _) in SHAPES {
        let grid = &mut memory[..(rows * cols) as usize];
        let peer = measure::best(5, || count(grid));
        let ours = measure::best(5, || fill(rows, cols, &Options::default(), grid));
        let work = format!("Knight, filling an array, {rows}×{cols}");
        table.speed(&work, ours, ("a loop that writes a counter", peer), Some(0.5));
    }
}

fn against_warnsdorff(table: &mut Table) {
    let side = 1000;
    let mut grid = vec![1; (side * side) as usize];
    let mut options = Options::default();
    let ours = measure::best(20, || fill(side, side, &options, &mut grid));

    options.method = Method::Warnsdorff;
    let ((), total) = measure::once(|| {
        for seed in 0..WARNSDORFF_SEEDS {
            options.seed = seed;
            fill(side, side, &options, &mut grid);
        }
    });
    let peer = format!("our Warnsdorff, mean of {WARNSDORFF_SEEDS} seeds");
    let work = format!("Knight, solving and numbering {side}×{side}");
    table.speed(&work, ours, (&peer, total / WARNSDORFF_SEEDS as f64), Some(50.0));
}

fn printing(table: &mut Table) {
    let cpu = |command: &mut Command| {
        let runs = (0..3).map(|_| process::usage(command.stdout(Stdio::null())).cpu);
        runs.fold(f64::INFINITY, f64::min)
    };
    let tour = |rows, cols| {
        let mut command = process::doska();
        command.args(["knight", "tour", "--size", &format!("{rows}x{cols}")]);
        command
    };
    let peer = (&*format!("`seq {SQUARES}`"), cpu(Command::new("seq").arg(SQUARES.to_string())));

    let mut peak: f64 = 0.0;
    for (rows, cols, target) in SHAPES {
        let mut grid = tour(rows, cols);
        table.speed(&format!("Knight, printing {rows}×{cols}"), cpu(&mut grid), peer, Some(target));
        peak = peak.max(process::peak_megabytes(&grid));
    }
    let (rows, cols, _) = SHAPES[0];
    for form in ["--path", "--json"] {
        let mut path = tour(rows, cols);
        let work = format!("Knight, printing {rows}×{cols} with `{form}`");
        table.speed(&work, cpu(path.arg(form)), peer, None);
        peak = peak.max(process::peak_megabytes(&path));
    }
    table.memory("Knight, printing, the most of those runs", peak, 32.0);
}

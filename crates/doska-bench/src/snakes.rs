//! Snakes and ladders: crowded matrices, long lists of jumps, and a contest-sized board.

use std::collections::VecDeque;
use std::hint::black_box;
use std::process::{Command, Stdio};

use doska::snakes::{Board, MAX_SQUARES};
use doska_random::Random;

use crate::measure::best;
use crate::process;
use crate::table::Table;

const SIDE: usize = 2_000;
/// The furthest that a near jump leads, in squares.
const NEAR: usize = 100;
/// A search stops at the last square, early or late by luck, so each row sums several boards.
const BOARDS: u64 = 3;

/// Makes the benchmark's own program act as the peer of `doska snakes solve`.
pub(crate) const PEER_FLAG: &str = "--solve-with-serde-json";

pub(crate) fn run(table: &mut Table) {
    for percent in [2, 20, 60] {
        for (name, span) in [("near", NEAR), ("far", SIDE * SIDE)] {
            matrices(table, &format!("Snakes, n = 2,000, {percent}% {name} jumps"), percent, span);
        }
    }
    long_lists(table);
    small_boards(table);
}

fn matrices(table: &mut Table, work: &str, percent: u64, span: usize) {
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    let mut seconds = [0.0; 5];
    for seed in 0..BOARDS {
        let rows = random_matrix(SIDE, percent, span, seed);
        std::fs::write(&file, serde_json::to_vec(&rows).expect("JSON")).expect("room for a board");
        let (board, ends) = (Board::from_rows(&rows).expect("a valid board"), flatten(&rows));
        let answer = plain_queue(&ends);
        assert!(answer.is_some(), "a closed road would cut the search short");

        let times = [
            best(5, || assert_eq!(black_box(&board).fewest_throws(), answer)),
            best(5, || assert_eq!(plain_queue(black_box(&ends)), answer)),
            best(1, || assert_eq!(with_pathfinding(&ends), answer)),
            whole_process(process::doska().args(["snakes", "solve"]).arg(file.path()), answer),
            whole_process(process::itself().arg(PEER_FLAG).arg(file.path()), answer),
        ];
        for (mean, time) in seconds.iter_mut().zip(times) {
            *mean += time / BOARDS as f64;
        }
    }
    let [ours, queue, pathfinding, ours_from_file, serde_json] = seconds;
    table.speed(work, ours, ("plain queue", queue), Some(2.0));
    table.speed(work, ours, ("`pathfinding`", pathfinding), None);
    let peer = ("`serde_json` and the queue", serde_json);
    table.speed(&format!("{work}, file to answer"), ours_from_file, peer, Some(2.0));
}

fn long_lists(table: &mut Table) {
    const LISTS: u64 = 20;
    let mean_seconds = |squares: u64| {
        let seconds = (0..LISTS).map(|seed| {
            let mut random = Random::new(seed);
            let mut jump = || (2 + random.below(squares - 2), 1 + random.below(squares));
            let jumps: std::collections::HashMap<_, _> = (0..100_000).map(|_| jump()).collect();
            let jumps = Vec::from_iter(jumps);
            best(3, || {
                Board::from_jumps(squares, 1, jumps.clone()).map(|board| board.fewest_throws())
            })
        });
        seconds.sum::<f64>() / LISTS as f64
    };
    let peer = ("doska on 10⁹ squares", mean_seconds(1_000_000_000));
    table.speed("Snakes, 10⁵ jumps on 10¹⁸ squares", mean_seconds(MAX_SQUARES), peer, Some(0.5));
}

fn small_boards(table: &mut Table) {
    let matrices: Vec<_> = (0..1_000).map(|seed| random_matrix(20, 10, NEAR, seed)).collect();
    let mean_seconds = |solve: fn(&[Vec<i64>]) -> Option<u64>| {
        let all = || matrices.iter().filter_map(|rows| solve(black_box(rows))).sum::<u64>();
        best(20, all) / matrices.len() as f64
    };
    let ours = mean_seconds(|rows| Board::from_rows(rows).expect("a valid board").fewest_throws());
    let queue = mean_seconds(|rows| plain_queue(&flatten(rows)));
    table.speed("Snakes, n = 20, rows to answer", ours, ("plain queue", queue), None);
}

/// Jumps on `percent` of the squares, each to a square at most `span` away.
fn random_matrix(side: usize, percent: u64, span: usize, seed: u64) -> Vec<Vec<i64>> {
    let mut random = Random::new(seed);
    let last = side * side;
    let mut cells = vec![-1; last];
    for square in 2..last {
        if random.below(100) < percent {
            let (low, high) = (square.saturating_sub(span).max(1), last.min(square + span));
            cells[square - 1] = (low + random.index(high - low + 1)) as i64;
        }
    }
    let mut rows: Vec<Vec<i64>> = cells.chunks(side).map(Vec::from).collect();
    rows.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
    rows.reverse();
    rows
}

/// For each square, where a throw that lands on it ends.
fn flatten<Cell: Copy + Into<i64>>(rows: &[Vec<Cell>]) -> Vec<u32> {
    let mut ends = Vec::with_capacity(rows.len() * rows.len() + 1);
    ends.push(0);
    for (level, row) in rows.iter().rev().enumerate() {
        let end = |(&cell, square): (&Cell, u32)| u32::try_from(cell.into()).unwrap_or(square);
        let squares = ends.len() as u32..;
        match level % 2 {
            0 => ends.extend(row.iter().zip(squares).map(end)),
            _ => ends.extend(row.iter().rev().zip(squares).map(end)),
        }
    }
    ends
}

/// The textbook search, written for speed: a flat board, a byte a square, and an early exit.
fn plain_queue(ends: &[u32]) -> Option<u64> {
    let last = ends.len() - 1;
    let mut seen = vec![false; ends.len()];
    seen[1] = true;
    let mut queue = VecDeque::from([(1u32, 0u32)]);
    while let Some((square, throws)) = queue.pop_front() {
        for &end in &ends[square as usize + 1..ends.len().min(square as usize + 7)] {
            if !seen[end as usize] {
                if end as usize == last {
                    return Some(u64::from(throws) + 1);
                }
                seen[end as usize] = true;
                queue.push_back((end, throws + 1));
            }
        }
    }
    None
}

fn with_pathfinding(ends: &[u32]) -> Option<u64> {
    let next = |&square: &u32| ends[square as usize + 1..].iter().take(6).copied();
    let path = pathfinding::prelude::bfs(&1, next, |&square| square as usize == ends.len() - 1)?;
    Some(path.len() as u64 - 1)
}

pub(crate) fn solve_with_serde_json(file: &str) {
    let text = std::fs::read(file).expect("the board's file");
    let rows: Vec<Vec<i32>> = serde_json::from_slice(&text).expect("JSON");
    println!("{}", plain_queue(&flatten(&rows)).map_or(-1, u64::cast_signed));
}

/// The least CPU seconds of several runs, the start included.
fn whole_process(command: &mut Command, answer: Option<u64>) -> f64 {
    let seconds = (0..5).map(|_| {
        let usage = process::usage(command.stdout(Stdio::piped()));
        assert_eq!(usage.stdout.trim().parse().ok(), answer);
        usage.cpu
    });
    seconds.fold(f64::INFINITY, f64::min)
}

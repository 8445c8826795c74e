//! The knight on boards with walls, against OR-Tools CP-SAT. Every answer is checked.

use std::path::Path;

use doska::knight::{Answer, Board, Options, Outcome, Square, check, solve};

use crate::families::{Family, generate};
use crate::table::Table;
use crate::{measure, process};

const BOARDS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../doska/tests/data/knight/walls.tsv");

/// The seconds that CP-SAT gets. A run that reaches them counts as this much.
const CAP: f64 = 10.0;
/// CP-SAT runs on boards of up to 100×100, where it mostly reaches its cap already.
const PEER_SQUARES: u32 = 10_000;
const MILLION: u32 = 1_000_000;
/// How many other seeds of each board's family are tried.
const FRESH_SEEDS: u64 = 3;

/// A row of the table of boards.
#[derive(Clone, Copy)]
struct Recipe {
    family: Family,
    rows: u32,
    cols: u32,
    parameter: u32,
    seed: u64,
    has_tour: Option<bool>,
}

impl Recipe {
    fn read(line: &str) -> Option<Self> {
        let fields: Vec<_> = line.split('\t').collect();
        let [family, rows, cols, parameter, seed, truth, ..] = fields[..] else { return None };
        Some(Self {
            family: Family::named(family)?,
            rows: rows.parse().ok()?,
            cols: cols.parse().ok()?,
            parameter: parameter.parse().ok()?,
            seed: seed.parse().ok()?,
            has_tour: Some(truth == "tour"),
        })
    }

    fn squares(&self) -> u32 {
        self.rows * self.cols
    }

    fn board(&self) -> Board {
        let board = generate(self.family, self.rows, self.cols, self.parameter, self.seed);
        board.expect("some squares are free")
    }

    fn name(&self) -> String {
        let Self { family, rows, cols, parameter, .. } = self;
        format!("{family:?} {parameter} at {rows}×{cols}").to_lowercase()
    }

    /// Our CPU seconds for an answer that is right.
    fn solve(&self) -> f64 {
        let board = self.board();
        let (outcome, seconds) = measure::once(|| solve(&board, &Options::default()));
        let has_tour = outcome.tour().is_some();
        let answer = match outcome {
            Outcome::Found(tour) => Answer::Path(tour.path().collect()),
            Outcome::Impossible(reason) => Answer::NoTour(reason),
            Outcome::Undecided(undecided) => panic!("{}: {undecided}", self.name()),
        };
        assert_eq!(check(&board, &answer, false), Ok(()), "{}", self.name());
        assert!(self.has_tour.is_none_or(|truth| truth == has_tour), "{}", self.name());
        seconds
    }

    fn write(&self, path: &Path) {
        let board = self.board();
        let cell = |square| match board.is_free(square) {
            _ if square == board.start() => 'K',
            true => '.',
            false => '#',
        };
        let line = |row| (0..self.cols).map(move |col| cell(Square::new(row, col))).chain(['\n']);
        let text: String = (0..self.rows).flat_map(line).collect();
        std::fs::write(path, text).expect("the folder is writable");
    }

    fn solve_by_peer(&self, path: &Path) -> f64 {
        self.write(path);
        let output =
            process::usage(process::peer_script("cpsat.py").arg(path).arg(CAP.to_string()));
        let (verdict, seconds) = output.stdout.trim().split_once(' ').expect("two words");
        let agrees = verdict == "undecided" || self.has_tour == Some(verdict == "tour");
        assert!(agrees, "CP-SAT says {verdict} for {}", self.name());
        seconds.parse().expect("a number of seconds")
    }
}

pub(crate) fn run(table: &mut Table) {
    let text = std::fs::read_to_string(BOARDS).expect("the benchmark runs in the repository");
    let recipes = text.lines().skip(1).map(|line| Recipe::read(line).expect("a whole row"));
    let (small, large): (Vec<_>, Vec<_>) =
        recipes.partition(|board| board.squares() <= PEER_SQUARES);
    let folder = tempfile::tempdir().expect("a temporary folder");
    let path = folder.path().join("board.txt");

    let (millions, middling): (Vec<_>, Vec<_>) =
        large.iter().partition(|board| board.squares() >= MILLION);
    against_cap(table, "150×150 and 300×300", &middling, 10.0);
    against_cap(table, "1000×1000", &millions, 2.0);
    memory(table, &millions, &path);
    against_peer(table, &small, &path);
}

fn against_peer(table: &mut Table, recipes: &[Recipe], path: &Path) {
    let times: Vec<_> =
        recipes.iter().map(|board| (board, board.solve(), board.solve_by_peer(path))).collect();
    let (ours, theirs) =
        times.iter().fold((0.0, 0.0), |sums, row| (sums.0 + row.1, sums.1 + row.2));
    let work = format!("Walls, {} boards up to 100×100, in total", recipes.len());
    table.speed(&work, ours, ("CP-SAT", theirs), Some(100.0));

    let closest = times.iter().min_by(|a, b| (a.2 / a.1).total_cmp(&(b.2 / b.1)));
    let &(board, ours, theirs) = closest.expect("there are boards");
    let work = format!("Walls, the closest of those ({})", board.name());
    table.speed(&work, ours, ("CP-SAT", theirs), Some(1.0));
}

/// The slowest of the boards and of other seeds of their families.
fn against_cap(table: &mut Table, sizes: &str, recipes: &[Recipe], target: f64) {
    let with_fresh = recipes.iter().flat_map(|&board| {
        let fresh = move |step| Recipe { seed: board.seed + 1000 * step, has_tour: None, ..board };
        (1..=FRESH_SEEDS).map(fresh).chain([board])
    });
    let times: Vec<_> = with_fresh.map(|board| (board, board.solve())).collect();
    let (board, ours) = times.iter().max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are boards");
    let work = format!("Walls, {sizes}, the slowest of {} boards ({})", times.len(), board.name());
    table.speed(&work, *ours, ("CP-SAT's cap", CAP), Some(target));
}

fn memory(table: &mut Table, recipes: &[Recipe], path: &Path) {
    let peaks = recipes.iter().map(|board| {
        board.write(path);
        process::peak_megabytes(process::doska().args(["knight", "tour"]).arg(path))
    });
    table.memory("Walls, 1000×1000, the command's peak memory", peaks.fold(0.0, f64::max), 130.0);
}

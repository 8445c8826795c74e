//! The knight's public interface, against known answers and the rules.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use doska::knight::{
    Answer, Board, Flaw, MAX_SIDE, Method, Obstacle, Options, Outcome, Reason, Square, Stop, Tour,
    Undecided, check, solve,
};
use doska::{Lang, Message};

fn rectangle(rows: u32, cols: u32, start: (u32, u32)) -> Board {
    Board::rectangle(rows, cols, start.into()).unwrap()
}

fn options(method: Method, closed: bool) -> Options {
    let mut options = Options::default();
    (options.method, options.closed) = (method, closed);
    options
}

fn tour_of(board: &Board) -> Tour {
    solve(board, &Options::default()).tour().expect("a tour").clone()
}

fn undecided(board: &Board, options: &Options) -> Undecided {
    match solve(board, options) {
        Outcome::Undecided(undecided) => undecided,
        other => panic!("{board:?}: {other:?}"),
    }
}

fn grid_of(tour: &Tour) -> Vec<Vec<i64>> {
    let mut numbers = vec![0; (tour.rows() * tour.cols()) as usize];
    tour.fill(&mut numbers);
    numbers
        .chunks(tour.cols() as usize)
        .map(|row| row.iter().map(|&n| n.into()).collect())
        .collect()
}

/// Whether there is a tour. Either answer must pass the checker.
fn has_tour(board: &Board, closed: bool) -> bool {
    let answer = match solve(board, &options(Method::Auto, closed)) {
        Outcome::Found(tour) => Answer::Grid(grid_of(&tour)),
        Outcome::Impossible(reason) => {
            assert_ne!(reason.message(Lang::En), reason.message(Lang::Ru));
            Answer::NoTour(Reason::from_json(&reason.to_json(Lang::En)).unwrap())
        }
        Outcome::Undecided(undecided) => panic!("{board:?}: {undecided}"),
    };
    assert_eq!(check(board, &answer, closed), Ok(()), "{board:?}");
    matches!(answer, Answer::Grid(_))
}

/// The rows of a table of known answers, with "yes" as 1 and "no" as 0.
fn table<const N: usize>(text: &str) -> Vec<[u32; N]> {
    let value = |field: &str| match field {
        "yes" | "no" => u32::from(field == "yes"),
        _ => field.parse().unwrap(),
    };
    let row = |line: &str| line.split('\t').map(value).collect::<Vec<_>>().try_into().unwrap();
    text.lines().skip(1).map(row).collect()
}

#[test]
fn open_tours_exist_where_they_are_known_to() {
    let known = table(include_str!("data/knight/starts.tsv"));
    assert_eq!(known.len(), 3825);
    for [rows, cols, row, col, exists] in known {
        for board in [rectangle(rows, cols, (row, col)), rectangle(cols, rows, (col, row))] {
            assert_eq!(has_tour(&board, false), exists == 1, "{board:?}");
        }
    }
}

#[test]
fn closed_tours_exist_where_they_are_known_to() {
    let known = table(include_str!("data/knight/closed.tsv"));
    assert_eq!(known.len(), 131);
    for [rows, cols, exists] in known {
        for (row, col) in [(0, 0), (rows / 2, cols / 3), (rows - 1, cols / 2)] {
            for board in [rectangle(rows, cols, (row, col)), rectangle(cols, rows, (col, row))] {
                assert_eq!(has_tour(&board, true), exists == 1, "{board:?}");
            }
        }
    }
}

#[test]
fn the_formula_succeeds_where_warnsdorff_fails_in_every_order() {
    let known = table(include_str!("data/knight/warnsdorff-fails.tsv"));
    assert_eq!(known.len(), 30);
    for [rows, cols, row, col] in known {
        for (row, col) in
            [row, rows - 1 - row].into_iter().flat_map(|row| [(row, col), (row, cols - 1 - col)])
        {
            assert!(has_tour(&rectangle(rows, cols, (row, col)), false));
            assert!(has_tour(&rectangle(cols, rows, (col, row)), false));
        }
        let failure =
            undecided(&rectangle(rows, cols, (row, col)), &options(Method::Warnsdorff, false));
        assert_eq!((failure.cause, failure.progress.attempts), (Stop::GaveUp, 40_320));
    }
}

#[test]
fn all_views_of_a_tour_agree() {
    let ring = Board::with_walls(3, 3, Square::new(0, 0), [Square::new(1, 1)]).unwrap();
    let sizes = [(1, 1), (8, 8), (3, 7001), (7001, 3), (4, 5000), (5000, 4), (131, 131), (200, 97)];
    for board in sizes.map(|(rows, cols)| rectangle(rows, cols, (0, 0))).into_iter().chain([ring]) {
        let tour = tour_of(&board);
        let (grid, path) = (grid_of(&tour), tour.path().collect::<Vec<_>>());
        for (number, &square) in (1..).zip(&path) {
            assert_eq!((tour.number(square), tour.square(number)), (Some(number), Some(square)));
            assert_eq!(grid[square.row as usize][square.col as usize], number as i64);
        }
        assert_eq!((tour.square(0), tour.square(tour.len() + 1)), (None, None));
        assert_eq!(tour.number(Square::new(board.rows(), 0)), None);

        let width = path.len().to_string().len();
        let line = |row: &Vec<i64>| {
            row.iter().map(|number| format!("{number:width$}")).collect::<Vec<_>>().join(" ") + "\n"
        };
        let [mut as_grid, mut as_path, mut as_json] = [const { Vec::new() }; 3];
        tour.write_grid(&mut as_grid).unwrap();
        tour.write_path(&mut as_path).unwrap();
        Outcome::Found(tour).write_json(false, Lang::En, &mut as_json).unwrap();
        assert!(as_grid == grid.iter().map(line).collect::<String>().as_bytes(), "{board:?}");
        assert!(
            as_path
                == path.iter().map(|square| format!("{square}\n")).collect::<String>().as_bytes()
        );
        let json: serde_json::Value = serde_json::from_slice(&as_json).unwrap();
        assert!(json == serde_json::json!({"status": "tour", "closed": false, "path": path}));
        assert_eq!(check(&board, &Answer::Path(path), false), Ok(()));
    }
}

#[test]
fn the_largest_board_streams() {
    let tour = tour_of(&rectangle(MAX_SIDE, MAX_SIDE, (MAX_SIDE - 1, MAX_SIDE - 1)));
    let mut text = vec![0; 400_000];
    // The buffer fills up, which ends the stream.
    assert!(tour.write_grid(&mut text[..]).is_err());
    let numbers = (0..20_000).map(|col| tour.number(Square::new(0, col)).unwrap());
    assert!(text == numbers.map(|number| format!("{number:19} ")).collect::<String>().as_bytes());
    assert!(tour.write_path(&mut text[..]).is_err());
    let lines = tour.path().take(20_000).map(|square| format!("{square}\n"));
    assert!(text == lines.collect::<String>().as_bytes());
}

#[test]
fn no_reason_is_accepted_for_a_board_with_a_tour() {
    use Obstacle::*;
    let Outcome::Impossible(Reason::Rectangle(mut forged)) =
        solve(&rectangle(2, 2, (0, 0)), &Options::default())
    else {
        panic!("2×2 has no tour")
    };
    for (rows, cols) in (1..=10).flat_map(|rows| (1..=10).map(move |cols| (rows, cols))) {
        for start in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let board = rectangle(rows, cols, start);
            (forged.rows, forged.cols, forged.start) = (rows, cols, board.start());
            for closed in [false, true].into_iter().filter(|&closed| has_tour(&board, closed)) {
                for kind in [TooNarrow, LoneCentre, OddBoard, InnerLine, FourLines, SmallBoard] {
                    for claims_closed in [false, true] {
                        (forged.kind, forged.closed) = (kind, claims_closed);
                        let answer = Answer::NoTour(Reason::Rectangle(forged));
                        assert!(check(&board, &answer, closed).is_err(), "{forged:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_reason_belongs_to_its_board() {
    let board = rectangle(5, MAX_SIDE - 1, (0, 1));
    let Outcome::Impossible(reason) = solve(&board, &Options::default()) else { panic!() };
    let answer = Answer::NoTour(reason);
    assert_eq!((check(&board, &answer, false), check(&board, &answer, true)), (Ok(()), Ok(())));
    for other in [rectangle(5, 7, (0, 1)), rectangle(5, MAX_SIDE - 1, (1, 0))] {
        assert!(matches!(check(&other, &answer, false), Err(Flaw::Proof(_))));
    }

    let Outcome::Impossible(reason) = solve(&rectangle(3, 3, (0, 0)), &Options::default()) else {
        panic!()
    };
    let ring = Board::with_walls(3, 3, Square::new(0, 0), [Square::new(1, 1)]).unwrap();
    assert!(check(&ring, &Answer::NoTour(reason), false).is_err());
}

#[test]
fn the_checker_names_the_first_wrong_move() {
    let ring = Board::with_walls(3, 3, Square::new(0, 0), [Square::new(1, 1)]).unwrap();
    let verdict = |answer| check(&ring, &answer, true).err().map(|flaw| flaw.to_string());
    let grid = |rows: [[i64; 3]; 3]| verdict(Answer::Grid(rows.map(Vec::from).into()));
    assert_eq!(grid([[1, 4, 7], [6, 0, 2], [3, 8, 5]]), None);
    assert_eq!(grid([[0, 3, 6], [5, -1, 1], [2, 7, 4]]), None);
    assert_eq!(grid([[0, 3, 6], [5, 0, 1], [2, 7, 4]]), None);
    for (rows, flaw) in [
        ([[1, 4, 7], [8, 0, 2], [3, 6, 5]], "move 6, from 2,2 to 2,1"),
        ([[8, 3, 6], [5, 0, 1], [2, 7, 4]], "the first move is on 1,2"),
        ([[1, 4, 7], [6, 0, 2], [3, 4, 5]], "move 4 is written twice, on 0,1 and on 2,1"),
        ([[1, 4, 7], [6, 0, 2], [i64::MIN, 8, i64::MAX]], "move 3 is missing"),
        ([[1, 4, 7], [6, 2, 0], [3, 8, 5]], "move 2 lands on 1,1, which is a wall"),
        ([[1, 4, 7], [6, 9, 2], [3, 8, 5]], "1,1 is a wall"),
    ] {
        let found = grid(rows).unwrap();
        assert!(found.starts_with(flaw), "{found}");
    }
    assert!(verdict(Answer::Grid(vec![vec![1; 3]; 2])).unwrap().contains("rows is 2"));
    assert!(
        verdict(Answer::Grid(vec![vec![1; 3], vec![], vec![]])).unwrap().contains("row 1 is 0")
    );

    let path = |squares: &[(u32, u32)]| {
        verdict(Answer::Path(squares.iter().map(|&square| square.into()).collect()))
    };
    let round = [(0, 0), (1, 2), (2, 0), (0, 1), (2, 2), (1, 0), (0, 2), (2, 1), (0, 0)];
    assert_eq!((path(&round[..8]), path(&round)), (None, None));
    for (squares, flaw) in [
        (&[][..], "the path visits only 0 of 8 squares"),
        (&round[..7], "the path visits only 7 of 8 squares, and never lands on 2,1"),
        (&[(0, 0), (1, 2), (0, 0)], "move 3 lands on 0,0, which move 1 already visited"),
        (&[(0, 0), (1, 2), (3, 1)], "move 3 lands on 3,1, which is off the board"),
    ] {
        assert!(path(squares).unwrap().starts_with(flaw), "{:?}", path(squares));
    }

    let huge = rectangle(MAX_SIDE, MAX_SIDE, (0, 0));
    let short = Answer::Path(vec![huge.start()]);
    assert!(matches!(check(&huge, &short, false), Err(Flaw::Unvisited { .. })));
}

#[test]
fn swapping_any_two_moves_in_a_row_is_noticed() {
    let board = rectangle(5, 5, (0, 0));
    let path: Vec<_> = tour_of(&board).path().collect();
    assert!(matches!(
        check(&board, &Answer::Path(path.clone()), true),
        Err(Flaw::NotClosed { .. })
    ));
    for index in 1..path.len() - 1 {
        let mut damaged = path.clone();
        damaged.swap(index, index + 1);
        let flaw = check(&board, &Answer::Path(damaged), false).unwrap_err();
        assert_eq!(flaw.number(), Some(index as u64 + 1));
    }
}

#[test]
fn warnsdorff_finds_open_and_closed_tours_by_its_seed() {
    let corners = [(0, 7), (7, 7)].map(Square::from);
    for board in
        [rectangle(8, 8, (3, 3)), Board::with_walls(8, 8, Square::new(0, 0), corners).unwrap()]
    {
        for closed in [false, true] {
            let path = |seed| {
                let mut options = options(Method::Warnsdorff, closed);
                options.seed = seed;
                solve(&board, &options).tour().unwrap().path().collect::<Vec<_>>()
            };
            assert_eq!(check(&board, &Answer::Path(path(1)), closed), Ok(()));
            assert_eq!(path(1), path(1));
            assert!((2..6).any(|seed| path(seed) != path(1)));
        }
    }
}

#[test]
fn warnsdorff_hands_back_its_dead_end() {
    let board = rectangle(3, 8, (0, 3));
    let mut options = options(Method::Warnsdorff, false);
    options.max_attempts = Some(1);
    let failure = undecided(&board, &options);
    assert_eq!((failure.cause, failure.progress.attempts), (Stop::GaveUp, 1));
    let flaw = check(&board, &Answer::Path(failure.dead_end), false).unwrap_err();
    assert!(matches!(flaw, Flaw::Unvisited { visited: 2.., .. }));
}

#[test]
fn warnsdorff_stops_when_told() {
    let hopeless = rectangle(1001, 1001, (0, 1));
    let mut options = options(Method::Warnsdorff, false);
    assert_eq!(undecided(&rectangle(MAX_SIDE, MAX_SIDE, (0, 0)), &options).cause, Stop::TooLarge);

    let flag = Arc::new(AtomicBool::new(false));
    options.cancel = Some(flag.clone());
    options.progress = Some(Arc::new(move |_| flag.store(true, Ordering::Relaxed)));
    assert_eq!(undecided(&hopeless, &options).cause, Stop::Cancelled);

    (options.cancel, options.time_limit) = (None, Some(Duration::from_millis(10)));
    assert_eq!(undecided(&hopeless, &options).cause, Stop::TimeLimit);
}

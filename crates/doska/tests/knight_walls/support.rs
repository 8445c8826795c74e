use doska::knight::{Answer, Board, Options, Outcome, Reason, Square, check, solve};
use doska::{Lang, Message};
use doska_random::Random;

use crate::families::{Family, generate};

/// A board from its rows, with spaces between them.
pub fn board(rows: &str) -> Board {
    rows.replace(' ', "\n").parse().unwrap()
}

pub fn free_squares(board: &Board) -> Vec<Square> {
    let all =
        (0..board.rows()).flat_map(|row| (0..board.cols()).map(move |col| Square::new(row, col)));
    all.filter(|&square| board.is_free(square)).collect()
}

pub fn is_move(a: Square, b: Square) -> bool {
    a.row.abs_diff(b.row) * a.col.abs_diff(b.col) == 2
}

/// A tour or a reason, which has passed the checker after a round trip through JSON.
pub fn decide(board: &Board, closed: bool, seed: u64) -> Result<Vec<Square>, Reason> {
    let mut options = Options::default();
    (options.closed, options.seed, options.time_limit) = (closed, seed, None);
    let outcome = solve(board, &options);
    let mut json = Vec::new();
    outcome.write_json(closed, Lang::En, &mut json).unwrap();
    let (answer, _) = doska::knight::read_answer(str::from_utf8(&json).unwrap(), board).unwrap();
    assert_eq!(check(board, &answer, closed), Ok(()), "{board:?}, closed: {closed}");
    match outcome {
        Outcome::Found(tour) => Ok(tour.path().collect()),
        Outcome::Impossible(reason) => {
            assert_eq!(answer, Answer::NoTour(reason.clone()));
            assert_ne!(reason.message(Lang::En), reason.message(Lang::Ru));
            Err(reason)
        }
        Outcome::Undecided(undecided) => panic!("{undecided}"),
    }
}

pub fn kind(reason: &Reason) -> String {
    reason.to_json(Lang::En)["kind"].as_str().unwrap().to_owned()
}

/// A board of at most 42 squares with at least one wall. Most are tidied, so that they take more
/// than a count to decide, and start anywhere.
pub fn small_board(random: &mut Random) -> Board {
    loop {
        let (rows, cols) = (3 + random.below(4) as u32, 3 + random.below(5) as u32);
        let percent = 5 + random.below(40);
        let all = free_squares(&Board::rectangle(rows, cols, Square::new(0, 0)).unwrap());
        let walls: Vec<_> =
            match generate(Family::Scatter, rows, cols, percent as u32, random.bits()) {
                Some(tidy) if random.below(4) > 0 => tidy.walls().collect(),
                _ => all.iter().copied().filter(|_| random.below(100) < percent).collect(),
            };
        let start = all[random.index(all.len())];
        if !walls.is_empty() && !walls.contains(&start) {
            return Board::with_walls(rows, cols, start, walls).unwrap();
        }
    }
}

/// Boards of the families whose answers most often need a search.
pub fn searched_boards(seeds: std::ops::Range<u64>) -> impl Iterator<Item = Board> {
    let recipes = [
        (Family::Rooms, 10, 10, 4),
        (Family::Rooms, 20, 20, 4),
        (Family::Rooms, 22, 22, 6),
        (Family::Scatter, 4, 24, 3),
        (Family::Scatter, 14, 14, 30),
    ];
    let boards = seeds.flat_map(move |seed| {
        recipes.map(|(family, rows, cols, parameter)| generate(family, rows, cols, parameter, seed))
    });
    boards.flatten().filter(|board| board.walls().next().is_some())
}

/// The board of docs/walls.md that is hard for us.
pub fn rings() -> Board {
    include_str!("../data/knight/rings.txt").parse().unwrap()
}

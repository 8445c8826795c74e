//! Holds both solvers, each called directly, to the plain queue.

use super::queue::throws_to_each_square;
use super::solution::joined;
use super::table::Table;
use super::*;
use doska_random::Random;

fn assert_route_obeys_the_rules(board: &Board, route: &[Throw]) {
    let mut square = board.start();
    for throw in route {
        assert!((1..=board.die()).contains(&throw.roll), "{throw:?} on {board:?}");
        assert_eq!(throw.lands, square + throw.roll);
        assert_eq!(throw.ends, board.jump(throw.lands).unwrap_or(throw.lands));
        square = throw.ends;
    }
    assert_eq!(square, board.squares());
}

fn assert_solvers_agree(board: &Board) {
    let throws = throws_to_each_square(board);
    let fewest = throws[board.squares() as usize];
    let stood = (0..).zip(&throws).filter_map(|(square, throws)| throws.map(|_| square..=square));
    let reachable = joined(stood);

    let list: Vec<_> = board.jumps().collect();
    let (table, rules) = (Table::from_list(board.squares(), &list), board.rules());
    assert_eq!(dense::fewest_throws(&table, rules), fewest, "{board:?}");
    assert_eq!(sparse::fewest_throws(&list, rules), fewest, "{board:?}");
    for solution in [dense::solve(&table, rules), sparse::solve(&list, rules)] {
        let solution = solution.unwrap();
        assert_eq!(solution.throws(), fewest, "{board:?}");
        match solution {
            Solution::Route(route) => assert_route_obeys_the_rules(board, &route),
            Solution::Unreachable(ranges) => assert_eq!(ranges, reachable, "{board:?}"),
        }
    }
}

#[test]
fn solvers_agree_on_every_board_of_five_squares() {
    for code in 0..7u64.pow(4) {
        let digits = (1..5).map(|square| (square, code / 7u64.pow(square as u32 - 1) % 7));
        let board = Board::from_jumps(5, 0, digits.filter(|&(_, target)| target <= 5)).unwrap();
        for start in 0..=5 {
            for die in 1..=3 {
                assert_solvers_agree(
                    &board.clone().with_start(start).unwrap().with_die(die).unwrap(),
                );
            }
        }
    }
}

/// Runs of jumps about as long as the die, mostly snakes, make long routes and closed roads.
fn random_board(random: &mut Random) -> Board {
    let mut pick = |choices: &[u64]| choices[random.below(choices.len() as u64) as usize];
    let die = pick(&[1, 2, 3, 6, 6, 6, 7, 20, 63, 64, 65, 130, 200, u64::MAX]);
    let (longest, percent) = (pick(&[12, 70, 200, 700]), pick(&[1, 5, 20, 60, 95]));
    let (span, ladders) = (pick(&[3, 20, 700]), pick(&[0, 5, 50]));
    let longest_run = pick(&[1, die.min(300), die.min(300) + 2]);
    let squares = 1 + random.below(longest);

    let mut jumps = Vec::new();
    let mut run = 0;
    for square in 1..squares {
        if run == 0 && random.below(100) < percent {
            run = 1 + random.below(longest_run);
        }
        if run > 0 {
            run -= 1;
            let length = random.below(span);
            let up = random.below(100) < ladders;
            let target = if up { square + length } else { square.saturating_sub(length) };
            jumps.push((square, target.min(squares)));
        }
    }
    let start = if random.below(3) == 0 { random.below(squares + 1) } else { random.below(2) };
    let board = Board::from_jumps(squares, 0, jumps).unwrap();
    board.with_start(start).unwrap().with_die(die).unwrap()
}

#[test]
fn solvers_agree_on_random_boards() {
    let mut random = Random::new(1);
    let mut closed = 0;
    for _ in 0..20_000 {
        let board = random_board(&mut random);
        assert_solvers_agree(&board);
        closed += u32::from(board.fewest_throws().is_none());
    }
    assert!((2_000..18_000).contains(&closed), "both answers must be common: {closed}");
}

/// Only a frontier of many words takes the dense solver's batched path.
#[test]
fn solvers_agree_on_boards_with_a_wide_frontier() {
    let mut random = Random::new(2);
    for case in 0..120 {
        let (squares, percent) = (2_000 + random.below(30_000), 5 + random.below(80));
        let die = [2, 6, 6, 64, 70][case % 5];
        // Every third board keeps its jumps away from the end, and closes the road to it.
        let closed = case % 3 == 0;
        let open = if closed { squares - die - 1 } else { squares };
        let jumps: Vec<_> = (2..squares)
            .filter_map(|from| {
                let to = 1 + random.below(open);
                (from > open || random.below(100) < percent).then_some((from, to))
            })
            .collect();
        assert_solvers_agree(&Board::from_jumps(squares, 1, jumps).unwrap().with_die(die).unwrap());
    }
}

#[test]
fn a_matrix_is_numbered_from_the_bottom_left_by_turns() {
    for side in 1..=17 {
        let squares = (side * side) as u64;
        let mut order: Vec<Vec<u64>> =
            (1..=squares).collect::<Vec<_>>().chunks(side).map(Vec::from).collect();
        order.iter_mut().skip(1).step_by(2).for_each(|row| row.reverse());
        let cell =
            |&square: &u64| if square == 1 || square == squares { -1 } else { square as i64 - 1 };
        let rows: Vec<Vec<_>> =
            order.iter().rev().map(|row| row.iter().map(cell).collect()).collect();
        let jumps = (2..squares).map(|square| (square, square - 1));
        assert_eq!(Board::from_rows(&rows), Board::from_jumps(squares, 1, jumps));
    }
}

#[test]
fn the_longest_board_does_not_overflow() {
    let board = Board::from_jumps(MAX_SQUARES, 0, [(MAX_SQUARES - 2, MAX_SQUARES - 1)]).unwrap();
    let throws = |die| board.clone().with_die(die).unwrap().fewest_throws();
    assert_eq!(throws(1), Some(MAX_SQUARES - 1));
    assert_eq!(throws(6), Some(MAX_SQUARES.div_ceil(6)));
    assert_eq!(throws(u64::MAX), Some(1));
    assert_eq!(board.solve(), Err(RouteTooLong { throws: MAX_SQUARES.div_ceil(6) }));

    let wall = (1..=6).map(|step| (MAX_SQUARES - step, 5));
    let closed = Board::from_jumps(MAX_SQUARES, 1, wall).unwrap();
    assert_eq!(closed.solve(), Ok(Solution::Unreachable(vec![1..=MAX_SQUARES - 7])));
}

/// A search that looked at every face from every square would never finish these.
#[test]
fn a_long_run_of_jumps_under_a_big_die_is_searched_once() {
    let run = 200_000;
    let snakes = (run..2 * run).map(|square| (square, square - run + 1));
    for squares in [3 * run, MAX_SQUARES] {
        let board = Board::from_jumps(squares, 1, snakes.clone()).unwrap();
        let solution = board.with_die(run - 1).unwrap().solve();
        assert_eq!(solution, Ok(Solution::Unreachable(vec![1..=run - 1])));
    }
}

#[test]
fn errors_name_their_place() {
    let matrix = |rows: &[&[i64]]| Board::from_rows(rows).map_err(|e| (e.place(), e.to_string()));
    let refused = |place, words: &str| Err((place, words.to_owned()));
    assert_eq!(matrix(&[]), refused(None, "the board has no squares"));
    assert_eq!(
        matrix(&[&[-1, -1], &[-1]]),
        refused(
            Some(Place::Row(1)),
            "the board must be square, but it has 2 rows and board[1] has 1 cell"
        )
    );
    for cell in [0, -2, 5, (1 << 32) + 2, (1 << 32) - 1, i64::MIN] {
        let words = format!("board[0][1] is {cell}, but a cell holds -1 or a square from 1 to 4");
        assert_eq!(matrix(&[&[-1, cell], &[-1, 9]]), refused(Some(Place::Cell(0, 1)), &words));
    }
    assert_eq!(
        matrix(&[&[-1, -1], &[2, -1]]),
        refused(Some(Place::Cell(1, 0)), "square 1 is the first, so it cannot hold a jump")
    );
    assert_eq!(
        matrix(&[&[2, -1], &[-1, -1]]),
        refused(Some(Place::Cell(0, 0)), "square 4 is the last, so it cannot hold a jump")
    );

    for (jump, words) in [
        ((1, 5), "square 1 is the first, so it cannot hold a jump"),
        ((10, 5), "square 10 is the last, so it cannot hold a jump"),
        ((0, 5), "a jump starts on square 0, but the squares run from 1 to 10"),
        ((11, 5), "a jump starts on square 11, but the squares run from 1 to 10"),
        ((5, 0), "a jump leads to square 0, but the squares run from 1 to 10"),
        ((5, 11), "a jump leads to square 11, but the squares run from 1 to 10"),
        ((3, 2), "square 3 holds two jumps, to 7 and to 2"),
    ] {
        let error = Board::from_jumps(10, 1, [(3, 7), (3, 7), jump]).unwrap_err();
        assert_eq!((error.place(), error.to_string().as_str()), (Some(Place::Jump(2)), words));
    }
}

#[test]
fn limits_are_refused() {
    let squares = MAX_SQUARES + 1;
    assert_eq!(Board::from_jumps(squares, 1, []), Err(BoardError::TooManySquares { squares }));
    assert_eq!(Board::from_jumps(9, 10, []), Err(BoardError::StartOffBoard { start: 10, last: 9 }));
    assert_eq!(Board::from_jumps(9, 1, std::iter::repeat((2, 3))), Err(BoardError::TooManyJumps));
    assert_eq!(Board::from_jumps(9, 1, []).unwrap().with_die(0), Err(BoardError::NoFaces));
    let side = MAX_SIDE + 1;
    assert_eq!(Board::from_rows(&vec![[0; 0]; side]), Err(BoardError::SideTooLong { side }));
}

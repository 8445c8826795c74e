use std::collections::{BTreeSet, HashSet};

use doska::knight::{Answer, Board, Square, check};
use doska_random::Random;

use crate::families::{Family, generate};
use crate::support::{board, decide, free_squares, is_move, kind, searched_boards, small_board};

/// Tries every path, and remembers the dead ends.
fn has_tour_by_exhaustion(board: &Board, closed: bool) -> bool {
    let squares = free_squares(board);
    let near =
        |from| (0..).zip(&squares).map(|(bit, &to)| u64::from(is_move(from, to)) << bit).sum();
    let moves: Vec<u64> = squares.iter().copied().map(near).collect();
    let start = squares.iter().position(|&square| square == board.start()).unwrap();
    let mut seen = HashSet::new();
    let mut waiting = vec![(start, ((1_u64 << squares.len()) - 1) ^ 1 << start)];
    while let Some((here, left)) = waiting.pop() {
        if left == 0 && (!closed || moves[here] >> start & 1 == 1) {
            return true;
        }
        let next = (0..squares.len()).filter(|next| (moves[here] & left) >> next & 1 == 1);
        waiting
            .extend(next.map(|next| (next, left ^ 1 << next)).filter(|&state| seen.insert(state)));
    }
    false
}

#[test]
fn small_boards_agree_with_exhaustive_search() {
    let mut random = Random::new(1);
    let mut endings = BTreeSet::new();
    let boards = std::iter::repeat_with(|| small_board(&mut random));
    for (seed, board) in (0..3000).zip(boards.filter(|board| board.free_squares() <= 22)) {
        for closed in [false, true] {
            let answer = decide(&board, closed, seed);
            assert_eq!(
                answer.is_ok(),
                has_tour_by_exhaustion(&board, closed),
                "{board:?} {closed}"
            );
            endings.insert((answer.map_or_else(|reason| kind(&reason), |_| "tour".into()), closed));
        }
    }
    assert_eq!(endings.len(), 12, "a tour and five kinds of proof, open and closed: {endings:?}");
}

#[test]
fn every_board_of_three_by_four_agrees_with_exhaustive_search() {
    let squares = free_squares(&Board::rectangle(3, 4, Square::new(0, 0)).unwrap());
    for pattern in 1..1_u32 << squares.len() {
        let walls =
            || (0..).zip(&squares).filter(|(bit, _)| pattern >> bit & 1 == 1).map(|wall| *wall.1);
        // The other starts are mirror images of these.
        for start in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let Ok(board) = Board::with_walls(3, 4, start.into(), walls()) else { continue };
            for closed in [false, true] {
                assert_eq!(
                    decide(&board, closed, 0).is_ok(),
                    has_tour_by_exhaustion(&board, closed)
                );
            }
        }
    }
}

#[test]
fn known_boards_get_their_known_answers() {
    let mut decided = 0;
    for line in include_str!("../data/knight/walls.tsv").lines().skip(1) {
        let fields: Vec<_> = line.split('\t').collect();
        let [rows, cols, parameter, seed] =
            [1, 2, 3, 4].map(|index| fields[index].parse().unwrap());
        // The benchmark checks the largest.
        if rows * cols <= 100_000 {
            let family = Family::named(fields[0]).unwrap();
            let board = generate(family, rows, cols, parameter, seed.into()).unwrap();
            assert_eq!(decide(&board, false, 0).is_ok(), fields[5] == "tour", "{line}");
            decided += 1;
        }
    }
    assert_eq!(decided, 54);
}

#[test]
fn the_seed_changes_the_way_but_not_the_answer() {
    for board in searched_boards(0..60) {
        for closed in [false, true] {
            let first = decide(&board, closed, 7);
            assert_eq!(decide(&board, closed, 7), first);
            assert_eq!(decide(&board, closed, 8).is_ok(), first.is_ok());
        }
    }
    let board = generate(Family::Planted, 30, 30, 60, 1).unwrap();
    let tours: HashSet<_> = (0..4).map(|seed| decide(&board, false, seed).unwrap()).collect();
    assert!(tours.len() > 1);
}

#[test]
fn planted_boards_have_tours() {
    for (rows, cols, percent) in
        [(3, 200, 80), (4, 200, 80), (12, 100, 33), (50, 50, 35), (30, 30, 90)]
    {
        for seed in 0..10 {
            let board = generate(Family::Planted, rows, cols, percent, seed).unwrap();
            assert!(decide(&board, false, seed).is_ok());
        }
    }
}

#[test]
fn a_square_with_too_many_moves_can_lead_to_the_crowded_ones() {
    for seed in 0..50 {
        let board = generate(Family::Rooms, 4, 300, 8, seed).unwrap();
        if let Err(reason) = decide(&board, false, 0) {
            assert!(!reason.squares(&board).is_empty());
        }
    }
}

#[test]
fn one_or_two_free_squares() {
    assert_eq!(decide(&board("K# ##"), false, 0), Ok(vec![Square::new(0, 0)]));
    assert_eq!(kind(&decide(&board("K# ##"), true, 0).unwrap_err()), "colours");
    for closed in [false, true] {
        let path = decide(&board(".## ##K"), closed, 0);
        assert_eq!(path, Ok(vec![Square::new(1, 2), Square::new(0, 0)]));
    }
}

#[test]
fn damaged_tours_are_rejected() {
    let mut random = Random::new(2);
    for seed in 0..100 {
        let board = generate(Family::Planted, 12, 12, 60, seed).unwrap();
        let tour = decide(&board, false, seed).unwrap();
        let at = random.index(tour.len() - 1);
        let mut damaged = [tour.clone(), tour.clone(), tour.clone(), tour];
        damaged[0].swap(at, at + 1);
        damaged[1].remove(at);
        damaged[2][at] = board.walls().next().unwrap();
        damaged[3][at] = damaged[3][at + 1];
        for path in damaged {
            assert!(check(&board, &Answer::Path(path), false).is_err());
        }
    }
}

#[test]
fn a_seed_keeps_its_board() {
    let fingerprint = |family, rows, cols, parameter| {
        let board = generate(family, rows, cols, parameter, 5).unwrap();
        let squares = board.walls().chain([board.start()]);
        squares
            .fold(0_u64, |sum, at| (sum * 1009 + u64::from(at.row * cols + at.col)) % 1_000_000_007)
    };
    assert_eq!(fingerprint(Family::Scatter, 30, 41, 25), 525_027_235);
    assert_eq!(fingerprint(Family::Planted, 30, 41, 50), 562_142_838);
    assert_eq!(fingerprint(Family::Rooms, 30, 41, 5), 675_830_912);
    assert_eq!(fingerprint(Family::Shapes, 30, 41, 1), 342_050_970);
}

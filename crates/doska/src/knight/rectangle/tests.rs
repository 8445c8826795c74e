//! The construction has finitely many pieces, and these tests use every one.

use std::collections::{BTreeMap, BTreeSet};

use super::cut::Cut;
use super::{Formula, Numbers, refute};
use crate::knight::{Answer, Board, MAX_SIDE, Square, check};
use crate::simd::Simd;
use doska_random::Random;

/// All that a start block knows of one side: its length, the start in it, and which margins exist.
type BlockSide = (u32, u32, bool, bool);

fn block_side(side: u32, start: u32, across: u32) -> BlockSide {
    let cut = Cut::around(start, side, across);
    (cut.block, start - cut.before, cut.before > 0, cut.after > 0)
}

/// The shortest side, with its start, for each [`BlockSide`].
fn shortest_sides(across: u32) -> BTreeMap<BlockSide, (u32, u32)> {
    let mut sides = BTreeMap::new();
    for side in 3..=40 {
        for start in 0..side {
            sides.entry(block_side(side, start, across)).or_insert((side, start));
        }
    }
    sides
}

/// Builds the tour if there is one, and has the checker verify it: as closed, if one is.
fn assert_tours(rows: u32, cols: u32, start: Square) {
    let board = Board::rectangle(rows, cols, start).unwrap();
    if refute(&board, false).is_none() {
        let closed = refute(&board, true).is_none();
        let formula = Formula::new(&board);
        let mut path = vec![Square::default(); board.area() as usize];
        formula.trace(0, &mut path);
        assert!(path.iter().zip(1..).all(|(&square, number)| formula.number(square) == number));
        assert_eq!(check(&board, &Answer::Path(path), closed), Ok(()), "{board:?} {closed}");
    }
}

#[test]
fn longer_sides_need_no_new_start_block() {
    for across in [3, 4, 5] {
        let known = shortest_sides(across);
        for side in (41..120).chain(MAX_SIDE - 8..=MAX_SIDE) {
            for start in (0..side).take(60).chain(side - 40..side) {
                assert!(known.contains_key(&block_side(side, start, across)), "{side} {start}");
            }
        }
    }
}

#[test]
fn every_start_block_gives_a_tour() {
    let sides = shortest_sides(5);
    for &(rows, row) in sides.values() {
        for &(cols, col) in sides.values() {
            assert_tours(rows, cols, Square::new(row, col));
        }
    }
    for (long, along) in shortest_sides(3).into_values() {
        for line in 0..3 {
            assert_tours(3, long, Square::new(line, along));
            assert_tours(long, 3, Square::new(along, line));
        }
    }
}

#[test]
fn every_ear_gives_a_tour() {
    let mut ears = BTreeSet::new();
    // A chain has the lanes of the start block, 3 to 11, or of a spine ear, up to 12.
    for short in 3..=40 {
        for long in 33..=40 {
            for start in [Square::new(0, 0), Square::new(short - 1, long - 1)] {
                assert_tours(short, long, start);
                assert_tours(long, short, Square::new(start.col, start.row));
            }
            let (rows, cols) = (Cut::around(0, short, long), Cut::around(0, long, short));
            let lanes = [rows.block, rows.margins()[1].last];
            ears.extend(lanes.map(|lanes| (lanes, cols.margins()[1].last)));
        }
    }
    // Only this start has a block of 11.
    for long in 33..=40 {
        assert_tours(11, long, Square::new(5, 1));
        ears.insert((Cut::around(5, 11, long).block, Cut::around(1, long, 11).margins()[1].last));
    }
    ears.retain(|&(lanes, _)| lanes > 0);
    let wide = (4..=12).flat_map(|lanes| [6, 8, 10, 12].map(|depth| (lanes, depth)));
    assert_eq!(ears, wide.chain([(3, 4), (3, 8)]).collect());
}

/// A board with a tour, whose sides are each tiny, moderate or up to `longest`.
fn random_formula(random: &mut Random, longest: u32) -> (Board, Formula) {
    loop {
        let [(rows, row), (cols, col)] = [(); 2].map(|()| {
            let bound = [6, 200, longest][random.index(3)];
            let side = 1 + random.below(bound.into());
            (side as u32, random.below(side) as u32)
        });
        let board = Board::rectangle(rows, cols, Square::new(row, col)).unwrap();
        if refute(&board, false).is_none() {
            let formula = Formula::new(&board);
            return (board, formula);
        }
    }
}

/// A stretch of up to 3,000 of `len` places, often at one end.
fn random_stretch(random: &mut Random, len: u64) -> (u64, usize) {
    let count = 1 + random.below(len.min(3000));
    ([0, len - count, random.below(len - count + 1)][random.index(3)], count as usize)
}

#[test]
fn any_stretch_of_a_huge_tour_is_a_knights_path() {
    let mut random = Random::new(1);
    for _ in 0..300 {
        let (board, formula) = random_formula(&mut random, MAX_SIDE);
        let (first, count) = random_stretch(&mut random, board.area());
        let mut path = vec![Square::default(); count];
        formula.trace(first, &mut path);
        for (number, &square) in (first + 1..).zip(&path) {
            assert!(board.contains(square) && formula.number(square) == number, "{board:?}");
        }
        assert!(path.windows(2).all(|pair| board.neighbours(pair[0]).any(|next| next == pair[1])));
    }
}

#[test]
fn bulk_numbers_match_the_formula() {
    let mut random = Random::new(2);
    for round in 0..300 {
        let (board, formula) = random_formula(&mut random, [400, MAX_SIDE][round % 2]);
        let (mut short, mut long) = (Numbers::<u32>::new(&formula), Numbers::<u64>::new(&formula));
        for simd in Simd::available() {
            let (first, count) = random_stretch(&mut random, board.area());
            let plain: Vec<_> = (first..first + count as u64)
                .map(|index| formula.number(board.square_at(index as usize)))
                .collect();
            let (mut shorts, mut longs) = (vec![0; count], vec![0; count]);
            short.fill(simd, first, &mut shorts);
            long.fill(simd, first, &mut longs);
            assert_eq!(longs, plain, "{board:?} from {first}");
            assert!(shorts.into_iter().eq(plain.into_iter().map(|number| number as u32)));
        }
    }
}

//! Every fast path against the plain walk.

use super::batch::{is_legal_batch_with, moves_batch_with};
use super::walk::plain_flips;
use super::*;
use crate::simd::Simd;
use doska_random::Random;

const COLORS: [Color; 2] = [Color::Black, Color::White];

/// Boards of every density and balance, since long runs are rare on an even one.
pub(super) fn random_positions(seed: u64, count: usize) -> Vec<Position> {
    let mut random = Random::new(seed);
    let mut position = || {
        let (filled, black) = (random.below(17), random.below(9));
        let mut board = Board::default();
        for square in Square::all() {
            let color = COLORS[usize::from(random.below(8) >= black)];
            board.set(square, (random.below(16) < filled).then_some(color));
        }
        Position::new(board, COLORS[random.index(2)])
    };
    (0..count).map(|_| position()).collect()
}

pub(super) fn plain_moves(position: &Position) -> SquareSet {
    let flips = |square| plain_flips(&position.board(), square, position.turn());
    Square::all().filter(|&square| !flips(square).is_empty()).collect()
}

fn assert_agrees_with_the_walk(board: Board, square: Square, color: Color) {
    let flips = plain_flips(&board, square, color);
    assert_eq!(board.flips(square, color), flips, "{color} on {square}\n{board}");
    assert_eq!(board.is_legal(square, color), !flips.is_empty(), "{color} on {square}\n{board}");
    assert_eq!(board.moves(color).contains(square), !flips.is_empty(), "{square}\n{board}");
}

#[test]
fn single_moves_agree_with_the_walk_on_random_boards() {
    for position in random_positions(1, 3000) {
        let (board, color) = (position.board(), position.turn());
        for square in Square::all() {
            assert_agrees_with_the_walk(board, square, color);
            assert_eq!(board.explain(square, color).flips(), board.flips(square, color));
        }
    }
}

#[test]
fn single_moves_agree_with_the_walk_on_every_filling_of_every_ray() {
    for (square, direction) in Square::all().flat_map(|at| Direction::ALL.map(|way| (at, way))) {
        let ray: Vec<_> =
            std::iter::successors(direction.step(square), |&at| direction.step(at)).collect();
        for mut filling in 0..3_usize.pow(ray.len() as u32) {
            let mut board = Board::default();
            for &at in &ray {
                board.set(at, COLORS.get(filling % 3).copied());
                filling /= 3;
            }
            assert_agrees_with_the_walk(board, square, Color::Black);
        }
    }
}

#[test]
fn batches_agree_with_the_walk_on_every_instruction_set() {
    let positions = random_positions(2, 2003);
    let moves: Vec<_> = positions.iter().map(plain_moves).collect();
    let queries: Vec<_> = (positions.iter().zip(Square::all().cycle()))
        .map(|(at, square)| Query { board: at.board(), square, color: at.turn() })
        .collect();
    let legal: Vec<_> =
        queries.iter().zip(&moves).map(|(query, moves)| moves.contains(query.square)).collect();
    for simd in Simd::available() {
        for len in [0, 1, 63, 64, 65, positions.len()] {
            assert_eq!(moves_batch_with(simd, &positions[..len]), moves[..len], "{simd:?}");
            assert_eq!(is_legal_batch_with(simd, &queries[..len]), legal[..len], "{simd:?}");
        }
    }
}

#[test]
fn playing_places_a_disc_and_flips_what_the_walk_flips() {
    for position in random_positions(3, 300) {
        let (board, color) = (position.board(), position.turn());
        for square in Square::all() {
            let flips = plain_flips(&board, square, color);
            let mut next = board;
            flips.iter().chain([square]).for_each(|at| next.set(at, Some(color)));
            let expected = match (board.get(square), flips.is_empty()) {
                (Some(_), _) => Err(IllegalMove::Occupied(square)),
                (None, true) => Err(IllegalMove::NoFlips(square)),
                (None, false) => Ok(Position::new(next, color.opponent())),
            };
            assert_eq!(position.play(square), expected);
        }
    }
}

#[test]
fn only_a_side_without_a_move_passes_and_only_while_the_game_lasts() {
    let start = Position::initial();
    assert_eq!(start.pass(), Err(IllegalMove::MustMove(start.moves())));
    let stuck = Position::new(Board::from_bits(0b01, 0b10).unwrap(), Color::White);
    let finished = stuck.pass().unwrap().play(Square::new(0, 2).unwrap()).unwrap();
    assert!(!stuck.is_finished() && finished.is_finished());
    assert_eq!(finished.pass(), Err(IllegalMove::GameOver));
}

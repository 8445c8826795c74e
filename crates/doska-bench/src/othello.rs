//! Othello: perft and one check beside the `othello` crate, and WTHOR beside rust-reversi.

use std::hint::black_box;
use std::num::NonZeroUsize;

use doska::Simd;
use doska::othello::{Color, PerftOptions, Position, Query, Square, is_legal_batch, replay};
use doska_random::Random;

use crate::measure::{best, once};
use crate::process::{peer_script, usage};
use crate::table::Table;

const PEER: &str = "`othello` crate";

pub(crate) fn run(table: &mut Table) {
    perft(table);
    let mut random = Random::new(1);
    let games: Vec<_> = (0..20_000).map(|_| random_game(&mut random)).collect();
    checks(table, &games, &mut random);
    wthor(table, &games);
}

fn perft(table: &mut Table) {
    const DEPTH: u32 = 11;
    let (leaves, first) = once(|| peer_perft(black_box(&othello::Game::default()), DEPTH));
    let peer = first.min(best(2, || peer_perft(black_box(&othello::Game::default()), DEPTH)));
    let mut options = PerftOptions::default();
    options.threads = Some(NonZeroUsize::MIN);
    for simd in Simd::available() {
        options.simd = Some(simd);
        let ours = best(5, || {
            assert_eq!(
                doska::othello::perft(&Position::initial(), DEPTH, &options),
                Ok(leaves.into())
            );
        });
        let target = match simd.name() {
            "AVX2" => Some(4.0),
            "AVX-512" => Some(8.0),
            _ => None,
        };
        table.speed(
            &format!("Othello, perft {DEPTH}, {}", simd.name()),
            ours,
            (PEER, peer),
            target,
        );
    }
}

/// The peer counts its last ply in bulk, as we do.
fn peer_perft(game: &othello::Game, depth: u32) -> u64 {
    let mut moves = game.available_moves();
    if depth == 1 {
        return moves.count_ones().max(1).into();
    }
    if moves == 0 {
        let mut passed = game.clone();
        passed.pass_move();
        return peer_perft(&passed, depth - 1);
    }
    let mut leaves = 0;
    while moves != 0 {
        let next = game.make_move(moves.trailing_zeros() as usize).expect("the move is legal");
        leaves += peer_perft(&next, depth - 1);
        moves &= moves - 1;
    }
    leaves
}

/// Each position of a game, with the move that was made in it.
type Game = Vec<(Position, Square)>;

fn random_game(random: &mut Random) -> Game {
    let (mut game, mut position) = (Vec::new(), Position::initial());
    loop {
        position = position.pass().unwrap_or(position);
        let moves = position.moves();
        let Some(square) = moves.iter().nth(random.index(moves.len())) else { return game };
        game.push((position, square));
        position = position.play(square).expect("the move is legal");
    }
}

/// Queries about empty squares in real positions, few enough to stay in the cache.
fn checks(table: &mut Table, games: &[Game], random: &mut Random) {
    let mut queries = Vec::new();
    for &(position, _) in games[..200].iter().flatten() {
        let board = position.board();
        let empty: Vec<_> = Square::all().filter(|&square| board.get(square).is_none()).collect();
        queries.push(Query {
            board,
            square: empty[random.index(empty.len())],
            color: position.turn(),
        });
    }
    random.shuffle(&mut queries);
    let for_peer = |query: &Query| {
        let [own, other] =
            [query.color, query.color.opponent()].map(|c| query.board.discs(c).bits());
        (othello::Game::new(own, other).expect("no square has two discs"), query.square.index())
    };
    let theirs: Vec<_> = queries.iter().map(for_peer).collect();

    let expected = is_legal_batch(&queries);
    let ours =
        per_check(&queries, &expected, |query| query.board.is_legal(query.square, query.color));
    // The crate can answer in two ways, and the faster one counts.
    let by_playing = per_check(&theirs, &expected, |(game, at)| game.make_move(*at).is_some());
    let by_listing =
        per_check(&theirs, &expected, |(game, at)| game.available_moves() >> at & 1 == 1);
    let peer = (PEER, by_playing.min(by_listing));
    table.speed("Othello, one legality check", ours, peer, Some(1.0));
    let batch = best(200, || is_legal_batch(black_box(&queries))) / queries.len() as f64;
    table.speed("Othello, a legality check in a batch", batch, peer, None);
}

/// The seconds of one call. `black_box` keeps the compiler from making a batch of the calls.
fn per_check<T>(queries: &[T], expected: &[bool], check: impl Fn(&T) -> bool) -> f64 {
    assert!(queries.iter().map(&check).eq(expected.iter().copied()));
    let all = || queries.iter().filter(|&query| check(black_box(query))).count();
    best(200, all) / queries.len() as f64
}

fn wthor(table: &mut Table, games: &[Game]) {
    let mut bytes = vec![20, 24, 1, 1];
    bytes.extend((games.len() as u32).to_le_bytes());
    bytes.extend([0, 0, 0, 0, 8, 0, 0, 0]);
    for game in games {
        let codes = game.iter().map(|(_, square)| 10 * square.row() + square.col() + 11);
        bytes.extend([0; 8].into_iter().chain(codes).chain([0; 60]).take(68));
    }
    let file = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&file, &bytes).expect("room for the games");
    let printed = usage(peer_script("othello_replay.py").arg(file.path())).stdout;
    let (peer, black) = printed.trim().split_once(' ').expect("two numbers");

    let ours = best(5, || {
        let ends = replay(&bytes[..]).map(|game| game.expect("the game is whole").position());
        let discs: usize = ends.map(|end| end.board().discs(Color::Black).len()).sum();
        assert_eq!(discs.to_string(), black);
    });
    let (peer, count) = (peer.parse::<f64>().expect("seconds"), games.len() as f64);
    let peer = ("`rust-reversi` from Python", peer / count);
    table.speed("Othello, replaying a WTHOR game", ours / count, peer, Some(5.0));
}

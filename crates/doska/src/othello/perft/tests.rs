use super::*;
use crate::othello::tests::{plain_moves, random_positions};

/// The definition, with none of the shortcuts.
fn plain_perft(position: &Position, depth: u32) -> u128 {
    if depth == 0 {
        return 1;
    }
    match position.pass() {
        Ok(next) => plain_perft(&next, depth - 1),
        Err(_) if position.is_finished() => 1,
        Err(_) => (plain_moves(position).iter())
            .map(|square| plain_perft(&position.play(square).unwrap(), depth - 1))
            .sum(),
    }
}

#[test]
fn the_published_counts_come_out_on_every_instruction_set() {
    // Aart Bik's counts. Passes first appear at depth 9, and finished games at depth 10.
    let counts = [1, 4, 12, 56, 244, 1396, 8200, 55092, 390_216, 3_005_288, 24_571_284];
    for simd in Simd::available() {
        for (depth, count) in (0..).zip(counts) {
            let options = PerftOptions { simd: Some(simd), ..Default::default() };
            let leaves = perft(&Position::initial(), depth, &options);
            assert_eq!(leaves, Ok(count), "{simd:?}");
        }
    }
}

#[test]
fn any_position_agrees_with_the_definition() {
    for (at, position) in random_positions(4, 120).iter().enumerate() {
        let empty = 64 - position.board().to_string().matches(['B', 'W']).count();
        let depth = if empty <= 6 { MAX_PERFT_DEPTH } else { at as u32 % 5 };
        let expected = plain_perft(position, depth);
        for simd in Simd::available() {
            let threads = NonZeroUsize::new(at % 3);
            let options = PerftOptions { threads, simd: Some(simd), ..Default::default() };
            assert_eq!(perft(position, depth, &options), Ok(expected), "{position:?}");
            // Small trees never reach the counter's upper levels by the public route.
            if depth >= 2 {
                let mut counter = Counter::new(simd, depth, &|| false);
                counter.add_root(position);
                assert_eq!(counter.finish(), expected, "{simd:?} {position:?}");
            }
        }
    }
}

#[test]
fn a_depth_past_the_limit_is_refused() {
    let leaves = perft(&Position::initial(), MAX_PERFT_DEPTH + 1, &PerftOptions::default());
    assert_eq!(leaves, Err(PerftError::TooDeep));
}

#[test]
fn the_deepest_count_stops_when_cancelled() {
    let flag = Arc::new(AtomicBool::new(false));
    let options = PerftOptions { cancel: Some(flag.clone()), ..Default::default() };
    thread::scope(|scope| {
        let count = scope.spawn(|| perft(&Position::initial(), MAX_PERFT_DEPTH, &options));
        thread::sleep(std::time::Duration::from_millis(50));
        flag.store(true, Relaxed);
        assert_eq!(count.join().unwrap(), Err(PerftError::Cancelled));
    });
}

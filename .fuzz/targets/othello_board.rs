//! Othello's boards, queries and positions. A query written out plainly must read the same.

#![no_main]

use doska::othello::{self, Color, ReadOptions, Square};
use doska_fuzz::{accept, split};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((choice, text)) = split(data) else { return };
    let mut options = ReadOptions::default();
    options.square = [None, Square::new(2, 3)][choice % 2];
    options.color = [None, Some(Color::Black)][choice / 2 % 2];
    for query in accept(othello::read_queries(&text, &options), &text).unwrap_or_default() {
        let plain = format!("{}\n{} {}", query.board, query.square, query.color);
        assert_eq!(othello::read_queries(&plain, &options), Ok(vec![query]));
    }
    accept(othello::read_positions(&text, &options), &text);
    accept(text.parse::<Square>(), &text);
    accept(text.parse::<Color>(), &text);
});

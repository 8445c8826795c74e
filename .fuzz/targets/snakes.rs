//! Every format of snakes and ladders. A board that is read must be solvable or provably not.

#![no_main]

use doska::snakes::{self, Format, ReadOptions};
use doska_fuzz::{accept, split};

const FORMATS: [Format; 4] = [Format::Matrix, Format::Jumps, Format::Boj, Format::Hackerrank];

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Some((choice, text)) = split(data) else { return };
    let mut options = ReadOptions::default();
    options.format = FORMATS[choice % 4];
    options.start = [None, Some(0)][choice / 4 % 2];
    options.squares = [None, Some(snakes::MAX_SQUARES)][choice / 8 % 2];
    accept(snakes::warning(&text, &options).map_or(Ok(()), Err), &text);
    for board in accept(snakes::read(&text, &options), &text).unwrap_or_default() {
        assert!(board.fewest_throws().is_none_or(|throws| throws <= board.squares()));
    }
});

//! Othello's game records: transcripts, PGN, GGF and WTHOR.

#![no_main]

use doska_fuzz::check_words;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for game in doska::othello::replay(data) {
        match game {
            Ok(game) => check_words(&game),
            Err(error) => check_words(&error),
        }
    }
});

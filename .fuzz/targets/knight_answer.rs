//! The knight's answers and the proof checker. The input is a board, a form feed and an answer.
//! An answer that passes must agree with the solver.

#![no_main]

use doska::knight::{self, Answer, Board, Options, Outcome};
use doska_fuzz::{accept, check_words};

/// The solver decides boards up to this size at once.
const MAX_SQUARES: u64 = 100;

libfuzzer_sys::fuzz_target!(|input: &str| {
    let (board, text) = input.split_once('\u{c}').unwrap_or(("K...\n....\n....", input));
    let Ok(board) = board.parse::<Board>() else { return };
    let Some((answer, closed)) = accept(knight::read_answer(text, &board), text) else { return };
    if let Answer::NoTour(reason) = &answer {
        check_words(reason);
        reason.squares(&board);
    }
    match knight::check(&board, &answer, closed) {
        Err(flaw) => check_words(&flaw),
        Ok(()) if board.free_squares() <= MAX_SQUARES => {
            let mut options = Options::default();
            options.closed = closed;
            let has_no_tour = matches!(knight::solve(&board, &options), Outcome::Impossible(_));
            assert_eq!(has_no_tour, matches!(answer, Answer::NoTour(_)));
        }
        Ok(()) => {}
    }
});

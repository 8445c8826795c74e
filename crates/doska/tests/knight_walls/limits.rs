use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use doska::knight::{Options, Outcome, Stop, Undecided, solve};

use crate::families::{Family, generate};
use crate::support::{decide, kind, rings};

fn undecided(options: &Options) -> Undecided {
    match solve(&rings(), options) {
        Outcome::Undecided(undecided) => undecided,
        other => panic!("the board is no longer hard: {}", other.status()),
    }
}

#[test]
fn a_hard_search_stops_at_its_time_limit() {
    let mut options = Options::default();
    options.time_limit = Some(Duration::from_millis(50));
    let Undecided { cause, progress, .. } = undecided(&options);
    assert_eq!(cause, Stop::TimeLimit);
    assert!(progress.elapsed >= Duration::from_millis(50));
}

#[test]
fn a_hard_search_reports_progress_and_can_be_cancelled() {
    let cancel = Arc::new(AtomicBool::new(false));
    let mut options = Options::default();
    (options.time_limit, options.cancel) = (None, Some(cancel.clone()));
    options.progress =
        Some(Arc::new(move |progress| cancel.store(progress.attempts > 0, Ordering::Relaxed)));
    assert_eq!(undecided(&options).cause, Stop::Cancelled);
}

#[test]
fn a_long_tour_needs_little_stack() {
    let board = generate(Family::Planted, 8, 8000, 60, 1).unwrap();
    let thread = std::thread::Builder::new().stack_size(128 << 10);
    assert!(thread.spawn(move || decide(&board, false, 0)).unwrap().join().unwrap().is_ok());
}

/// Thousands of conflicts, so that nogoods are set aside and the last square is chosen anew.
#[test]
fn a_long_search_ends_in_a_proof_that_holds() {
    let board = include_str!("../data/knight/rings-small.txt").parse().unwrap();
    let reason = decide(&board, false, 0).unwrap_err();
    assert_eq!(kind(&reason), "search");
    assert!(reason.to_json(doska::Lang::En)["steps"].as_array().unwrap().len() > 1000);
}

//! The Python package, against what a Python programmer would use without it.

use crate::process::{peer_script, usage};
use crate::table::Table;

const ROWS: [(&str, &str, f64); 3] = [
    ("Python, `is_legal` on a list of lists", "a plain walk", 2.0),
    ("Python, a NumPy batch of 10⁶ boards", "a loop with `rust-reversi`", 10.0),
    ("Python, `fewest_throws`, n = 20, lists", "a plain queue", 20.0),
];

pub(crate) fn run(table: &mut Table) {
    let times = usage(&mut peer_script("python_calls.py")).stdout;
    let times: [(f64, f64); 3] =
        serde_json::from_str(&times).expect("a pair of times for each row");
    for ((work, peer, target), (ours, theirs)) in ROWS.into_iter().zip(times) {
        table.speed(work, ours, (peer, theirs), Some(target));
    }
}

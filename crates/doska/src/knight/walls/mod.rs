//! The exact search on boards with walls.

use super::budget::Budget;
use super::{Board, Reason, Square, Stop};

pub(super) fn solve(
    _board: &Board,
    _closed: bool,
    _seed: u64,
    _budget: &mut Budget,
) -> Result<Result<Vec<Square>, Reason>, Stop> {
    Err(Stop::GaveUp)
}

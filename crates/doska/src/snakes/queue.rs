//! The plain breadth-first search. It defines the answer that the fast solvers are held to.

use std::collections::VecDeque;

use super::Board;

/// For each square from 0, the fewest throws after which the piece can stand on it.
/// Takes time in the number of squares times the faces of the die.
pub(super) fn throws_to_each_square(board: &Board) -> Vec<Option<u64>> {
    let mut throws = vec![None; board.squares() as usize + 1];
    throws[board.start() as usize] = Some(0);
    let mut queue = VecDeque::from([(board.start(), 0)]);
    while let Some((square, so_far)) = queue.pop_front() {
        for lands in square + 1..=square.saturating_add(board.die()).min(board.squares()) {
            let ends = board.jump(lands).unwrap_or(lands);
            if throws[ends as usize].is_none() {
                throws[ends as usize] = Some(so_far + 1);
                queue.push_back((ends, so_far + 1));
            }
        }
    }
    throws
}

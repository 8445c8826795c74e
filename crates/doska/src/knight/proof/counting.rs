//! Checks the proofs that need only counting, each in time linear in the board and the proof.

use super::ProofFlaw;
use super::argument::{Colours, Crowded, CutOff, Pocket};
use crate::knight::{Board, Square};

fn require(holds: bool) -> Result<(), ProofFlaw> {
    if holds { Ok(()) } else { Err(ProofFlaw::DoesNotHold) }
}

/// The colour that an open tour ends on.
pub(super) fn end_colour(board: &Board) -> usize {
    (board.start().colour() + board.free_squares() as usize + 1) % 2
}

/// How many free squares are light, like the top left corner, and how many dark.
pub(crate) fn by_colour(board: &Board) -> [u64; 2] {
    let mut counts = [board.area().div_ceil(2), board.area() / 2];
    board.walls().for_each(|wall| counts[wall.colour()] -= 1);
    counts
}

/// The squares that the knight can reach from `first` without landing on `gate`.
pub(crate) fn joined_to(board: &Board, first: Square, gate: Option<Square>) -> Vec<Square> {
    if !board.is_free(first) {
        return Vec::new();
    }
    let mut seen = vec![false; board.area() as usize];
    seen[board.index(first)] = true;
    let mut squares = vec![first];
    let mut next = 0;
    while let Some(&square) = squares.get(next) {
        next += 1;
        for other in board.neighbours(square).filter(|&other| Some(other) != gate) {
            if !std::mem::replace(&mut seen[board.index(other)], true) {
                squares.push(other);
            }
        }
    }
    squares
}

pub(super) fn colours(board: &Board, closed: bool, proof: &Colours) -> Result<(), ProofFlaw> {
    let same = by_colour(board)[board.start().colour()];
    let other = board.free_squares() - same;
    let can_alternate = same == other || (!closed && same == other + 1);
    require((proof.start_colour, proof.other_colour) == (same, other) && !can_alternate)
}

pub(super) fn cut_off(board: &Board, &CutOff { square, count }: &CutOff) -> Result<(), ProofFlaw> {
    let reached = joined_to(board, board.start(), None);
    let beyond_reach = board.is_free(square) && !reached.contains(&square);
    require(beyond_reach && count == board.free_squares() - reached.len() as u64)
}

/// A knight that enters a pocket has used up its gate, so the tour ends there.
pub(super) fn dead_ends(board: &Board, closed: bool, pockets: &[Pocket]) -> Result<(), ProofFlaw> {
    require(pockets.len() == if closed { 1 } else { 2 })?;
    let mut in_pocket = vec![false; board.area() as usize];
    for &Pocket { square, gate, size } in pockets {
        require(board.is_free(square) && board.is_free(gate) && square != gate)?;
        let squares = joined_to(board, square, Some(gate));
        require(squares.len() as u64 == size && !squares.contains(&board.start()))?;
        // A closed tour may end in a pocket behind the start, if there is nothing else to visit.
        require(size + 1 < board.free_squares())?;
        for square in squares {
            require(!std::mem::replace(&mut in_pocket[board.index(square)], true))?;
        }
    }
    Ok(())
}

pub(super) fn crowded(board: &Board, closed: bool, proof: &Crowded) -> Result<(), ProofFlaw> {
    let &Crowded { need, have, ref squares } = proof;
    // On two squares a closed tour makes one move twice.
    require(board.free_squares() > 2 && !squares.is_empty() && squares.is_sorted_by(|a, b| a < b))?;
    let colour = squares[0].colour();
    require(squares.iter().all(|&square| board.is_free(square) && square.colour() == colour))?;
    require((need, have) == need_and_have(board, closed, squares) && need > have)
}

/// A tour makes two moves at each square, and an open one only one at its start and at its end.
pub(super) fn moves_at(board: &Board, closed: bool, square: Square) -> u8 {
    if !closed && square == board.start() { 1 } else { 2 }
}

/// The moves that some squares of one colour need, and the most that their neighbours can give.
pub(super) fn need_and_have(board: &Board, closed: bool, squares: &[Square]) -> (u64, u64) {
    let may_hold_end = !closed && squares[0].colour() == end_colour(board);
    let need: u64 = squares.iter().map(|&square| u64::from(moves_at(board, closed, square))).sum();
    let have = givers(board, closed, squares).map(|(_, given)| u64::from(given)).sum();
    (need - u64::from(may_hold_end), have)
}

/// The neighbours of `squares` in reading order, each with the most moves that it can give them.
pub(super) fn givers(
    board: &Board,
    closed: bool,
    squares: &[Square],
) -> impl Iterator<Item = (Square, u8)> {
    let mut given = vec![0_u8; board.area() as usize];
    for neighbour in squares.iter().flat_map(|&square| board.neighbours(square)) {
        let given = &mut given[board.index(neighbour)];
        *given = moves_at(board, closed, neighbour).min(*given + 1);
    }
    let all = given.into_iter().enumerate();
    all.filter(|&(_, given)| given > 0).map(|(index, given)| (board.square_at(index), given))
}

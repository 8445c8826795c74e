//! The rules and limits that a board must keep.

use super::table::{NO_JUMP, Table, row_and_col};
use super::{BoardError, MAX_JUMPS, MAX_SIDE, Place};

pub(super) fn check_side(side: usize) -> Result<(), BoardError> {
    match side {
        0 => Err(BoardError::Empty),
        1..=MAX_SIDE => Ok(()),
        _ => Err(BoardError::SideTooLong { side }),
    }
}

pub(super) fn check_start(start: u64, last: u64) -> Result<(), BoardError> {
    if start <= last { Ok(()) } else { Err(BoardError::StartOffBoard { start, last }) }
}

pub(super) fn check_jump(
    index: usize,
    (square, target): (u64, u64),
    start: u64,
    last: u64,
) -> Result<(), BoardError> {
    let (place, first) = (Place::Jump(index), start.min(1));
    if index == MAX_JUMPS {
        Err(BoardError::TooManyJumps)
    } else if square == start && square == first {
        Err(BoardError::JumpOnFirst { place, square })
    } else if square == last {
        Err(BoardError::JumpOnLast { place, square })
    } else if square == 0 || square > last {
        Err(BoardError::JumpOffBoard { place, square, last })
    } else if target < first || target > last {
        Err(BoardError::TargetOffBoard { place, target: target.into(), first, last })
    } else {
        Ok(())
    }
}

/// Sorts the jumps. One that is given twice counts once, but a square cannot hold two.
pub(super) fn sorted_jumps(given: Vec<(u64, u64)>) -> Result<Vec<(u64, u64)>, BoardError> {
    if given.is_sorted_by(|one, next| one.0 < next.0) {
        return Ok(given);
    }
    let mut sorted = given.clone();
    sorted.sort_unstable();
    sorted.dedup();
    let Some(&[(square, _), _]) = sorted.windows(2).find(|pair| pair[0].0 == pair[1].0) else {
        return Ok(sorted);
    };
    let mut there = given.iter().enumerate().filter(|(_, jump)| jump.0 == square);
    let (_, &(_, one)) = there.next().expect("the square holds jumps");
    let (index, &(_, other)) = there.find(|(_, jump)| jump.1 != one).expect("two of them differ");
    Err(BoardError::TwoJumps { place: Place::Jump(index), square, targets: [one, other] })
}

/// The error for the first cell, in reading order, that holds neither -1 nor a square.
pub(super) fn cell_off_board(side: usize, table: &Table) -> Option<BoardError> {
    let last = table.cells().len() as u64;
    let ((row, col), cell) = (1..)
        .zip(table.cells())
        .filter(|&(_, &cell)| cell != NO_JUMP && !(1..=last as i32).contains(&cell))
        .map(|(square, &cell)| (row_and_col(square, side, side), cell))
        .min()?;
    let (place, target) = (Place::Cell(row, col), cell.into());
    Some(BoardError::TargetOffBoard { place, target, first: 1, last })
}

//! The jumps of a crowded board: a cell for each square.

use super::bits;

/// What a cell holds when its square has no jump.
pub(super) const NO_JUMP: i32 = -1;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Table {
    /// The cell of square `s` is at `s - 1`.
    cells: Vec<i32>,
    /// The squares that hold a jump, with a spare word for throws that pass the end.
    jumps: Vec<u64>,
}

impl Table {
    /// Takes the cells in the order of their squares. Also says whether each of them is
    /// [`NO_JUMP`] or a square from 1 to the last, since one pass over memory does both.
    pub(super) fn new(cells: Vec<i32>) -> (Self, bool) {
        let last = cells.len() as i32;
        let mut jumps = Vec::with_capacity(cells.len() / 64 + 3);
        let mut faults = 0;
        let mut carry = 0;
        for chunk in cells.chunks(64) {
            let mut flags = [0; 64];
            for (flag, &cell) in flags.iter_mut().zip(chunk) {
                *flag = u8::from(cell != NO_JUMP);
                faults |= u32::from((cell < NO_JUMP) | (cell == 0) | (cell > last));
            }
            let word = bits::pack(&flags);
            jumps.push(word << 1 | carry);
            carry = word >> 63;
        }
        jumps.extend([carry, 0]);
        (Self { cells, jumps }, faults == 0)
    }

    pub(super) fn from_list(squares: u64, list: &[(u64, u64)]) -> Self {
        let mut cells = vec![NO_JUMP; squares as usize];
        for &(from, to) in list {
            cells[from as usize - 1] = to as i32;
        }
        Self::new(cells).0
    }

    pub(super) fn cells(&self) -> &[i32] {
        &self.cells
    }

    pub(super) fn jump_bits(&self) -> &[u64] {
        &self.jumps
    }

    pub(super) fn jump_count(&self) -> usize {
        self.jumps.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn jump(&self, square: u64) -> Option<u64> {
        let index = usize::try_from(square).ok()?.checked_sub(1)?;
        u64::try_from(*self.cells.get(index)?).ok()
    }

    /// Where the jump on a square leads. The square must hold one.
    #[inline]
    pub(super) fn target(&self, square: u64) -> u64 {
        self.cells[square as usize - 1] as u64
    }

    pub(super) fn jumps(&self) -> impl Iterator<Item = (u64, u64)> {
        bits::squares(&self.jumps).map(|square| (square, self.target(square)))
    }
}

/// Reorders a matrix, given row by row from the top, into the order of its squares.
pub(super) fn unwind(side: usize, cells: &mut [i32]) {
    for low in 0..side.div_ceil(2) {
        let high = side - 1 - low;
        if low < high {
            let (before, after) = cells.split_at_mut(high * side);
            before[low * side..][..side].swap_with_slice(&mut after[..side]);
            if high % 2 == 1 {
                after[..side].reverse();
            }
        }
        if low % 2 == 1 {
            cells[low * side..][..side].reverse();
        }
    }
}

/// The row, from the top, and the column of a square on a board of this shape.
pub(super) fn row_and_col(square: u64, rows: usize, cols: usize) -> (usize, usize) {
    let index = square as usize - 1;
    let (level, along) = (index / cols, index % cols);
    (rows - 1 - level, if level % 2 == 0 { along } else { cols - 1 - along })
}

//! Where the start block lies along one side, and how the margins divide into ears.

/// The depth of the ears that repeat. It is also the lanes of one AVX2 vector of `u32`.
pub(super) const EAR_DEPTH: u32 = 8;

/// One side of the board: a margin, the start block, and another margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cut {
    pub(super) before: u32,
    pub(super) block: u32,
    pub(super) after: u32,
    /// The least depth of an ear that runs along this side.
    least_ear: u32,
}

impl Cut {
    /// Cuts a side of length `side` around `start`, on a board whose other side is `across`.
    ///
    /// Margins are even. So the block keeps the parity of the side and the colour of the start,
    /// and has a tour when the board has.
    pub(super) fn around(start: u32, side: u32, across: u32) -> Self {
        // Three lines have ears of depth 4 and 8 but not 6, and short blocks without a tour.
        let (least_block, least_ear, step) = if across == 3 { (9, 4, 4) } else { (5, 6, 2) };
        let is_margin = |len: u32| len == 0 || (len >= least_ear && len.is_multiple_of(step));
        (least_block..side)
            .filter(|block| (side - block).is_multiple_of(step))
            .find_map(|block| {
                (start.saturating_sub(block - 1)..=start.min(side - block))
                    .filter(|&before| is_margin(before) && is_margin(side - block - before))
                    .min_by_key(|&before| (2 * (start - before) + 1).abs_diff(block))
                    .map(|before| Self { before, block, after: side - block - before, least_ear })
            })
            .unwrap_or(Self { before: 0, block: side, after: 0, least_ear })
    }

    pub(super) fn side(self) -> u32 {
        self.before + self.block + self.after
    }

    pub(super) fn margins(self) -> [Margin; 2] {
        [self.before, self.after].map(|len| {
            let repeats = len.saturating_sub(self.least_ear) / EAR_DEPTH;
            Margin { repeats, last: len - repeats * EAR_DEPTH }
        })
    }
}

/// Ears of [`EAR_DEPTH`], and then a last one at the edge of the board.
/// An empty margin has `last` 0.
#[derive(Clone, Copy, Debug)]
pub(super) struct Margin {
    pub(super) repeats: u32,
    pub(super) last: u32,
}

//! Sets of squares, 64 to a word: square `s` is bit `s % 64` of word `s / 64`.

/// The word that holds a square, and the square's bit in it.
#[inline]
pub(super) fn locate(square: u64) -> (usize, u64) {
    ((square / 64) as usize, 1 << (square % 64))
}

/// The squares in one word, from the lowest.
#[inline]
pub(super) fn squares_in(word: usize, mut bits: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        (bits != 0).then(|| {
            let square = word as u64 * 64 + u64::from(bits.trailing_zeros());
            bits &= bits - 1;
            square
        })
    })
}

/// The squares in a whole set, from the lowest.
pub(super) fn squares(words: &[u64]) -> impl Iterator<Item = u64> {
    words.iter().enumerate().flat_map(|(word, &bits)| squares_in(word, bits))
}

/// Packs 64 bytes, each 0 or 1, into a word.
#[inline]
pub(super) fn pack(flags: &[u8; 64]) -> u64 {
    // The product moves the low bit of byte k to bit 56 + k.
    const GATHER: u64 = 0x0102_0408_1020_4080;
    flags
        .as_chunks::<8>()
        .0
        .iter()
        .rev()
        .fold(0, |word, &eight| word << 8 | u64::from_le_bytes(eight).wrapping_mul(GATHER) >> 56)
}

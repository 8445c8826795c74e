//! What one throw reaches from a word of squares.

use super::bits::locate;
use super::skip::Unused;

pub(super) trait Die {
    /// Gives `land` the squares that a throw reaches from `bits` of `word`, a word at a time. It
    /// may leave out those that it has given before.
    fn throw(&mut self, word: usize, bits: u64, land: impl FnMut(usize, u64));
}

/// The usual die, whose shifts are constants.
pub(super) struct Six;

impl Die for Six {
    #[inline(always)]
    fn throw(&mut self, word: usize, bits: u64, land: impl FnMut(usize, u64)) {
        Short(6).throw(word, bits, land);
    }
}

/// A die of up to 64 faces, which reaches no further than the next word.
pub(super) struct Short(pub(super) u64);

impl Die for Short {
    #[inline(always)]
    fn throw(&mut self, word: usize, bits: u64, mut land: impl FnMut(usize, u64)) {
        let mut reached = bits << 1;
        let mut faces = 1;
        while faces < self.0 {
            let more = faces.min(self.0 - faces);
            reached |= reached << more;
            faces += more;
        }
        land(word, reached);
        // The furthest square reaches all that the others do in the next word.
        let short_of_next = u64::from(bits.leading_zeros());
        if short_of_next < self.0 {
            land(word + 1, u64::MAX >> (64 - (self.0 - short_of_next)));
        }
    }
}

/// A die of over 64 faces, which reaches one unbroken run of squares.
pub(super) struct Long {
    faces: u64,
    last: u64,
    /// The words that no throw has covered whole.
    uncovered: Unused,
}

impl Long {
    pub(super) fn new(faces: u64, last: u64) -> Self {
        Self { faces, last, uncovered: Unused::new(locate(last).0 + 1) }
    }
}

impl Die for Long {
    fn throw(&mut self, word: usize, bits: u64, mut land: impl FnMut(usize, u64)) {
        let furthest = word as u64 * 64 + u64::from(bits.ilog2()) + self.faces;
        let (end_word, end_bit) = locate(furthest.min(self.last));
        land(word, u64::MAX << 1 << bits.trailing_zeros());
        let mut whole = self.uncovered.first_from(word + 1);
        while whole < end_word {
            land(whole, u64::MAX);
            self.uncovered.remove(whole);
            whole = self.uncovered.first_from(whole);
        }
        if end_word > word {
            land(end_word, end_bit | (end_bit - 1));
        }
    }
}

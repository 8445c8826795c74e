//! The squares that a round of the dense search throws from.

use super::bits::locate;

/// A set of squares that knows which of its words are not empty.
pub(super) struct Frontier {
    bits: Vec<u64>,
    /// The words of `bits` that are not empty, in the first `len` places. One more place is spare.
    words: Vec<u32>,
    len: usize,
}

impl Frontier {
    pub(super) fn new(words: usize) -> Self {
        Self { bits: vec![0; words], words: vec![0; words + 1], len: 0 }
    }

    /// The number of words that are not empty.
    #[inline(always)]
    pub(super) fn width(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(super) fn bits(&self) -> &[u64] {
        &self.bits
    }

    /// Has no branch, since on a random board none could be predicted.
    #[inline(always)]
    pub(super) fn add(&mut self, word: usize, bits: u64) {
        let before = self.bits[word];
        self.bits[word] = before | bits;
        self.words[self.len] = word as u32;
        self.len += usize::from((before == 0) & (bits != 0));
    }

    #[inline(always)]
    pub(super) fn add_square(&mut self, square: u64) {
        let (word, bit) = locate(square);
        self.add(word, bit);
    }

    /// Puts the words in order when they are a fair part of all, so that memory is read forwards.
    pub(super) fn sort_if_wide(&mut self) {
        if self.len >= self.bits.len() / 16 {
            self.len = 0;
            for (word, &bits) in (0..).zip(&self.bits) {
                self.words[self.len] = word;
                self.len += usize::from(bits != 0);
            }
        }
    }

    /// Takes out each word with its squares. The caller must take them all.
    #[inline(always)]
    pub(super) fn drain(&mut self) -> impl Iterator<Item = (usize, u64)> {
        let words = &self.words[..std::mem::take(&mut self.len)];
        let bits = &mut self.bits[..];
        words.iter().map(move |&word| (word as usize, std::mem::take(&mut bits[word as usize])))
    }
}

//! A set of small numbers, a bit each, that is emptied in no more time than it took to fill.

pub(super) struct Marks {
    words: Vec<u64>,
    /// The places of the words that are not zero.
    touched: Vec<u32>,
}

impl Marks {
    pub(super) fn new(len: usize) -> Self {
        Self { words: vec![0; len.div_ceil(64)], touched: Vec::new() }
    }

    #[inline]
    pub(super) fn clear(&mut self) {
        self.touched.drain(..).for_each(|place| self.words[place as usize] = 0);
    }

    #[inline]
    pub(super) fn contains(&self, item: u32) -> bool {
        self.words[item as usize / 64] >> (item % 64) & 1 == 1
    }

    /// Whether `item` is new.
    #[inline]
    pub(super) fn insert(&mut self, item: u32) -> bool {
        let (word, bit) = (&mut self.words[item as usize / 64], 1 << (item % 64));
        if *word == 0 {
            self.touched.push(item / 64);
        }
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}

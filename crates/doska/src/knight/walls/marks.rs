//! A set of small numbers that is emptied in constant time.

pub(super) struct Marks {
    stamps: Vec<u32>,
    now: u32,
}

impl Marks {
    pub(super) fn new(len: usize) -> Self {
        Self { stamps: vec![0; len], now: 1 }
    }

    pub(super) fn clear(&mut self) {
        if self.now == u32::MAX {
            self.stamps.fill(0);
            self.now = 0;
        }
        self.now += 1;
    }

    #[inline]
    pub(super) fn contains(&self, item: u32) -> bool {
        self.stamps[item as usize] == self.now
    }

    /// Whether `item` is new.
    #[inline]
    pub(super) fn insert(&mut self, item: u32) -> bool {
        std::mem::replace(&mut self.stamps[item as usize], self.now) != self.now
    }
}

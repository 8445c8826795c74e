//! Walks a row of items without looking twice at those already used.

/// A union-find over the indexes `0..=len`, in which `len` is never used up.
pub(super) struct Unused {
    /// An unused index points at itself, and a used one further along.
    next: Vec<u32>,
}

impl Unused {
    pub(super) fn new(len: usize) -> Self {
        Self { next: (0..=len as u32).collect() }
    }

    /// The first unused index from this one on.
    #[inline]
    pub(super) fn first_from(&mut self, mut index: usize) -> usize {
        while self.next[index] as usize != index {
            self.next[index] = self.next[self.next[index] as usize];
            index = self.next[index] as usize;
        }
        index
    }

    #[inline]
    pub(super) fn remove(&mut self, index: usize) {
        self.next[index] = index as u32 + 1;
    }
}

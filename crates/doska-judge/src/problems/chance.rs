//! Small draws that the generators share.

use std::ops::RangeInclusive;

use doska::internal::Random;

/// More ways to draw from a [`Random`].
pub(super) trait Chance {
    /// True `percent` times in a hundred.
    fn percent(&mut self, percent: usize) -> bool;

    /// A number in `range`, which must not be empty.
    fn within(&mut self, range: RangeInclusive<usize>) -> usize;

    /// One of `items`, which must not be empty.
    fn one_of<T: Copy>(&mut self, items: &[T]) -> T;
}

impl Chance for Random {
    fn percent(&mut self, percent: usize) -> bool {
        self.index(100) < percent
    }

    fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.index(range.end() - range.start() + 1)
    }

    fn one_of<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }
}

//! The two widths of a move number: `u32` where it is enough, and `u64` for the largest boards.

/// Arithmetic that wraps, so that a step may be negative.
pub(super) trait Word: Copy + Default + Into<u64> {
    fn wrap(value: u64) -> Self;
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
}

macro_rules! impl_word {
    ($($word:ty),*) => {$(
        impl Word for $word {
            #[inline(always)]
            fn wrap(value: u64) -> Self {
                value as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }
        }
    )*};
}

impl_word!(u32, u64);

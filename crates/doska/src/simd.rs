//! Choosing an instruction set at run time.
//!
//! A kernel is ordinary safe code, compiled once for each instruction set. The only unsafe act
//! is calling a copy, which is sound because a [`Simd`] is made only after detection.

#![allow(unsafe_code)]

/// An instruction set that this processor has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Simd(Level);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Level {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
}

impl Simd {
    /// Every instruction set that can run here, slowest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let levels = [
            (Level::Portable, true),
            #[cfg(target_arch = "x86_64")]
            (Level::Avx2, x86::has_avx2()),
            #[cfg(target_arch = "x86_64")]
            (Level::Avx512, x86::has_avx512()),
        ];
        levels.into_iter().filter_map(|(level, detected)| detected.then_some(Self(level)))
    }

    /// The fastest one.
    pub fn best() -> Self {
        Self::available().last().unwrap_or(Self(Level::Portable))
    }

    /// `portable`, `AVX2` or `AVX-512`.
    pub fn name(self) -> &'static str {
        match self.0 {
            Level::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => "AVX2",
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => "AVX-512",
        }
    }

    /// Whether AVX2's intrinsics may be called.
    #[cfg(target_arch = "x86_64")]
    pub(crate) fn has_avx2(self) -> bool {
        matches!(self.0, Level::Avx2 | Level::Avx512)
    }

    /// The same, with vectors of at most 256 bits.
    pub(crate) fn narrow(self) -> Self {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => Self(Level::Avx2),
            _ => self,
        }
    }

    /// Runs `kernel` with this instruction set. It and all it calls must be `inline(always)`.
    #[inline(always)]
    pub(crate) fn run<T>(self, kernel: impl FnOnce() -> T) -> T {
        match self.0 {
            Level::Portable => kernel(),
            // SAFETY: `available` makes this level only when `has_avx2` holds.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 => unsafe { x86::with_avx2(kernel) },
            // SAFETY: `available` makes this level only when `has_avx512` holds.
            #[cfg(target_arch = "x86_64")]
            Level::Avx512 => unsafe { x86::with_avx512(kernel) },
        }
    }

    /// Like [`run`](Self::run), with the bit instructions alone. This is for steps that each need
    /// the one before, which moving in and out of vectors would only delay.
    #[inline(always)]
    pub(crate) fn run_serial<T>(self, kernel: impl FnOnce() -> T) -> T {
        match self.0 {
            Level::Portable => kernel(),
            // SAFETY: both levels imply `has_avx2`, which covers the bit instructions.
            #[cfg(target_arch = "x86_64")]
            Level::Avx2 | Level::Avx512 => unsafe { x86::with_bit_instructions(kernel) },
        }
    }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::is_x86_feature_detected as has;

    pub(super) fn has_avx2() -> bool {
        has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn with_avx2<T>(kernel: impl FnOnce() -> T) -> T {
        kernel()
    }

    #[target_feature(enable = "bmi1,bmi2,lzcnt,popcnt")]
    pub(super) fn with_bit_instructions<T>(kernel: impl FnOnce() -> T) -> T {
        kernel()
    }

    pub(super) fn has_avx512() -> bool {
        has_avx2() && has!("avx512f") && has!("avx512bw") && has!("avx512vl")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt,avx512f,avx512bw,avx512vl")]
    pub(super) fn with_avx512<T>(kernel: impl FnOnce() -> T) -> T {
        kernel()
    }
}

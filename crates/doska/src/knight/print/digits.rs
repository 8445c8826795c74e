//! Numbers as text, eight at a time. All of the knight's `unsafe` is here.

#![allow(unsafe_code)]

use crate::simd::Simd;

/// Writes as many of `numbers` as suits the vectors, each right-aligned in `width` bytes and
/// followed by a space, and returns how many. It may scribble on 16 bytes after them.
#[cfg_attr(not(target_arch = "x86_64"), allow(unused_variables))]
pub(super) fn write_cells(simd: Simd, numbers: &[u32], width: usize, text: &mut [u8]) -> usize {
    #[cfg(target_arch = "x86_64")]
    if simd.has_avx2() {
        // SAFETY: a `Simd` is made only after detection.
        return unsafe { avx2::write_cells(numbers, width, text) };
    }
    0
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    /// A record is three groups of four digits, and then spaces.
    const RECORD_DIGITS: usize = 12;
    const RECORD: usize = 16;

    #[target_feature(enable = "avx2")]
    pub(super) fn write_cells(numbers: &[u32], width: usize, text: &mut [u8]) -> usize {
        assert!(width <= RECORD_DIGITS);
        let cell = width + 1;
        let (eights, _) = numbers.as_chunks::<8>();
        let places = _mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        let drop_padding = _mm256_broadcastsi128_si256(_mm_add_epi8(
            places,
            _mm_set1_epi8((RECORD_DIGITS - width) as i8),
        ));
        for (index, eight) in eights.iter().enumerate() {
            // SAFETY: `eight` is 32 readable bytes, and the load needs no alignment.
            let pairs = records(unsafe { _mm256_loadu_si256(eight.as_ptr().cast()) })
                .map(|pair| _mm256_shuffle_epi8(pair, drop_padding));
            let text = &mut text[index * 8 * cell..][..7 * cell + RECORD];
            // In this order, each record covers the excess of the one before.
            for place in 0..8 {
                let record = match place {
                    0..4 => _mm256_castsi256_si128(pairs[place]),
                    _ => _mm256_extracti128_si256::<1>(pairs[place - 4]),
                };
                // SAFETY: `text` has `RECORD` bytes from the start of its eighth cell, and so from
                // each earlier one. The store needs no alignment.
                unsafe { _mm_storeu_si128(text.as_mut_ptr().add(place * cell).cast(), record) };
            }
        }
        eights.len() * 8
    }

    /// The records of eight numbers. Vector `i` holds those of numbers `i` and `i + 4`.
    #[target_feature(enable = "avx2")]
    fn records(numbers: __m256i) -> [__m256i; 4] {
        let (upper, low) = split_ten_thousands(numbers);
        let (high, middle) = split_ten_thousands(upper);
        // A group shows its leading zeros if anything stands before it. The last digit always shows.
        let is_positive = |numbers| _mm256_cmpgt_epi32(numbers, _mm256_setzero_si256());
        let low = ascii(low, _mm256_or_si256(is_positive(upper), _mm256_set1_epi32(1 << 24)));
        let middle = ascii(middle, is_positive(high));
        let high = ascii(high, _mm256_setzero_si256());
        let spaces = _mm256_set1_epi8(b' ' as i8);

        let fronts = [_mm256_unpacklo_epi32(high, middle), _mm256_unpackhi_epi32(high, middle)];
        let backs = [_mm256_unpacklo_epi32(low, spaces), _mm256_unpackhi_epi32(low, spaces)];
        [
            _mm256_unpacklo_epi64(fronts[0], backs[0]),
            _mm256_unpackhi_epi64(fronts[0], backs[0]),
            _mm256_unpacklo_epi64(fronts[1], backs[1]),
            _mm256_unpackhi_epi64(fronts[1], backs[1]),
        ]
    }

    /// Each lane's quotient and remainder by 10,000.
    #[target_feature(enable = "avx2")]
    fn split_ten_thousands(numbers: __m256i) -> (__m256i, __m256i) {
        // ⌈2^45 / 10,000⌉ divides every `u32` exactly.
        let reciprocal = _mm256_set1_epi32(3_518_437_209_u32 as i32);
        let even = _mm256_srli_epi64::<32>(_mm256_mul_epu32(numbers, reciprocal));
        let odd = _mm256_mul_epu32(_mm256_srli_epi64::<32>(numbers), reciprocal);
        let quotient = _mm256_srli_epi32::<13>(_mm256_blend_epi32::<0b1010_1010>(even, odd));
        let whole = _mm256_mullo_epi32(quotient, _mm256_set1_epi32(10_000));
        (quotient, _mm256_sub_epi32(numbers, whole))
    }

    /// Four characters for each lane's number below 10,000. A leading zero becomes a space, unless
    /// its byte of `shown` is set.
    #[target_feature(enable = "avx2")]
    fn ascii(groups: __m256i, shown: __m256i) -> __m256i {
        let each = |value: i16| _mm256_set1_epi16(value);
        // 5,243 / 2^19 divides by 100 below 10,000, and 6,554 / 2^16 by 10 below 100.
        let hundreds = _mm256_srli_epi16::<3>(_mm256_mulhi_epu16(groups, each(5243)));
        let rest = _mm256_sub_epi16(groups, _mm256_mullo_epi16(hundreds, each(100)));
        let pairs = _mm256_or_si256(hundreds, _mm256_slli_epi32::<16>(rest));
        let tens = _mm256_mulhi_epu16(pairs, each(6554));
        let ones = _mm256_sub_epi16(pairs, _mm256_mullo_epi16(tens, each(10)));
        let digits = _mm256_or_si256(tens, _mm256_slli_epi16::<8>(ones));

        let begun = _mm256_or_si256(digits, _mm256_slli_epi32::<8>(digits));
        let begun = _mm256_or_si256(_mm256_or_si256(begun, _mm256_slli_epi32::<16>(begun)), shown);
        let is_blank = _mm256_cmpeq_epi8(begun, _mm256_setzero_si256());
        let to_space = _mm256_and_si256(is_blank, _mm256_set1_epi8((b'0' - b' ') as i8));
        _mm256_sub_epi8(_mm256_add_epi8(digits, _mm256_set1_epi8(b'0' as i8)), to_space)
    }
}

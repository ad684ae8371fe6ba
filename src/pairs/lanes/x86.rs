//! Lanes in AVX2 and AVX-512.
//!
//! Each intrinsic here is sound for the same reason: its vector type is private, and is used only under
//! [`Extension::run`], whose receiver proves that the machine has the instructions. Each `transmute` is between a vector
//! and an array of its size, for which any bits are valid.
//!
//! Loads and stores go through arrays, because debug assertions make the intrinsics that take pointers slow.
#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::mem::transmute;

use bytemuck::cast;

use super::{Kernel, Lanes, PACKING, SPARE, operators};

/// An extension that has been detected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Extension {
    is_512: bool,
}

impl Extension {
    pub(crate) fn detected() -> impl Iterator<Item = Self> {
        let has_256 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt");
        let has_512 = has_256
            && is_x86_feature_detected!("avx512bw")
            && is_x86_feature_detected!("avx512vbmi2")
            && is_x86_feature_detected!("avx512bitalg");
        [has_256.then_some(Self { is_512: false }), has_512.then_some(Self { is_512: true })].into_iter().flatten()
    }

    pub fn name(self) -> &'static str {
        if self.is_512 { "AVX-512" } else { "AVX2" }
    }

    pub fn run(self, kernel: impl Kernel) {
        #[target_feature(enable = "avx2,popcnt")]
        fn in_256(kernel: impl Kernel) {
            kernel.run::<Avx2>();
        }

        #[target_feature(enable = "avx512bw,avx512vbmi2,avx512bitalg,popcnt")]
        fn in_512(kernel: impl Kernel) {
            kernel.run::<Avx512>();
        }

        unsafe { if self.is_512 { in_512(kernel) } else { in_256(kernel) } }
    }
}

#[derive(Clone, Copy)]
struct Avx2(__m256i);

operators!(Avx2, |a, b|
    BitAnd::bitand => unsafe { _mm256_and_si256(a, b) },
    BitOr::bitor => unsafe { _mm256_or_si256(a, b) },
    BitXor::bitxor => unsafe { _mm256_xor_si256(a, b) },
    Add::add => unsafe { _mm256_add_epi16(a, b) },
    Sub::sub => unsafe { _mm256_sub_epi16(a, b) },
    Mul::mul => unsafe { _mm256_mullo_epi16(a, b) },
);

impl Lanes for Avx2 {
    const COUNT: usize = 16;

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self(unsafe { _mm256_set1_epi16(value) })
    }

    #[inline(always)]
    fn load(from: &[u16]) -> Self {
        Self(unsafe { transmute::<[u16; 16], __m256i>(*from.first_chunk().expect(SPARE)) })
    }

    #[inline(always)]
    fn pack(self, keep: u32, to: &mut [u16]) {
        let (to, [low, high, ..]) = (&mut to[..Self::COUNT], keep.to_le_bytes());
        let halves = unsafe {
            let order = transmute::<[[u8; 16]; 2], __m256i>([PACKING[usize::from(low)], PACKING[usize::from(high)]]);
            transmute::<__m256i, [__m128i; 2]>(_mm256_shuffle_epi8(self.0, order))
        };
        *to.first_chunk_mut::<8>().expect(SPARE) = cast(halves[0]);
        *to[low.count_ones() as usize..].first_chunk_mut::<8>().expect(SPARE) = cast(halves[1]);
    }

    #[inline(always)]
    fn up(self, bits: i32) -> Self {
        Self(unsafe { _mm256_sll_epi16(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn down(self, bits: i32) -> Self {
        Self(unsafe { _mm256_srl_epi16(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpeq_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self(unsafe { _mm256_cmpgt_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm256_max_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm256_min_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let [low, high] = [self & Self::splat(0x0f0f), self.down(4) & Self::splat(0x0f0f)];
        Self(unsafe {
            let ones = _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
            let by_byte = _mm256_add_epi8(_mm256_shuffle_epi8(ones, low.0), _mm256_shuffle_epi8(ones, high.0));
            _mm256_maddubs_epi16(by_byte, _mm256_set1_epi8(1))
        })
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        let zeros = self.is_zero().0;
        let bytes = unsafe { _mm_packs_epi16(_mm256_castsi256_si128(zeros), _mm256_extracti128_si256::<1>(zeros)) };
        unsafe { _mm_movemask_epi8(bytes) as u32 ^ 0xffff }
    }
}

#[derive(Clone, Copy)]
struct Avx512(__m512i);

operators!(Avx512, |a, b|
    BitAnd::bitand => unsafe { _mm512_and_si512(a, b) },
    BitOr::bitor => unsafe { _mm512_or_si512(a, b) },
    BitXor::bitxor => unsafe { _mm512_xor_si512(a, b) },
    Add::add => unsafe { _mm512_add_epi16(a, b) },
    Sub::sub => unsafe { _mm512_sub_epi16(a, b) },
    Mul::mul => unsafe { _mm512_mullo_epi16(a, b) },
);

impl Lanes for Avx512 {
    const COUNT: usize = 32;

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self(unsafe { _mm512_set1_epi16(value) })
    }

    #[inline(always)]
    fn load(from: &[u16]) -> Self {
        Self(unsafe { transmute::<[u16; 32], __m512i>(*from.first_chunk().expect(SPARE)) })
    }

    #[inline(always)]
    fn pack(self, keep: u32, to: &mut [u16]) {
        *to.first_chunk_mut().expect(SPARE) =
            unsafe { transmute::<__m512i, [u16; 32]>(_mm512_mask_compress_epi16(self.0, keep, self.0)) };
    }

    #[inline(always)]
    fn up(self, bits: i32) -> Self {
        Self(unsafe { _mm512_sll_epi16(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn down(self, bits: i32) -> Self {
        Self(unsafe { _mm512_srl_epi16(self.0, _mm_cvtsi32_si128(bits)) })
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(unsafe { _mm512_movm_epi16(_mm512_cmpeq_epi16_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self(unsafe { _mm512_movm_epi16(_mm512_cmpgt_epi16_mask(self.0, other.0)) })
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm512_max_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm512_min_epi16(self.0, other.0) })
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        Self(unsafe { _mm512_popcnt_epi16(self.0) })
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        unsafe { _mm512_test_epi16_mask(self.0, self.0) }
    }
}

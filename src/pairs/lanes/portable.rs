//! Lanes for any machine, in safe Rust. `wide` compiles them to SIMD in a browser, to NEON or SSE2, or to plain loops.

use bytemuck::cast;
use wide::{CmpEq, CmpGt, i8x16, i16x8, u16x8};

use super::{Lanes, PACKING, SPARE, operators};

#[derive(Clone, Copy)]
pub(super) struct Portable(i16x8);

operators!(Portable, |a, b|
    BitAnd::bitand => a & b,
    BitOr::bitor => a | b,
    BitXor::bitxor => a ^ b,
    Add::add => a + b,
    Sub::sub => a - b,
    Mul::mul => a * b,
);

impl Lanes for Portable {
    const COUNT: usize = 8;

    #[inline(always)]
    fn splat(value: i16) -> Self {
        Self(i16x8::splat(value))
    }

    #[inline(always)]
    fn load(from: &[u16]) -> Self {
        Self(cast::<[u16; 8], _>(*from.first_chunk().expect(SPARE)))
    }

    #[inline(always)]
    fn pack(self, keep: u32, to: &mut [u16]) {
        let packed = cast::<_, i8x16>(self.0).swizzle_relaxed(cast(PACKING[keep as usize % 256]));
        *to.first_chunk_mut::<8>().expect(SPARE) = cast(packed);
    }

    #[inline(always)]
    fn up(self, bits: i32) -> Self {
        Self(self.0 << bits)
    }

    #[inline(always)]
    fn down(self, bits: i32) -> Self {
        Self(cast(cast::<_, u16x8>(self.0) >> bits))
    }

    #[inline(always)]
    fn equals(self, other: Self) -> Self {
        Self(self.0.cmp_eq(other.0))
    }

    #[inline(always)]
    fn exceeds(self, other: Self) -> Self {
        Self(self.0.cmp_gt(other.0))
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        Self(self.0.max(other.0))
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        Self(self.0.min(other.0))
    }

    #[inline(always)]
    fn count_ones(self) -> Self {
        let twos = self - (self.down(1) & Self::splat(0x5555));
        let fours = (twos & Self::splat(0x3333)) + (twos.down(2) & Self::splat(0x3333));
        ((fours + fours.down(4)) & Self::splat(0x0f0f)).times(0x0101).down(8)
    }

    #[inline(always)]
    fn nonzero(self) -> u32 {
        self.is_zero().0.move_mask() as u32 ^ 0xff
    }
}

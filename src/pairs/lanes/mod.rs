//! Vectors of 16-bit numbers, in the widest instructions that the machine has.
//!
//! A [`Kernel`] is written once against [`Lanes`]. All that it calls must be `#[inline(always)]`, and it must not hand
//! vectors to closures, or that code is compiled without the instructions and runs many times slower.

mod portable;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Sub};

/// The most lanes that any vector has.
pub(super) const MOST_LANES: usize = 32;
const SPARE: &str = "rows have a vector to spare";

/// Arithmetic wraps, comparisons are signed, and a true one gives all ones.
pub(super) trait Lanes:
    Copy
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
{
    const COUNT: usize;

    fn splat(value: i16) -> Self;
    fn load(from: &[u16]) -> Self;
    /// Writes the lanes whose bits are in `keep` side by side. The rest of a vector's width may be overwritten.
    fn pack(self, keep: u32, to: &mut [u16]);
    fn up(self, bits: i32) -> Self;
    fn down(self, bits: i32) -> Self;
    fn equals(self, other: Self) -> Self;
    fn exceeds(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    fn min(self, other: Self) -> Self;
    fn count_ones(self) -> Self;
    /// A bit for each lane that is not 0.
    fn nonzero(self) -> u32;

    #[inline(always)]
    fn zero() -> Self {
        Self::splat(0)
    }

    #[inline(always)]
    fn is_zero(self) -> Self {
        self.equals(Self::zero())
    }

    #[inline(always)]
    fn times(self, factor: i16) -> Self {
        self * Self::splat(factor)
    }

    #[inline(always)]
    fn select(self, if_true: Self, if_false: Self) -> Self {
        (self & if_true) | (!self & if_false)
    }

    #[inline(always)]
    fn to_array(self) -> [u16; MOST_LANES] {
        let mut lanes = [0; MOST_LANES];
        self.pack(Self::first(Self::COUNT), &mut lanes);
        lanes
    }

    /// The bits of the first `count` lanes, or of all.
    #[inline(always)]
    fn first(count: usize) -> u32 {
        ((1u64 << count.min(Self::COUNT)) - 1) as u32
    }
}

/// Work that gives the same result in any [`Lanes`].
pub(super) trait Kernel {
    fn run<L: Lanes>(self);
}

/// A set of instructions that this machine has. Only [`Instructions::available`] makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instructions(Set);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Set {
    Portable,
    #[cfg(target_arch = "x86_64")]
    X86(x86::Extension),
}

impl Instructions {
    /// The portable path, and then ever faster ones.
    pub fn available() -> impl Iterator<Item = Self> {
        let sets = [Set::Portable].into_iter();
        #[cfg(target_arch = "x86_64")]
        let sets = sets.chain(x86::Extension::detected().map(Set::X86));
        sets.map(Self)
    }

    /// The ones that the AIs use.
    pub(crate) fn fastest() -> Self {
        Self::available().last().unwrap_or(Self(Set::Portable))
    }

    /// Such as "AVX2".
    pub fn name(self) -> &'static str {
        match self.0 {
            Set::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Set::X86(extension) => extension.name(),
        }
    }

    pub(super) fn run(self, kernel: impl Kernel) {
        match self.0 {
            Set::Portable => kernel.run::<portable::Portable>(),
            #[cfg(target_arch = "x86_64")]
            Set::X86(extension) => extension.run(kernel),
        }
    }
}

/// For each choice among eight lanes, the shuffle of bytes that packs them.
static PACKING: [[u8; 16]; 256] = {
    let (mut table, mut index) = ([[0; 16]; 256], 0);
    while index < 256 * 8 {
        let (keep, lane) = (index / 8, index % 8);
        if keep >> lane & 1 == 1 {
            let place = 2 * (keep & ((1usize << lane) - 1)).count_ones() as usize;
            (table[keep][place], table[keep][place + 1]) = (2 * lane as u8, 2 * lane as u8 + 1);
        }
        index += 1;
    }
    table
};

/// Gives a vector type its operators, each from an expression in the two sides.
macro_rules! operators {
    ($vector:ident, |$a:ident, $b:ident| $($name:ident::$method:ident => $value:expr),+ $(,)?) => {
        $(impl std::ops::$name for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                let ($a, $b) = (self.0, other.0);
                Self($value)
            }
        })+

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::splat(-1)
            }
        }
    };
}

use operators;

//! What a network is shown.

use arrayvec::ArrayVec;

/// A number of 1. The largest is 16.
pub(super) const ONE: i32 = 2048;
const MOST_FEATURES: usize = 6;

/// `part / whole` as one of a network's numbers.
pub(crate) fn ratio(part: i32, whole: i32) -> i16 {
    (i64::from(part) * i64::from(ONE) / i64::from(whole.max(1))).clamp(i16::MIN.into(), i16::MAX.into()) as i16
}

/// A block of features, one for each combination of `N` small counts.
#[derive(Clone, Copy)]
pub(crate) struct Table<const N: usize> {
    first: usize,
    sizes: [usize; N],
}

impl<const N: usize> Table<N> {
    /// It starts at the feature `first`, which is the end of the table before it.
    pub const fn new(first: usize, sizes: [usize; N]) -> Self {
        Self { first, sizes }
    }

    pub const fn end(&self) -> usize {
        let (mut features, mut axis) = (1, 0);
        while axis < N {
            (features, axis) = (features * self.sizes[axis], axis + 1);
        }
        self.first + features
    }

    /// A count past its size is taken as the largest.
    #[inline(always)]
    pub fn at(&self, counts: [usize; N]) -> u16 {
        (self.first + (0..N).fold(0, |index, axis| index * self.sizes[axis] + counts[axis].min(self.sizes[axis] - 1)))
            as u16
    }
}

/// What takes a position's patches one by one.
pub(crate) trait Patches {
    fn add<const N: usize>(&mut self, pool: usize, features: [u16; N]);
}

/// Two networks can read one position at once.
impl<A: Patches, B: Patches> Patches for (&mut A, &mut B) {
    #[inline(always)]
    fn add<const N: usize>(&mut self, pool: usize, features: [u16; N]) {
        self.0.add(pool, features);
        self.1.add(pool, features);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Patch {
    pub pool: u8,
    pub features: ArrayVec<u16, MOST_FEATURES>,
}

/// A whole position, kept.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Inputs {
    pub(super) patches: Vec<Patch>,
    pub numbers: Vec<i16>,
}

impl Inputs {
    /// Each is cut to whole 1024ths.
    pub fn of_amounts(amounts: impl IntoIterator<Item = impl Into<f64>>) -> Self {
        Self::of_numbers(amounts.into_iter().map(|amount| ratio((1024.0 * amount.into()) as i32, 1024)))
    }

    pub fn of_numbers(numbers: impl IntoIterator<Item = i16>) -> Self {
        Self { patches: Vec::new(), numbers: numbers.into_iter().collect() }
    }
}

impl Patches for Inputs {
    fn add<const N: usize>(&mut self, pool: usize, features: [u16; N]) {
        self.patches.push(Patch { pool: pool as u8, features: features.into_iter().collect() });
    }
}

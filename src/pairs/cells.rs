//! A set of places as one bitboard: 16 bits a column, the floor in the lowest.

use std::ops::{BitAnd, BitOr};

use super::{HEIGHT, VISIBLE_HEIGHT, WIDTH};

/// The distance in bits between neighbouring columns.
pub(super) const STRIDE: usize = 16;
/// The bottom row. Multiplying by it copies one column's bits into all six.
pub(super) const FLOOR: u128 = 0x0001_0001_0001_0001_0001_0001;
pub(super) const ALL_ROWS: u128 = FLOOR * ((1 << HEIGHT) - 1);
pub(super) const VISIBLE_ROWS: u128 = FLOOR * ((1 << VISIBLE_HEIGHT) - 1);

/// A set of places in a field.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cells(pub(super) u128);

impl Cells {
    /// The set of one place; empty if it lies outside the field.
    pub fn at(x: usize, y: usize) -> Self {
        Self(if x < WIDTH && y < HEIGHT { 1 << (x * STRIDE + y) } else { 0 })
    }

    /// Whether the place is in the set.
    pub fn contains(self, x: usize, y: usize) -> bool {
        !(self & Self::at(x, y)).is_empty()
    }

    /// Whether the set has no place.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of places.
    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Each `(x, y)`, column by column from the floor up.
    pub fn iter(self) -> impl Iterator<Item = (usize, usize)> {
        let mut rest = self.0;
        std::iter::from_fn(move || {
            let index = (rest != 0).then(|| rest.trailing_zeros() as usize)?;
            rest &= rest - 1;
            Some((index / STRIDE, index % STRIDE))
        })
    }

    /// The visible places that share a side with one of these.
    pub(super) fn neighbours(self) -> Self {
        Self((self.0 << 1 | self.0 >> 1 | self.0 << STRIDE | self.0 >> STRIDE) & VISIBLE_ROWS)
    }

    pub(super) fn column(self, x: usize) -> u16 {
        (self.0 >> (x * STRIDE)) as u16
    }
}

impl BitAnd for Cells {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Cells {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

//! A set of a roster's units.

use std::cmp::Ordering;
use std::ops::{BitAnd, BitOr, Sub};

use serde::{Deserialize, Serialize};

use super::MAX_UNITS;

/// Units, by their places in a roster. Of two teams, the one with the first unit in which they differ sorts first.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(from = "Vec<u8>", into = "Vec<u8>")]
pub struct Team([u64; MAX_UNITS / 64]);

impl Team {
    /// Whether a unit is in it.
    pub fn has(self, unit: usize) -> bool {
        self.0.get(unit / 64).is_some_and(|word| word >> (unit % 64) & 1 == 1)
    }

    /// The team and one more unit.
    ///
    /// # Panics
    /// If no roster could have that unit.
    #[must_use]
    pub fn with(mut self, unit: usize) -> Self {
        self.0[unit / 64] |= 1 << (unit % 64);
        self
    }

    /// The team less one unit.
    #[must_use]
    pub fn without(self, unit: usize) -> Self {
        self - Self::default().with(unit)
    }

    /// How many units it has.
    pub fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    /// Whether it has none.
    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    /// Its units, in the roster's order.
    pub fn iter(mut self) -> impl Iterator<Item = usize> + Clone {
        let mut index = 0;
        std::iter::from_fn(move || {
            while *self.0.get(index)? == 0 {
                index += 1;
            }
            let bit = self.0[index].trailing_zeros() as usize;
            self.0[index] &= self.0[index] - 1;
            Some(64 * index + bit)
        })
    }

    fn merged(self, other: Self, merge: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|index| merge(self.0[index], other.0[index])))
    }
}

impl BitOr for Team {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.merged(other, u64::bitor)
    }
}

impl BitAnd for Team {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.merged(other, u64::bitand)
    }
}

impl Sub for Team {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.merged(other, |own, other| own & !other)
    }
}

impl Ord for Team {
    fn cmp(&self, other: &Self) -> Ordering {
        other.0.map(u64::reverse_bits).cmp(&self.0.map(u64::reverse_bits))
    }
}

impl PartialOrd for Team {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl FromIterator<usize> for Team {
    fn from_iter<I: IntoIterator<Item = usize>>(units: I) -> Self {
        units.into_iter().fold(Self::default(), Self::with)
    }
}

impl From<Vec<u8>> for Team {
    fn from(units: Vec<u8>) -> Self {
        units.into_iter().map(usize::from).collect()
    }
}

impl From<Team> for Vec<u8> {
    fn from(team: Team) -> Self {
        team.iter().map(|unit| unit as u8).collect()
    }
}

impl std::fmt::Debug for Team {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

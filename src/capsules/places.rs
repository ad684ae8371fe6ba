//! A set of places in a bottle.

use super::{HEIGHT, WIDTH};

/// Some of a bottle's places.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Places(pub(super) u128);

pub(super) fn bit(x: usize, y: usize) -> u128 {
    if x < WIDTH && y < HEIGHT { 1 << (y * WIDTH + x) } else { 0 }
}

impl Places {
    /// Whether a place is among them. None outside the bottle is.
    pub fn contains(self, x: usize, y: usize) -> bool {
        self.0 & bit(x, y) != 0
    }

    /// Whether there are none.
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Their x and y, row by row from the floor.
    pub fn iter(mut self) -> impl Iterator<Item = (usize, usize)> {
        std::iter::from_fn(move || {
            let index = (self.0 != 0).then_some(self.0.trailing_zeros() as usize)?;
            self.0 &= self.0 - 1;
            Some((index % WIDTH, index / WIDTH))
        })
    }
}

impl FromIterator<(usize, usize)> for Places {
    fn from_iter<I: IntoIterator<Item = (usize, usize)>>(places: I) -> Self {
        Self(places.into_iter().fold(0, |all, (x, y)| all | bit(x, y)))
    }
}

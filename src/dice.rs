//! Chance that is the same on every machine.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

/// A generator that gives the same numbers on every machine.
#[derive(Clone, Debug, PartialEq)]
pub struct Dice(Pcg32);

impl Dice {
    /// The same seed gives the same numbers.
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::seed_from_u64(seed))
    }

    /// A seed for something else.
    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to, but not including, `end`.
    pub fn below(&mut self, end: usize) -> usize {
        ((u64::from(self.0.next_u32()) * end as u64) >> 32) as usize
    }

    /// True so many times in a hundred.
    pub fn passes(&mut self, percent: i32) -> bool {
        percent > 0 && (self.below(100) as i32) < percent
    }

    /// The place of one weight, by its share of them all. `None` if all are 0.
    pub fn weighted(&mut self, mut weights: impl Iterator<Item = u32> + Clone) -> Option<usize> {
        let (drawn, mut sum) = (self.below(weights.clone().sum::<u32>() as usize) as u32, 0);
        weights.position(|weight| {
            sum += weight;
            sum > drawn
        })
    }

    /// One of the items, unless there are none.
    pub fn pick<T: Clone>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).cloned()
    }

    /// Puts the items in a random order.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

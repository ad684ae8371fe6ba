//! A Markov model of the capsules: what has followed what in this round.

use serde::{Deserialize, Serialize};

use super::{Capsule, Colour};

/// Each capsule counts as seen this often after each other before the round begins, as a round shows only about a hundred.
const PRIOR: u32 = 2;

/// How often each of the nine capsules has followed each. It knows nothing of the generator or the seed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transitions([[u8; 9]; 9]);

fn kind(Capsule([first, second]): Capsule) -> usize {
    3 * first as usize + second as usize
}

impl Transitions {
    /// Counts that `next` has followed `last`.
    pub fn note(&mut self, last: Capsule, next: Capsule) {
        let count = &mut self.0[kind(last)][kind(next)];
        *count = count.saturating_add(1);
    }

    /// The odds of what follows `last`. A capsule can be turned over, so the nine are six.
    pub fn after(&self, last: Capsule) -> Odds {
        let seen = |capsule| PRIOR + u32::from(self.0[kind(last)][kind(capsule)]);
        Odds(Odds::KINDS.map(|Capsule([first, second])| {
            seen(Capsule([first, second])) + if first == second { 0 } else { seen(Capsule([second, first])) }
        }))
    }
}

/// The chances of six kinds of capsule. The default is those of nine equally likely ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Odds([u32; 6]);

impl Default for Odds {
    fn default() -> Self {
        Self([1, 1, 1, 2, 2, 2])
    }
}

impl Odds {
    const KINDS: [Capsule; 6] = {
        let [yellow, red, blue] = Colour::ALL;
        [
            Capsule([yellow; 2]),
            Capsule([red; 2]),
            Capsule([blue; 2]),
            Capsule([yellow, red]),
            Capsule([yellow, blue]),
            Capsule([red, blue]),
        ]
    };

    /// The shares of a round in which nothing has been seen yet.
    pub(super) fn prior() -> Self {
        Transitions::default().after(Self::KINDS[0])
    }

    /// Each kind with its share of [`Odds::total`].
    pub fn shares(self) -> impl Iterator<Item = (Capsule, u32)> {
        Self::KINDS.into_iter().zip(self.0)
    }

    /// The sum of the shares.
    pub fn total(self) -> u32 {
        self.0.iter().sum()
    }
}

//! The rivals of the tower. Each pulls by habit, until the end is near enough for it to count.

use serde::{Deserialize, Serialize};

use crate::game::{Ladder, Rival};
use crate::locale::Key;
use crate::tower::Place;

/// The blocks that a rival likes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Habit {
    Middles,
    Sides,
    Low,
    High,
}

impl Habit {
    /// How much it likes a pull: more than any steadiness, and less than a win.
    pub fn liking(self, pull: Place, layers: usize) -> f64 {
        let height = pull.layer as f64 / layers as f64;
        40.0 * match self {
            Self::Middles => f64::from(pull.slot == 1),
            Self::Sides => f64::from(pull.slot != 1),
            Self::Low => 1.0 - height,
            Self::High => height,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Character {
    /// How far it sees a forced result, in moves.
    pub(super) sight: u32,
    pub(super) habit: Habit,
}

pub(crate) const RIVALS: Ladder<Character> = Ladder(&[
    (Rival::Dot, 400, Key("tower-style-dot"), Character { sight: 0, habit: Habit::Middles }),
    (Rival::Clover, 490, Key("tower-style-clover"), Character { sight: 3, habit: Habit::Low }),
    (Rival::Bramble, 610, Key("tower-style-bramble"), Character { sight: 7, habit: Habit::Sides }),
    (Rival::Juniper, 770, Key("tower-style-juniper"), Character { sight: 10, habit: Habit::High }),
    (Rival::Marlow, 880, Key("tower-style-marlow"), Character { sight: 12, habit: Habit::Middles }),
    (Rival::Inka, 1050, Key("tower-style-inka"), Character { sight: 16, habit: Habit::Sides }),
]);

//! The rivals of auto chess. Each is a level that leaves a part of the game out.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::autochess::play::Action;
use crate::game::{Ladder, Rival};
use crate::locale::Key;

/// What a rival never does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Neglect {
    pub(super) experience: bool,
    pub(super) rolls: bool,
    pub(super) items: bool,
}

impl Neglect {
    const NOTHING: Self = Self { experience: false, rolls: false, items: false };

    pub(super) fn allows(self, action: Action) -> bool {
        match action {
            Action::Level => !self.experience,
            Action::Roll => !self.rolls,
            _ => true,
        }
    }
}

#[rustfmt::skip]
pub(crate) const RIVALS: Ladder<(Level, Neglect)> = Ladder(&[
    (Rival::Pip, 400, Key("autochess-style-pip"), (Level::Greedy, Neglect { experience: true, items: true, rolls: true })),
    (Rival::Clover, 810, Key("autochess-style-clover"), (Level::Greedy, Neglect { experience: true, ..Neglect::NOTHING })),
    (Rival::Bramble, 1540, Key("autochess-style-bramble"), (Level::Greedy, Neglect::NOTHING)),
    (Rival::Saffron, 1940, Key("autochess-style-saffron"), (Level::Easy, Neglect { rolls: true, ..Neglect::NOTHING })),
    (Rival::Marlow, 2290, Key("autochess-style-marlow"), (Level::Normal, Neglect { rolls: true, ..Neglect::NOTHING })),
    (Rival::Velvet, 2490, Key("autochess-style-velvet"), (Level::Hard, Neglect::NOTHING)),
]);

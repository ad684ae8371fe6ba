//! Personal bests, as a stored document.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Document;
use crate::game::{Bests as _, Count};
use crate::games::GameKind;
use crate::games::{AllBests, Listed, with_game};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Bests {
    pub games: AllBests,
}

impl Bests {
    fn with(mut self, before: &Self, now: &Self, count: Count) -> Self {
        for game in GameKind::ALL {
            with_game!(game, G => G::bests_mut(&mut self.games).merge(G::bests(&before.games), G::bests(&now.games), count));
        }
        self
    }
}

impl Document for Bests {
    const NAME: &'static str = "bests";
    const VERSION: u32 = 1;

    fn merged(self, before: &Self, now: &Self) -> Self {
        self.with(before, now, |own, before, now| own.saturating_add(now.saturating_sub(before)))
    }

    fn joined(&self, backup: Self) -> Self {
        self.clone().with(self, &backup, |own, _, backup| own.max(backup))
    }
}

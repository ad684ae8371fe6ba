//! The choices that a game starts with.

use serde::{Deserialize, Serialize};

use crate::capsules::{DealError, MAX_LEVEL, Setup, Speed, Steering};
use crate::controls::KeyRepeat;

/// The settings of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The level of each seat: one alone, two in a match.
    pub levels: Vec<u8>,
    /// Gravity, and the worth of a virus.
    pub speed: Speed,
    /// Whether a lone player goes on to the next level, up to the last.
    pub marathon: bool,
    /// Rounds that win a match: 1 to 9.
    pub first_to: u8,
    /// How held directions repeat.
    pub repeat: KeyRepeat,
    /// The bottle of each round, in place of the level's. The seed's capsules follow its queue.
    pub start: Option<Setup>,
}

impl Rules {
    /// One level alone.
    pub fn solo(level: u8, speed: Speed) -> Self {
        Self { levels: vec![level], speed, marathon: false, first_to: 1, repeat: Steering::REPEAT, start: None }
    }

    /// A match of first to three.
    pub fn versus(levels: [u8; 2], speed: Speed) -> Self {
        Self { levels: levels.to_vec(), first_to: 3, ..Self::solo(0, speed) }
    }

    /// Says which setting is out of range, if one is.
    pub fn check(&self) -> Result<(), String> {
        if !(1..=2).contains(&self.levels.len()) {
            return Err(format!("capsules takes 1 or 2 players, not {}", self.levels.len()));
        }
        if let Some(level) = self.levels.iter().find(|level| **level > MAX_LEVEL) {
            return Err(DealError::NoSuchLevel(*level).to_string());
        }
        if !(1..=9).contains(&self.first_to) {
            return Err(format!("a match is first to 1 to 9 rounds, not {}", self.first_to));
        }
        if self.marathon && (self.levels.len() > 1 || self.start.is_some()) {
            return Err("a marathon is for one player, from a level's own bottle".to_owned());
        }
        if let Some(Setup { mut bottle, .. }) = self.start {
            bottle.resolve();
            if bottle.viruses() == 0 {
                return Err("a game needs a virus that does not clear by itself".to_owned());
            }
            if bottle.is_blocked() {
                return Err("a game needs room under the neck for its first capsule".to_owned());
            }
        }
        self.repeat.check()
    }
}

/// What differs between the versions of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edition {
    /// Otherwise a direction that is held at a spawn is a new press.
    pub carries_repeat: bool,
    pub throws_slowly_on_low: bool,
    pub garbage_attacks: bool,
}

impl Edition {
    pub fn of(rules_version: u32) -> Self {
        let since_2 = rules_version >= 2;
        Self { carries_repeat: since_2, throws_slowly_on_low: since_2, garbage_attacks: since_2 }
    }
}

//! The choices that a game starts with.

use serde::{Deserialize, Serialize};

use super::nuisance::{ALL_CLEAR_BONUS, BASE_POINTS};
use crate::controls::KeyRepeat;
use crate::pairs::Setup;

/// The settings of one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// 1 for endless play, 2 for a match.
    pub players: usize,
    /// 3 to 5.
    pub colours: u8,
    /// Rounds that win a match: 1 to 9.
    pub first_to: u8,
    /// How held directions repeat.
    pub repeat: KeyRepeat,
    /// Ends a game for one after this many pairs.
    pub pair_limit: Option<u32>,
    /// Where each round begins. The seed's pairs follow its queue.
    pub start: Option<Setup>,
}

impl Rules {
    /// The arcade's key repeat.
    pub const REPEAT: KeyRepeat = KeyRepeat { delay: 8, interval: 2 };

    /// Endless play with four colours.
    pub fn solo() -> Self {
        Self { players: 1, colours: 4, first_to: 1, repeat: Self::REPEAT, pair_limit: None, start: None }
    }

    /// A match with four colours.
    pub fn versus(first_to: u8) -> Self {
        Self { players: 2, first_to, ..Self::solo() }
    }

    /// Says which setting is out of range, if one is.
    pub fn check(&self) -> Result<(), String> {
        if !(1..=2).contains(&self.players) {
            return Err(format!("pairs takes 1 or 2 players, not {}", self.players));
        }
        if !(3..=5).contains(&self.colours) {
            return Err(format!("pairs takes 3 to 5 colours, not {}", self.colours));
        }
        if !(1..=9).contains(&self.first_to) {
            return Err(format!("a match is first to 1 to 9 rounds, not {}", self.first_to));
        }
        if self.pair_limit.is_some() && self.players > 1 {
            return Err("only a game for one can have a limit on pairs".to_owned());
        }
        self.repeat.check()
    }
}

/// What differs between the versions of the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Edition {
    /// For each row of soft drop.
    pub drop_points: u32,
    pub all_clear_points: u32,
}

impl Edition {
    pub fn of(rules_version: u32) -> Self {
        match rules_version {
            ..=1 => Self { drop_points: 0, all_clear_points: 0 },
            _ => Self { drop_points: 1, all_clear_points: ALL_CLEAR_BONUS * BASE_POINTS },
        }
    }
}

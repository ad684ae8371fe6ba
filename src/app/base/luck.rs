//! The one source of chance in the window.

use bevy::prelude::*;
use jiff::Timestamp;

use crate::dice::Dice;

/// Deals the games whose seeds nobody chose. A test replaces it, and so plays the same games each time.
#[derive(Resource)]
pub struct Luck(pub Dice);

impl Default for Luck {
    fn default() -> Self {
        Self(Dice::new(Timestamp::now().as_microsecond().unsigned_abs()))
    }
}

impl Luck {
    /// Short enough to type after `--seed`.
    pub fn number(&mut self) -> u64 {
        self.0.below(1_000_000) as u64
    }
}

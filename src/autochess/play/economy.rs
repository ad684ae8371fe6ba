//! Gold and experience.

use serde::{Deserialize, Serialize};

/// Four gold buys four experience.
pub const EXPERIENCE: u32 = 4;
/// Interest stops growing at ten times this.
pub(crate) const MOST_INTEREST: u32 = 5;
pub(super) const FREE_EXPERIENCE: u32 = 2;

/// What it takes to leave a level. `None` at the highest.
pub fn experience_needed(level: u8) -> Option<u32> {
    [2, 2, 6, 10, 20, 36, 48, 80].get(usize::from(level).checked_sub(1)?).copied()
}

/// One for each ten held, up to five.
pub fn interest(gold: u32) -> u32 {
    (gold / 10).min(MOST_INTEREST)
}

/// The gold that a round begins with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Income {
    /// What everyone gets.
    pub base: u32,
    /// For winning the last duel.
    pub win: u32,
    /// By traits.
    pub plunder: u32,
    /// On the gold held, those two included.
    pub interest: u32,
    /// For a run of wins or of losses.
    pub streak: u32,
}

impl Income {
    /// After `played` rounds, for one who holds `gold`.
    pub fn new(played: usize, gold: u32, streak: i32, has_won: bool, plunder: u32) -> Self {
        let streak = match streak.unsigned_abs() {
            ..3 => 0,
            3..5 => 1,
            5 => 2,
            _ => 3,
        };
        let (base, win) = ([2, 2, 3, 4].get(played).copied().unwrap_or(5), u32::from(has_won));
        Self { base, win, plunder, interest: interest(gold + win + plunder), streak }
    }

    /// All of it.
    pub fn total(&self) -> u32 {
        self.base + self.win + self.plunder + self.interest + self.streak
    }
}

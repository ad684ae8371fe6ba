//! What a record keeps of a game's end.

use serde::{Deserialize, Serialize};

/// A level that a lone player cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Split {
    /// The level.
    pub level: u8,
    /// What dealt it.
    pub seed: u16,
    /// From its first tick of play to the last virus.
    pub ticks: u32,
}

/// How a game stood when it was saved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct End {
    /// Ticks played.
    pub ticks: u32,
    /// Whether it was played to its end.
    pub finished: bool,
    /// The rounds that each seat won, or the levels that it cleared.
    pub wins: Vec<u8>,
    /// Each seat's points over all rounds.
    pub scores: Vec<u64>,
    /// The rows of each seat's last bottle.
    pub bottles: Vec<Vec<String>>,
    /// The levels cleared alone.
    pub splits: Vec<Split>,
}

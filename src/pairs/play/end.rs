//! What a record keeps of a game's end.

use serde::{Deserialize, Serialize};

use crate::pairs::Field;

/// How a game stood when it was saved. Each list has an entry for each seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct End {
    /// Ticks played.
    pub ticks: u32,
    /// Whether it was played to its end.
    pub finished: bool,
    /// Rounds won.
    pub wins: Vec<u8>,
    /// Points over all rounds.
    pub scores: Vec<u64>,
    /// The most links in one chain.
    pub longest_chains: Vec<u32>,
    /// The last fields.
    pub fields: Vec<Field>,
}

//! What a move is worth, in units that a player knows.

use serde::{Deserialize, Serialize};

use crate::locale::{Message, fixed, msg, rounded};

/// What the moves of a position are measured in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Unit {
    /// Percentage points of the chance to win.
    WinChance,
    /// Percentage points of the chance of a place in the top half.
    TopHalf,
    /// Links of the best chain still to come.
    Links,
    /// Seconds to clear. A worth is minus that, so that more is better.
    Seconds,
    /// Safe moves left.
    Moves,
}

impl Unit {
    /// "24 points of win chance", "1.5 links".
    pub fn amount(self, amount: f64) -> Message {
        let amount = self.figure(amount);
        match self {
            Self::WinChance => msg!("unit-win-chance", amount),
            Self::TopHalf => msg!("unit-top-half", amount),
            Self::Links => msg!("unit-links", amount),
            Self::Seconds => msg!("unit-seconds", amount),
            Self::Moves => msg!("unit-moves", amount),
        }
    }

    /// The number alone, with no more digits than it can vouch for.
    pub fn figure(self, amount: f64) -> Message {
        let is_whole = amount.abs() >= 9.95 || (amount - amount.round()).abs() < 0.05;
        if is_whole { rounded(amount) } else { fixed(amount, 1) }
    }

    /// What a player's standing is called.
    pub fn title(self) -> Message {
        match self {
            Self::WinChance => msg!("unit-win-chance-title"),
            Self::TopHalf => msg!("unit-top-half-title"),
            Self::Links => msg!("unit-links-title"),
            Self::Seconds => msg!("unit-seconds-title"),
            Self::Moves => msg!("unit-moves-title"),
        }
    }

    /// A worth as the figure that [`Unit::title`] names.
    pub fn standing(self, worth: f64) -> f64 {
        if self == Self::Seconds { -worth } else { worth }
    }
}

/// How the costs of a position are read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// Of every worth and cost.
    pub unit: Unit,
    /// The least cost of a mistake.
    pub mistake: f64,
    /// The gap under which two moves cannot be told apart.
    pub noise: f64,
    /// The playouts of each move that check a slip.
    pub playouts: u32,
}

/// A move, and how its player stands after it.
#[derive(Clone, Debug, PartialEq)]
pub struct Worth<Move> {
    /// The move.
    pub play: Move,
    /// In the position's [`Unit`]. More is better.
    pub value: f64,
    /// Whether it loses at once.
    pub loses: bool,
}

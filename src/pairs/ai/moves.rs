//! A placed pair and what it sets off.

use serde::{Deserialize, Serialize};

use crate::locale::{Message, msg};
use crate::pairs::{Chain, Field, Pair, Placement};

/// One pair, placed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// Where it goes. In JSON, `column` and `rotation`.
    #[serde(flatten)]
    pub placement: Placement,
    /// Its colours.
    pub pair: Pair,
    /// Whether the pair is the AI's guess at what comes after the previews.
    pub guessed: bool,
    /// The links that it fires.
    pub chain: u32,
    /// The points that it scores.
    pub points: u32,
    /// What it is for. Only the move in hand of a look-ahead AI has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub intent: Option<Intent>,
}

/// What a move is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Intent {
    /// To lengthen the chain.
    Build,
    /// To fire the chain that it was building.
    Fire,
    /// To cancel nuisance before it falls.
    Counter,
    /// To spoil the other field with a small chain, and keep the main one.
    Harass,
    /// To clear nuisance off its own field.
    Dig,
    /// To send more than the other field can answer or hold.
    Finish,
}

impl Intent {
    /// As in "Building".
    pub fn title(self) -> Message {
        match self {
            Self::Build => msg!("pairs-intent-build"),
            Self::Fire => msg!("pairs-intent-fire"),
            Self::Counter => msg!("pairs-intent-counter"),
            Self::Harass => msg!("pairs-intent-harass"),
            Self::Dig => msg!("pairs-intent-dig"),
            Self::Finish => msg!("pairs-intent-finish"),
        }
    }
}

impl Move {
    /// Places the pair on `field` and lets it resolve.
    pub(super) fn play(field: &mut Field, pair: Pair, placement: Placement) -> (Self, Chain) {
        field.place(pair, placement);
        let chain = field.resolve();
        (Self { placement, pair, guessed: false, chain: chain.links, points: chain.score, intent: None }, chain)
    }
}

/// The reachable placements, less those that only swap two halves of one colour, for [`Placement::among`].
pub(super) fn distinct_placements(field: &Field, pair: Pair) -> u32 {
    const UPRIGHT: u32 = 0x11_1111;
    let reachable = field.reachable();
    // Flipped is two bits above upright, and left in the next column is six above right.
    let twins = (reachable & UPRIGHT) << 2 | (reachable & UPRIGHT << 1) << 6;
    if pair.axis == pair.partner { reachable & !twins } else { reachable }
}

/// "a 4-chain", "an 8-chain".
pub(crate) fn a_chain(links: u32) -> Message {
    msg!("pairs-a-chain", links)
}

pub(super) fn describe_firing(chain: Chain) -> Message {
    match chain.links {
        1 => msg!("pairs-clears-cleared-cells", cleared = chain.cleared),
        links => msg!("pairs-fires-points", chain = a_chain(links), points = chain.score),
    }
}

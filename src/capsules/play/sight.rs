//! What a player can see. An AI is given this and never the game, so it cannot know the seed.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use crate::capsules::{Bottle, Capsule, Setup, Speed, Steering, Transitions};

/// The other side of a match, as it shows on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written", into = "Written")]
#[non_exhaustive]
pub struct Rival {
    /// Its bottle, once any cascade in it has ended.
    pub bottle: Bottle,
    /// The halves on their way to it.
    pub incoming: u8,
    /// The frames by which its cascade will outlast this side's. Negative if it ends sooner.
    pub busy: i16,
}

/// A rival in JSON: a position's `rows` and `links`, beside the rest.
#[derive(Serialize, Deserialize)]
struct Written {
    #[serde(flatten)]
    setup: Setup,
    #[serde(default)]
    incoming: u8,
    #[serde(default)]
    busy: i16,
}

impl From<Written> for Rival {
    fn from(Written { mut setup, incoming, busy }: Written) -> Self {
        setup.bottle.resolve();
        Self { bottle: setup.bottle, incoming, busy }
    }
}

impl From<Rival> for Written {
    fn from(Rival { bottle, incoming, busy }: Rival) -> Self {
        Self { setup: Setup { bottle, ..Setup::default() }, incoming, busy }
    }
}

/// One seat's view of the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sight {
    /// The bottle as it will be once any cascade in it has ended.
    pub bottle: Bottle,
    /// The capsule in hand, if one is, then the preview.
    pub queue: ArrayVec<Capsule, 2>,
    /// The capsule in play.
    pub steering: Option<Steering>,
    /// The game's speed.
    pub speed: Speed,
    /// Capsules so far, which quicken gravity.
    pub placed: u32,
    /// What has followed what among the capsules shown in this round.
    pub seen: Transitions,
    /// Whether there is an opponent to send combos to.
    pub is_match: bool,
    /// The halves on their way, with those that the opponent's cascade will send.
    pub incoming: u8,
    /// The other side, in a match.
    pub rival: Option<Rival>,
}

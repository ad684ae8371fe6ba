//! A placed pair and what it sets off.

use serde::{Deserialize, Serialize};

use crate::pairs::{Chain, Field, Pair, Placement, Rotation};
use crate::text::thousands;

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
}

impl Move {
    /// Places the pair on `field` and lets it resolve.
    pub(super) fn play(field: &mut Field, pair: Pair, placement: Placement) -> (Self, Chain) {
        field.place(pair, placement);
        let chain = field.resolve();
        (Self { placement, pair, guessed: false, chain: chain.links, points: chain.score }, chain)
    }
}

/// The reachable placements, less those that only swap two halves of one colour.
pub(super) fn distinct_placements(field: &Field, pair: Pair) -> impl Iterator<Item = Placement> + use<> {
    let field = *field;
    field.placements().filter(move |placement| {
        let is_mirror = pair.axis == pair.partner && matches!(placement.rotation(), Rotation::Down | Rotation::Left);
        !is_mirror || !field.placements().any(|other| other == placement.swapped())
    })
}

/// "a 4-chain", "an 8-chain".
pub(super) fn a_chain(links: u32) -> String {
    format!("{} {links}-chain", if matches!(links, 8 | 11 | 18) { "an" } else { "a" })
}

pub(super) fn describe_firing(chain: Chain) -> String {
    match chain.links {
        1 => format!("clears {} cells", chain.cleared),
        links => format!("fires {} for {} points", a_chain(links), thousands(chain.score.into())),
    }
}

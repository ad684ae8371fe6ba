//! What one player knows: its own things, and the others as they were when the round began.

use serde::{Deserialize, Serialize};

use super::{Player, Pool};
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::set::Set;

/// Another player, as scouting shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rival {
    /// Its seat.
    pub seat: usize,
    /// Its health.
    pub health: i32,
    /// Its level.
    pub level: u8,
    /// Its gold.
    pub gold: u32,
    /// The team of its last fight.
    pub board: Lineup,
    /// Its other units.
    pub bench: Vec<Piece>,
    /// Whether it can be the next opponent.
    pub may_be_next: bool,
}

/// All that an AI or an adviser is told. It has no seed, no pool and no other shop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Sight {
    /// The rounds played so far.
    pub round: usize,
    /// The player itself.
    pub own: Player,
    /// The others that are still in.
    pub rivals: Vec<Rival>,
}

impl Sight {
    /// The pool, as far as scouting can tell: less every copy in sight.
    pub(crate) fn pool(&self, set: &Set) -> Pool {
        let mut pool = Pool::full(set);
        let theirs = self
            .rivals
            .iter()
            .flat_map(|rival| rival.board.iter().map(|(_, piece)| piece).chain(rival.bench.iter().copied()));
        let offered = self.own.shop.into_iter().flatten().map(|kind| Piece::new(kind, 1));
        for piece in self.own.pieces().map(|(_, piece)| piece).chain(offered).chain(theirs) {
            let left = &mut pool.0[usize::from(piece.kind)];
            *left = left.saturating_sub(piece.copies());
        }
        pool
    }

    /// The teams that the next fight can be against.
    pub(crate) fn next_foes(&self, set: &Set) -> Vec<Lineup> {
        let rivals = self.rivals.iter().filter(|rival| rival.may_be_next).map(|rival| rival.board);
        set.round(self.round).creeps.map_or_else(|| rivals.collect(), |creeps| vec![creeps])
    }
}

//! The counter lab: what beats what, by simulated fights.

mod archetype;
mod counters;
mod equilibrium;

pub use archetype::{Archetype, Archetypes, GOLD, SIZE, label};
pub use counters::{Counters, Sample, Tournament};
pub use equilibrium::Equilibrium;

use serde::{Deserialize, Serialize};

use super::fight::fight;
use super::lineup::Lineup;
use super::set::Set;
use crate::locale::{Message, msg};

/// Many fights between two teams.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Duel {
    /// Each side's wins.
    pub wins: [u32; 2],
    /// The fights that left nobody.
    pub draws: u32,
    /// The mean length of a fight.
    pub seconds: f64,
}

impl Duel {
    /// One fight for each seed.
    pub(crate) fn fought(set: &Set, teams: [&Lineup; 2], seeds: impl Iterator<Item = u64>) -> Self {
        let mut duel = Self::default();
        for outcome in seeds.map(|seed| fight(set, teams, seed)) {
            *outcome.winner.map_or(&mut duel.draws, |winner| &mut duel.wins[winner]) += 1;
            duel.seconds += f64::from(outcome.milliseconds) / 1000.0;
        }
        Self { seconds: duel.seconds / f64::from(duel.fights().max(1)), ..duel }
    }

    /// How many there were.
    pub fn fights(&self) -> u32 {
        self.wins[0] + self.wins[1] + self.draws
    }

    /// The first side's share of them, in which a draw counts half.
    pub fn share(&self) -> f64 {
        (f64::from(self.wins[0]) + f64::from(self.draws) / 2.0) / f64::from(self.fights().max(1))
    }

    /// To follow the first side's name: `wins 113, draws 82 and loses 5 of 200 fights`.
    pub fn describe(&self) -> Message {
        let [wins, draws, losses] = [self.wins[0], self.draws, self.wins[1]];
        msg!("autochess-wins-draws-loses", wins, draws, losses, fights = self.fights())
    }
}

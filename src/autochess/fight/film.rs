//! A fight with all that happened in it, to be shown or studied.

use super::fighter::TENTHS;
use super::{Fight, Outcome};
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::set::Set;

/// A kind of damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Harm {
    /// Armour lessens it.
    Physical,
    /// Magic resistance lessens it.
    Magic,
    /// Nothing lessens it.
    True,
}

/// What a unit's bars show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Vitals {
    /// 0 once it has fallen.
    pub health: i32,
    /// Its full health.
    pub most_health: i32,
    /// Damage that it takes before health.
    pub shield: i32,
    pub(super) mana: i32,
}

impl Vitals {
    /// Its mana.
    pub fn mana(&self) -> i32 {
        self.mana / TENTHS
    }
}

/// Something that happens. `who`, `whom` and `by` are places among the actors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum Event {
    /// A step or a leap begins. The hex is taken at once.
    Step { who: usize, to: u8 },
    /// An attack lands or misses.
    Attack { who: usize, whom: usize, is_dodged: bool, is_critical: bool },
    /// An ability, once for each hex that it is centred on.
    Cast { who: usize, hex: u8 },
    /// Damage to a shield or to health.
    Hurt { who: usize, by: usize, amount: i32, harm: Harm },
    /// Health restored.
    Heal { who: usize, by: usize, amount: i32 },
    /// A unit cannot act for a time.
    Stun { who: usize, milliseconds: u32 },
    /// Its bars change.
    Vitals { who: usize, vitals: Vitals },
}

/// A unit of a film, as it starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Actor {
    /// 0 is the near side.
    pub side: usize,
    /// The unit.
    pub piece: Piece,
    hex: u8,
    vitals: Vitals,
}

/// A unit at one moment. Times are in milliseconds from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Pose {
    /// Where it is, or is going.
    pub hex: u8,
    /// The hex that it last left, and when.
    pub left: Option<(u8, u32)>,
    /// Its bars.
    pub vitals: Vitals,
    /// When it fell.
    pub fell: Option<u32>,
    /// When its last stun ends.
    pub stunned_until: u32,
    /// The damage that it has dealt so far, by [`Harm`].
    pub dealt: [i32; 3],
    /// The damage that it has taken.
    pub taken: i32,
    /// The health that it has restored.
    pub healed: i32,
}

/// A whole fight.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Film {
    /// The first team's units, and then the second's.
    pub actors: Vec<Actor>,
    /// In order, each with its time in milliseconds.
    pub events: Vec<(u32, Event)>,
    /// How it ends.
    pub outcome: Outcome,
}

impl Film {
    /// The same fight as [`fight`](super::fight) plays.
    pub fn of(set: &Set, teams: [&Lineup; 2], seed: u64) -> Self {
        let mut fight = Fight { events: Some(Vec::new()), ..Fight::new(set, teams, seed) };
        let actors = fight.fighters.iter().map(|each| Actor {
            side: each.side,
            piece: each.piece,
            hex: each.hex,
            vitals: each.vitals,
        });
        Self { actors: actors.collect(), outcome: fight.run(), events: fight.events.unwrap_or_default() }
    }

    /// Each actor, after all that has happened by a time.
    pub fn at(&self, milliseconds: u32) -> Vec<Pose> {
        let start = |&Actor { hex, vitals, .. }: &Actor| Pose {
            hex,
            left: None,
            vitals,
            fell: None,
            stunned_until: 0,
            dealt: [0; 3],
            taken: 0,
            healed: 0,
        };
        let mut poses: Vec<Pose> = self.actors.iter().map(start).collect();
        let add = |sum: &mut i32, amount: i32| *sum = sum.saturating_add(amount);
        for &(time, event) in self.events.iter().take_while(|(time, _)| *time <= milliseconds) {
            match event {
                Event::Step { who, to } => (poses[who].left, poses[who].hex) = (Some((poses[who].hex, time)), to),
                Event::Hurt { who, by, amount, harm } => {
                    add(&mut poses[by].dealt[harm as usize], amount);
                    add(&mut poses[who].taken, amount);
                }
                Event::Heal { by, amount, .. } => add(&mut poses[by].healed, amount),
                Event::Stun { who, milliseconds } => {
                    poses[who].stunned_until = poses[who].stunned_until.max(time + milliseconds)
                }
                Event::Vitals { who, vitals } => {
                    poses[who].vitals = vitals;
                    poses[who].fell = poses[who].fell.or((vitals.health == 0).then_some(time));
                }
                Event::Attack { .. } | Event::Cast { .. } => {}
            }
        }
        poses
    }
}

//! A unit in a fight, with its stars, items and traits worked in.

use super::Vitals;
use super::blows::share;
use crate::autochess::hex::{self, Hexes};
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::set::{Bonus, Kind, Role, Set, Stat, force_at};

/// Mana is counted in tenths, as a blow may give less than one.
pub(super) const TENTHS: i32 = 10;
/// Five attacks a second.
const FASTEST: i32 = 500;

pub(super) struct Fighter<'a> {
    pub piece: Piece,
    pub kind: &'a Kind,
    pub side: usize,
    pub hex: u8,
    /// The hexes that it can hit from there.
    pub reach: Hexes,
    pub vitals: Vitals,
    pub bonus: Bonus,
    pub armour: i32,
    pub resist: i32,
    pub target: Option<usize>,
    pub will_leap: bool,
    /// Both since it last fought.
    pub came_from: Option<u8>,
    pub has_turned_back: bool,
}

impl<'a> Fighter<'a> {
    pub(crate) fn muster(set: &'a Set, lineup: &Lineup, side: usize, fighters: &mut Vec<Self>) {
        let (hexes, team): (Vec<u8>, Vec<Piece>) =
            lineup.iter().map(|(place, piece)| (hex::of_place(side, place), piece)).unzip();
        let bonuses = set.bonuses(&team, |member, other| hex::distance(hexes[member], hexes[other]) == 1);
        fighters.extend(hexes.iter().zip(team).zip(bonuses).map(|((&hex, piece), bonus)| {
            let kind = set.kind(piece.kind);
            let health =
                share(kind.health_at(piece.stars) + bonus.get(Stat::Health), 100 + bonus.get(Stat::HealthPercent));
            Self {
                piece,
                kind,
                side,
                hex,
                reach: hex::around(1 << hex, kind.range),
                vitals: Vitals { health, most_health: health, shield: 0, mana: TENTHS * bonus.get(Stat::Mana) },
                bonus,
                armour: i32::from(kind.armour) + bonus.get(Stat::Armour),
                resist: i32::from(kind.resist) + bonus.get(Stat::Resist),
                target: None,
                will_leap: kind.role == Role::Stalker,
                came_from: None,
                has_turned_back: false,
            }
        }));
    }

    pub fn attack(&self) -> i32 {
        share(force_at(self.piece.stars, self.kind.attack), 100 + self.bonus.get(Stat::AttackPercent))
    }

    /// Attacks in 100 seconds.
    pub fn speed(&self) -> i32 {
        share(self.kind.speed.into(), 100 + self.bonus.get(Stat::SpeedPercent)).min(FASTEST)
    }

    /// One of its ability's figures, by its stars and spell power.
    pub(crate) fn spell(&self, force: u16) -> i32 {
        share(force_at(self.piece.stars, force), 100 + self.bonus.get(Stat::SpellPercent))
    }

    pub(crate) fn most_mana(&self) -> i32 {
        TENTHS * i32::from(self.kind.mana)
    }
}

/// What a unit would start a fight with.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// Its health.
    pub health: i32,
    /// The damage of an attack.
    pub attack: i32,
    /// Attacks in 100 seconds.
    pub speed: i32,
    /// Against physical damage.
    pub armour: i32,
    /// Against magic damage.
    pub resist: i32,
    /// All that its items and traits add, to these and beside them.
    pub bonus: Bonus,
}

/// Those of the unit on one place of a team, if there is one.
pub fn stats(set: &Set, lineup: &Lineup, place: u8) -> Option<Stats> {
    let mut fighters = Vec::new();
    Fighter::muster(set, lineup, 0, &mut fighters);
    let fighter = fighters.into_iter().find(|fighter| fighter.hex == hex::of_place(0, place))?;
    let Fighter { vitals, armour, resist, bonus, .. } = fighter;
    Some(Stats { health: vitals.health, attack: fighter.attack(), speed: fighter.speed(), armour, resist, bonus })
}

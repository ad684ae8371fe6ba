//! What traits do in a fight, and who on a team gets it.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::kind::is_default;
use super::{Bonus, Set};
use crate::autochess::hex::each;
use crate::autochess::lineup::{MAX_LEVEL, Piece};
use crate::locale::{Message, msg};

pub(super) const MAX_TRAITS: usize = 32;

/// Who gains by a trait.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reach {
    /// The units that have it.
    #[default]
    Members,
    /// The whole team.
    Team,
    /// The unit with most health.
    OneAlly,
    /// The units that start beside a member, once for each.
    Neighbours,
}

/// What a trait does at one threshold.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Tier {
    /// Who gains.
    #[serde(default, skip_serializing_if = "is_default")]
    pub reach: Reach,
    /// What they gain.
    pub gives: Bonus,
}

impl Tier {
    /// In words.
    pub fn describe(&self) -> Message {
        let gives = self.gives.describe();
        match self.reach as usize {
            0 => gives,
            1 => msg!("autochess-every-ally", gives),
            2 => msg!("autochess-ally-most-health", gives),
            _ => msg!("autochess-their-neighbours", gives),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct WrittenTrait {
    pub name: String,
    #[serde(default)]
    pub kind: Option<String>,
    pub thresholds: Vec<u8>,
    pub bonus_percent: Vec<u32>,
    pub tiers: Vec<Tier>,
}

impl Set {
    /// What a trait does at each of its thresholds.
    pub fn tiers(&self, place: usize) -> &[Tier] {
        &self.0.written.traits[place].tiers
    }

    pub(crate) fn emblem_of(&self, item: u8) -> u32 {
        self.0.traits_of_items[usize::from(item)]
    }

    /// A bit for each trait of a piece, its emblems included.
    pub(crate) fn traits_of(&self, piece: &Piece) -> u32 {
        piece
            .items()
            .fold(self.0.traits_of_kinds[usize::from(piece.kind)], |traits, item| traits | self.emblem_of(item))
    }

    /// The traits of a team, each with its count. Copies of a unit count once, whatever they wear.
    pub fn counts(&self, team: &[Piece]) -> impl Iterator<Item = (usize, u8)> + use<> {
        let (mut members, mut present) = ([0u64; MAX_TRAITS], 0);
        for piece in team {
            let traits = self.traits_of(piece);
            present |= traits;
            each(traits.into()).for_each(|place| members[usize::from(place)] |= 1 << piece.kind);
        }
        each(present.into()).map(move |place| (place.into(), members[usize::from(place)].count_ones() as u8))
    }

    /// The traits of a team that are at a threshold, each with the place of the highest that it reaches.
    pub fn active(&self, team: &[Piece]) -> impl Iterator<Item = (usize, usize)> {
        self.counts(team).filter_map(|(place, count)| Some((place, self.roster().traits()[place].tier(count)?)))
    }

    /// The textbook's formula: Σ (cost × 10 × stars) × (1 + Σ active bonuses).
    pub fn power(&self, team: &[Piece]) -> f32 {
        let base: u32 = team.iter().map(|piece| 10 * u32::from(self.kind(piece.kind).cost * piece.stars)).sum();
        let bonus: u32 = self.active(team).map(|(place, tier)| self.roster().traits()[place].bonus_percent[tier]).sum();
        base as f32 * (100 + bonus) as f32 / 100.0
    }

    /// What each piece gains by its items and the team's traits. `is_beside` takes a member and another piece.
    pub(crate) fn bonuses(
        &self,
        team: &[Piece],
        is_beside: impl Fn(usize, usize) -> bool,
    ) -> ArrayVec<Bonus, MAX_LEVEL> {
        let mut bonuses: ArrayVec<Bonus, MAX_LEVEL> = team.iter().map(|_| Bonus::default()).collect();
        let traits: ArrayVec<u32, MAX_LEVEL> = team.iter().map(|piece| self.traits_of(piece)).collect();
        for (piece, bonus) in team.iter().zip(&mut bonuses) {
            piece.items().for_each(|item| *bonus += &self.item(item).gives);
        }
        for (place, tier) in self.active(team) {
            let (Tier { reach, gives }, all) = (&self.tiers(place)[tier], 0..team.len());
            let members = all.clone().filter(|index| traits[*index] >> place & 1 == 1);
            let health = |index: &usize| self.kind(team[*index].kind).health_at(team[*index].stars);
            let give = |index: usize| bonuses[index] += gives;
            match reach {
                Reach::Members => members.for_each(give),
                Reach::Team => all.for_each(give),
                Reach::OneAlly => all.max_by_key(health).into_iter().for_each(give),
                Reach::Neighbours => {
                    let is_beside = &is_beside;
                    members.flat_map(|member| all.clone().filter(move |other| is_beside(member, *other))).for_each(give)
                }
            }
        }
        bonuses
    }
}

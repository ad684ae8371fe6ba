//! What a team is worth, trait by trait, and what one change would do to it.

use serde::{Deserialize, Serialize};

use super::solve::Objective;
use super::{Roster, Team};

/// The sums that make a team's power.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Worth {
    /// Σ cost × 10 × stars.
    pub base: u32,
    /// Σ active bonuses.
    pub bonus_percent: u32,
    /// The traits that are at a threshold.
    pub active_traits: u32,
}

impl Worth {
    /// Its power in tenths, which is always whole.
    pub fn tenths(self) -> u64 {
        u64::from(self.base / 10) * u64::from(100 + self.bonus_percent)
    }

    /// base × (1 + bonuses).
    pub fn power(self) -> f64 {
        self.tenths() as f64 / 10.0
    }

    /// The whole number that an objective maximises, and then power to tell equals apart.
    pub fn rank(self, objective: Objective) -> (u64, u64) {
        (if objective == Objective::Power { self.tenths() } else { self.active_traits.into() }, self.tenths())
    }
}

/// One trait in one team.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Synergy {
    /// The trait's place in the roster.
    pub place: usize,
    /// Its units, those that wear its emblem included.
    pub count: u8,
    /// The emblems among them.
    pub emblems: u8,
    /// `None` if it is not active.
    pub bonus_percent: Option<u32>,
    /// How many more units reach the next threshold, and its bonus.
    pub next: Option<(u8, u32)>,
}

/// One unit for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Swap {
    /// The unit that goes.
    pub out: usize,
    /// The unit that comes.
    pub into: usize,
    /// The team's worth after it.
    pub worth: Worth,
}

impl Roster {
    /// The traits that these units have, in the roster's order. Copies of a unit count once.
    /// `emblems` has the place of a trait for each emblem.
    pub fn synergies(&self, units: impl IntoIterator<Item = usize>, emblems: &[usize]) -> Vec<Synergy> {
        let (team, mut members) = (Team::from_iter(units), vec![0; self.traits().len()]);
        team.iter()
            .flat_map(|unit| self.traits_of(unit))
            .for_each(|place| members[*place] = u8::saturating_add(members[*place], 1));
        let synergy = |(place, members): (usize, u8)| {
            let (each, spare) = (&self.traits()[place], emblems.iter().filter(|emblem| **emblem == place).count());
            let count = each.count(members, team.len().min(255) as u8, spare.min(255) as u8);
            let mut tiers = each.thresholds.iter().zip(&each.bonus_percent);
            let next =
                tiers.find(|(threshold, _)| **threshold > count).map(|(threshold, bonus)| (threshold - count, *bonus));
            (count > 0).then(|| Synergy {
                place,
                count,
                emblems: count - members,
                bonus_percent: each.bonus(count),
                next,
            })
        };
        members.into_iter().enumerate().filter_map(synergy).collect()
    }

    /// What these units are worth together. Every copy of a unit adds its base power.
    pub fn worth(&self, units: impl IntoIterator<Item = usize, IntoIter: Clone>, emblems: &[usize]) -> Worth {
        let units = units.into_iter();
        let base = units.clone().map(|unit| self.units()[unit].base()).sum();
        let bonuses = self.synergies(units, emblems).into_iter().filter_map(|synergy| synergy.bonus_percent);
        let (bonus_percent, active_traits) = bonuses.fold((0, 0), |(sum, count), bonus| (sum + bonus, count + 1));
        Worth { base, bonus_percent, active_traits }
    }

    /// The exchange of one of `movable` for one of `bench` that gains most and stays within `size` slots, if any gains.
    pub fn best_swap(
        &self,
        team: Team,
        (movable, bench): (Team, Team),
        size: u8,
        emblems: &[usize],
        objective: Objective,
    ) -> Option<Swap> {
        let (mut best, mut to_beat) = (None, self.worth(team.iter(), emblems).rank(objective));
        for (out, into) in (team & movable).iter().flat_map(|out| (bench - team).iter().map(move |into| (out, into))) {
            let after = team.without(out).with(into);
            if self.slots(after) <= size.into() && (after & self.variants_of(into)).is_empty() {
                let worth = self.worth(after.iter(), emblems);
                if worth.rank(objective) > to_beat {
                    (best, to_beat) = (Some(Swap { out, into, worth }), worth.rank(objective));
                }
            }
        }
        best
    }
}

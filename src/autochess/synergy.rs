//! What a team is worth, trait by trait, and what one change would do to it.

use serde::{Deserialize, Serialize};

use super::solve::{Objective, Request};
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
    /// What its units count for, those that wear its emblem included.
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
        // For each trait, the units that have it, and what they count for.
        let (team, mut members) = (Team::from_iter(units), vec![(0u8, 0u8); self.traits().len()]);
        for copies in team.iter().flat_map(|unit| self.traits_of(unit).chunk_by(|a, b| a == b)) {
            let (holders, count) = &mut members[copies[0]];
            (*holders, *count) = (holders.saturating_add(1), count.saturating_add(copies.len() as u8));
        }
        let synergy = |(place, (holders, members)): (usize, (u8, u8))| {
            let (each, spare) = (&self.traits()[place], emblems.iter().filter(|emblem| **emblem == place).count());
            let count = each.count(members, team.len().min(255) as u8 - holders, spare.min(255) as u8);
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

    /// What a team is worth with a request's emblems, and by its way of counting traits.
    pub fn worth_for(&self, team: Team, request: &Request) -> Worth {
        let mut worth = self.worth(team.iter(), &request.emblems);
        if request.no_unique {
            let is_left_out =
                |synergy: &&Synergy| synergy.bonus_percent.is_some() && self.traits()[synergy.place].is_unique();
            worth.active_traits -=
                self.synergies(team.iter(), &request.emblems).iter().filter(is_left_out).count() as u32;
        }
        worth
    }

    /// The exchange of an unlocked unit for one of `bench` that gains most and stays within the request's slots,
    /// if any gains.
    pub fn best_swap(&self, team: Team, bench: Team, request: &Request) -> Option<Swap> {
        let (mut best, mut to_beat) = (None, self.worth_for(team, request).rank(request.objective));
        let swaps = (team - request.locked).iter().flat_map(|out| (bench - team).iter().map(move |into| (out, into)));
        for (out, into) in swaps {
            let after = team.without(out).with(into);
            if self.slots(after) <= request.size.into() && (after & self.variants_of(into)).is_empty() {
                let worth = self.worth_for(after, request);
                if worth.rank(request.objective) > to_beat {
                    (best, to_beat) = (Some(Swap { out, into, worth }), worth.rank(request.objective));
                }
            }
        }
        best
    }
}

//! What one trait adds to a search's objective.

use super::{Objective, Request};
use crate::autochess::{Roster, Team};

/// A value is `None` where a requirement is not met. It never falls as wearers are added.
pub(super) struct Scoring {
    /// Its place in the roster.
    pub place: usize,
    /// By the emblems that have a wearer, and then by what the team's own members count for.
    values: Vec<Option<u32>>,
    counts: usize,
    emblems: usize,
    /// The units that count twice toward it.
    pub doublers: Team,
    /// The count that the request asks for.
    pub required: Option<u8>,
}

impl Scoring {
    /// For the trait at `place`, in teams of up to `most_units` of `allowed`.
    pub fn new(roster: &Roster, request: &Request, place: usize, allowed: Team, most_units: usize) -> Self {
        let each = &roster.traits()[place];
        let weight = |unit: &usize| roster.traits_of(*unit).iter().filter(|own| **own == place).count();
        let doublers: Team = allowed.iter().filter(|unit| weight(unit) > 1).collect();
        let holders = allowed.iter().filter(|unit| weight(unit) > 0).count();
        let counts = 1 + holders.min(most_units) + doublers.len().min(most_units);
        let emblems = request.emblems.iter().filter(|emblem| **emblem == place).count().min(most_units);
        let required = request.required.iter().filter(|(other, _)| *other == place).map(|(_, least)| *least).max();
        let value = |members: usize, worn: usize| {
            let count = each.count(members as u8, worn as u8, worn as u8);
            let worth = each.bonus(count).map(|bonus| match request.objective {
                Objective::Power => bonus,
                Objective::Traits => u32::from(!(request.no_unique && each.is_unique())),
            });
            required.map_or(worth.or(Some(0)), |least| worth.filter(|_| count >= least))
        };
        let values = (0..=emblems).flat_map(|worn| (0..counts).map(move |members| value(members, worn))).collect();
        Self { place, values, counts, emblems, doublers, required }
    }

    /// The most that a team's own members can count for.
    pub fn most(&self) -> usize {
        self.counts - 1
    }

    /// Whether its value depends on the number of units that lack it.
    pub(crate) fn has_emblems(&self) -> bool {
        self.emblems > 0
    }

    /// In a team of `units` whose members count for `count`, as `doubles` of them count twice.
    pub fn value(&self, units: usize, count: usize, doubles: usize) -> Option<u32> {
        let wearers = (units + doubles).saturating_sub(count);
        self.values[wearers.min(self.emblems) * self.counts + count.min(self.most())]
    }

    /// How many of these units count twice, where that can matter.
    pub(crate) fn doubles(&self, team: Team) -> usize {
        if self.has_emblems() { (team & self.doublers).len() } else { 0 }
    }
}

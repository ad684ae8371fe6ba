//! What is asked of a search, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::MAX_STATES;
use crate::autochess::odds::Shop;
use crate::autochess::{Roster, Team};
use crate::locale::{Message, ToMessage, msg};

/// The most teams that one search lists.
pub(crate) const MAX_TOP: usize = 100;

/// What makes a team the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Objective {
    /// Base power times the bonuses
    #[default]
    Power,
    /// The number of active traits
    Traits,
}

/// A way to search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// Branch and bound
    Exact,
    /// Dynamic programming over trait counts
    Dp,
    /// The best next unit, again and again
    Greedy,
}

/// The teams that are wanted. The default is the best nine by power.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Request {
    /// Slots to fill. If the allowed units cannot fill them all, they fill as many as they can.
    pub size: u8,
    /// What to maximise. Ties go by the roster's order.
    pub objective: Objective,
    /// How many teams to list.
    pub top: usize,
    /// Units that every team has.
    pub locked: Team,
    /// Units that no team has.
    pub banned: Team,
    /// If given, the only units to choose from, beside the locked ones.
    pub owned: Option<Team>,
    /// The place of a trait for each emblem.
    pub emblems: Vec<usize>,
    /// Traits that must be active, each with its least count.
    pub required: Vec<(usize, u8)>,
    /// The dearest unit to choose, beside the locked ones.
    pub max_cost: Option<u8>,
    /// The most gold for the whole team.
    pub budget: Option<u32>,
    /// Whether unique traits are left out of the active ones. Their bonuses still add to power.
    #[serde(default)]
    pub no_unique: bool,
}

impl Default for Request {
    fn default() -> Self {
        let (locked, banned, emblems, required) = Default::default();
        let objective = Objective::Power;
        Self {
            size: 9,
            objective,
            top: 1,
            locked,
            banned,
            owned: None,
            emblems,
            required,
            max_cost: None,
            budget: None,
            no_unique: false,
        }
    }
}

impl Request {
    /// The same built round a carry: it is in every team, and so are as many of its traits as half the slots can start.
    #[must_use]
    pub fn around(mut self, roster: &Roster, carry: usize) -> Self {
        self.locked = (self.locked - roster.variants_of(carry)).with(carry);
        let traits = roster.units()[carry].traits.iter().filter_map(|name| roster.find_trait(name).ok());
        let mut firsts: Vec<(usize, u8)> =
            traits.filter_map(|place| Some((place, *roster.traits()[place].thresholds.first()?))).collect();
        firsts.sort_by_key(|(_, least)| *least);
        let mut free = self.size / 2;
        for (place, least) in firsts {
            let is_allowed = |unit: &usize| {
                let is_chosen = self.owned.is_none_or(|owned| owned.has(*unit))
                    && self.max_cost.is_none_or(|most| roster.units()[*unit].cost <= most);
                self.locked.has(*unit) || (is_chosen && !self.banned.has(*unit))
            };
            let has_trait = |unit: &usize| roster.units()[*unit].traits.contains(&roster.traits()[place].name);
            let is_possible = (0..roster.units().len()).filter(is_allowed).filter(has_trait).count() >= least.into();
            if let Some(left) = free
                .checked_sub(least.saturating_sub(1))
                .filter(|_| is_possible && self.required.iter().all(|(other, _)| *other != place))
            {
                free = left;
                self.required.push((place, least));
            }
        }
        self
    }

    /// The same for a level on the way: with no unit that its shops would seldom offer, and no trait that it cannot reach yet.
    #[must_use]
    pub fn at_level(mut self, roster: &Roster, level: u8) -> Self {
        let dearest = Shop::of(roster).dearest_at(level);
        if level < self.size {
            let offered = self.locked.iter().filter(|unit| roster.units()[*unit].cost <= dearest);
            self.locked = offered.take(level.into()).collect();
            self.required.clear();
        }
        Self { size: level, max_cost: Some(self.max_cost.map_or(dearest, |most| most.min(dearest))), ..self }
    }
}

/// Why a search gives no teams.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum Refusal {
    /// The request contradicts itself or the roster, or is past a limit.
    Impossible(Message),
    /// The search has ruled every team out.
    NoTeam,
    /// `greedy` walked into a dead end, though a team may exist.
    DeadEnd,
    /// `dp` would need too much memory.
    TooManyStates,
}

impl ToMessage for Refusal {
    fn to_message(&self) -> Message {
        match self {
            Self::Impossible(cause) => cause.to_message(),
            Self::NoTeam => msg!("autochess-no-team-meets"),
            Self::DeadEnd => {
                msg!("autochess-greedy-found-no")
            }
            Self::TooManyStates => msg!("autochess-dynamic-programming-needs", max_states = MAX_STATES),
        }
    }
}

//! What is asked of a search, and why it may be refused.

use serde::{Deserialize, Serialize};

use super::MAX_STATES;
use crate::autochess::Team;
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

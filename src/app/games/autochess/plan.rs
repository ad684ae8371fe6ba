//! What a person has chosen for one roster: by the places of units while it is open, and by their names when stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::autochess::solve::{MAX_TOP, Objective, Request};
use crate::autochess::{MAX_SIZE, Roster, Team};
use crate::locale::{Message, msg};

#[derive(Clone, Debug, PartialEq)]
pub struct Choices {
    /// Its `owned` is not used.
    pub request: Request,
    pub yours: Team,
    pub owned: Team,
    pub only_owned: bool,
    pub saved: Vec<Team>,
}

/// A name that the roster lacks is passed over, so a plan outlives edits to it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredChoices {
    size: u8,
    objective: Objective,
    top: usize,
    max_cost: Option<u8>,
    budget: Option<u32>,
    only_owned: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    no_unique: bool,
    team: Vec<String>,
    locked: Vec<String>,
    banned: Vec<String>,
    owned: Vec<String>,
    emblems: Vec<String>,
    required: BTreeMap<String, u8>,
    saved_teams: Vec<Vec<String>>,
}

impl Default for StoredChoices {
    fn default() -> Self {
        let (request, none) = (Request { top: 10, ..Request::default() }, Team::default());
        Choices { request, yours: none, owned: none, only_owned: false, saved: Vec::new() }.named(|_| None, |_| None)
    }
}

impl Choices {
    pub fn request(&self) -> Request {
        Request { owned: self.only_owned.then_some(self.owned), ..self.request.clone() }
    }

    /// The two functions name a unit and a trait by their places. What they do not name is dropped.
    pub fn named(
        &self,
        unit: impl Fn(usize) -> Option<String>,
        each: impl Fn(usize) -> Option<String>,
    ) -> StoredChoices {
        let Request { size, objective, top, max_cost, budget, locked, banned, no_unique, .. } = self.request;
        let names = |team: Team| team.iter().filter_map(&unit).collect();
        StoredChoices {
            size,
            objective,
            top,
            max_cost,
            budget,
            only_owned: self.only_owned,
            no_unique,
            team: names(self.yours),
            locked: names(locked),
            banned: names(banned),
            owned: names(self.owned),
            emblems: self.request.emblems.iter().filter_map(|place| each(*place)).collect(),
            required: self.request.required.iter().filter_map(|(place, least)| Some((each(*place)?, *least))).collect(),
            saved_teams: self.saved.iter().copied().map(names).collect(),
        }
    }
}

impl StoredChoices {
    pub fn check(&self) -> Result<(), Message> {
        if !(1..=MAX_SIZE).contains(&self.size) {
            return Err(msg!("autochess-plan-size-takes", max_size = MAX_SIZE, value = self.size));
        }
        (1..=MAX_TOP).contains(&self.top).then_some(()).ok_or(msg!(
            "autochess-plan-top-takes",
            max_top = MAX_TOP,
            top = self.top
        ))
    }

    pub fn placed(&self, roster: &Roster) -> Choices {
        let Self { size, objective, top, max_cost, budget, only_owned, no_unique, .. } = *self;
        let team = |names: &Vec<String>| names.iter().filter_map(|name| roster.find_unit(name).ok()).collect();
        let emblems = self.emblems.iter().filter_map(|name| roster.find_trait(name).ok()).collect();
        let required =
            self.required.iter().filter_map(|(name, least)| Some((roster.find_trait(name).ok()?, *least))).collect();
        let (locked, banned) = (team(&self.locked), team(&self.banned));
        Choices {
            request: Request {
                size,
                objective,
                top,
                locked,
                banned,
                owned: None,
                emblems,
                required,
                max_cost,
                budget,
                no_unique,
            },
            yours: team(&self.team),
            owned: team(&self.owned),
            only_owned,
            saved: self.saved_teams.iter().map(team).collect(),
        }
    }
}
